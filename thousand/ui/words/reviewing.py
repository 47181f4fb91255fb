"""The review's own words: the stages of a round, and the verdict on it."""

from thousand.coach.advice import Odds
from thousand.engine.board import Phase
from thousand.engine.moves import Move
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.moves import move_label


def stage_name(view: View) -> str:
    """A trick goes by its number alone."""
    if view.phase is Phase.PLAY:
        return str(len(view.tricks) + 1)
    return _("Auction") if view.declarer is None else _("Talon")


def place_name(view: View) -> str:
    return (
        _("Trick {number}").format(number=stage_name(view)) if view.phase is Phase.PLAY else stage_name(view)
    )


def next_move_text(move: Move | None, view: View, players: Players) -> str:
    if move is None:
        return _("The round is over")
    return _("Next: {name} — {move}").format(name=players.name(view.turn), move=move_label(move, view))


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
