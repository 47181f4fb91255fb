"""The coach's hints and verdicts, and the marks on the cards."""

from thousand.coach import reasons
from thousand.coach.advice import Grade, Hint, Mistake
from thousand.engine.moves import Bid, Discard, Give, Marry, Move, Play
from thousand.engine.talon import cards_of
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.names import card_name
from thousand.ui.words.reasons import reason_text


def hint_text(hint: Hint, view: View, players: Players) -> str:
    advice = about_move(hint.move, view).hint
    if isinstance(hint.move, Play) and isinstance(hint.instead_of, Play):
        sentence = (
            _("Hint: play {card}, not {other}.") if view.trick.cards else _("Hint: lead {card}, not {other}.")
        )
        if Marry(hint.move.card) not in view.legal_moves():
            advice = sentence.format(card=card_name(hint.move.card), other=card_name(hint.instead_of.card))
    return f"{advice}\n{reason_text(hint.reason, hint.move, view, players)}"


def mistake_text(
    mistake: Mistake, made: Move, view: View, players: Players, *, turned: bool = False
) -> tuple[str, str]:
    """The verdict with its reason, and any arithmetic to go below them.

    `turned` is for the decision that turned the round, on which a review opens.
    """
    heading = _compared(mistake.better, made, view)
    if turned:
        heading = _("The round turned here: {verdict}").format(verdict=_in_mid_sentence(heading))
    elif mistake.is_slip and not isinstance(mistake.reasons[-1], reasons.OpponentGains):
        # An opponent's gain may be large, and its own sentence says that the player lost nothing.
        heading = _("A small slip: {verdict}").format(verdict=_in_mid_sentence(heading))
    reason, *arithmetic = (reason_text(reason, mistake.better, view, players) for reason in mistake.reasons)
    if isinstance(mistake.reasons[0], reasons.MakesContract | reasons.BeatsContract):
        arithmetic = []  # an estimate would only cast doubt on a certainty
    return f"{heading}\n{reason}", " ".join(arithmetic)


def _compared(better: Move, made: Move, view: View) -> str:
    """Two cards need only be named, unless one of them could have declared and did not."""
    undeclared = [Play(move.card) for move in view.legal_moves() if isinstance(move, Marry)]
    if isinstance(better, Play) and isinstance(made, Play | Marry) and not {better, made} & {*undeclared}:
        sentence = _("{better} was better than your {made}.")
        return sentence.format(better=card_name(better.card), made=card_name(made.card))
    if isinstance(better, Give | Discard) and isinstance(made, Give | Discard):
        new, old = {*cards_of(better)} - {*cards_of(made)}, {*cards_of(made)} - {*cards_of(better)}
        if len(new) == 1:
            sentence = _("It was better to part with {better} than with {made}.")
            return sentence.format(better=card_name(*new), made=card_name(*old))
    return f"{about_move(made, view).made} {about_move(better, view).better}"


def caution_text(bid: Bid) -> str:
    return _("These cards have under 2 chances in 10 to make {contract}.").format(contract=bid.amount)


def grade_name(grade: Grade) -> str:
    return {
        "best": _("best"),
        "fine": _("fine"),
        "worse": _("worse"),
        "costly": _("costly"),
        "chosen": _("chosen"),
    }[grade]


def _in_mid_sentence(sentence: str) -> str:
    """Lowers the capital of a first word, but not that of a card."""
    return sentence[0].lower() + sentence[1:] if sentence[1].islower() else sentence
