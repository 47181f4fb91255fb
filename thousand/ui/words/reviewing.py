"""The review's own words: the stages of a round, and the verdict on it."""

from thousand.coach.advice import Odds
from thousand.engine.board import Phase
from thousand.engine.moves import (
    Bid,
    Concede,
    Contract,
    Dark,
    Discard,
    Give,
    Look,
    Marry,
    Move,
    Pass,
    Play,
    Redeal,
    Take,
)
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.move_sentences import named_in


def stage_name(view: View) -> str:
    """The label on the timeline: "Auction", "Talon", or the number of the trick."""
    if view.phase is Phase.PLAY:
        return str(len(view.tricks) + 1)
    return _("Auction") if view.declarer is None else _("Talon")


def place_name(view: View) -> str:
    """Like `stage_name`, but with the word "Trick" before a number."""
    if view.phase is Phase.PLAY:
        return _("Trick {number}").format(number=stage_name(view))
    return stage_name(view)


def next_move_text(move: Move | None, view: View, players: Players) -> str:
    if move is None:
        return _("The round is over")
    told = players.either(view.turn, *_being_made(move, view), **named_in(move))
    return f"{_('Next move')} · {told}"


def _being_made(move: Move, view: View) -> tuple[str, str]:
    """The two sentences for `Players.either`: the "you" form, and the form with a name."""
    match move:
        case Bid():
            return _("You bid {amount}."), _("{name} bids {amount}.")
        case Pass():
            return _("You pass."), _("{name} passes.")
        case Dark():
            return _("You bid 120 in the dark"), _("{name} bids 120 in the dark")
        case Look():
            return _("You look at your cards."), _("{name} looks at the cards.")
        case Take():
            return _("You choose a talon."), _("{name} chooses a talon.")
        case Give():
            return _("You give {first} and {second}."), _("{name} gives {first} and {second}.")
        case Discard():
            return _("You lay away {first} and {second}."), _("{name} lays away {first} and {second}.")
        case Contract():
            return _("You play for {amount}"), _("{name} plays for {amount}")
        case Play() if view.trick.cards:
            return _("You play the {card}."), _("{name} plays the {card}.")
        case Play():
            return _("You lead the {card}."), _("{name} leads the {card}.")
        case Marry():
            return _("You declare {marriage} with {card}."), _("{name} declares {marriage} with {card}.")
        case Concede() if view.rules.concede == "bomb":
            return _("You throw a bomb"), _("{name} throws a bomb")
        case Concede():
            return _("You write the round off"), _("{name} writes the round off")
        case Redeal():
            return _("You call a redeal"), _("{name} calls a redeal")


def progress_text(judged: int, decisions: int) -> str:
    return _("Weighing your decisions: {done} of {total}").format(done=judged, total=decisions)


def verdict(mistakes: int, *, praised: bool) -> str:
    if not mistakes:
        return _("No costly move found. Well played.") if praised else _("No costly move found.")
    return ngettext("{count} costly move found.", "{count} costly moves found.", mistakes).format(
        count=mistakes
    )


def bad_luck_text(odds: Odds) -> str:
    sentence = _("Bad luck: {contract} was forced on you, and these cards had next to no chance.")
    return sentence.format(contract=odds.contract)
