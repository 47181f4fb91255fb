"""The menu entry that has a bot play the rest of the round for the person."""

from collections.abc import Callable

from thousand.coach import playing_out
from thousand.coach.dead_play import nothing_matters
from thousand.ui.play.turns import Turns
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _

_FINISHING_LEVEL = "hard"  # strong, and with no search to wait for


def finishing(turns: Turns, go: Go, on_help: Callable[[], None] = lambda: None) -> list[Action]:
    """The menu's entry. Using it counts as help, unless the rest may be played out anyway."""
    label = _("Finish the round for me")
    if not turns.may_finish:
        return [Action("finish", label, None)]  # so that the entries below it keep their places
    is_help = bool(turns.view.hand) and not (turns.may_play_out or nothing_matters(turns.view))

    def finish() -> None:
        go("back")
        if is_help:
            on_help()
        turns.finish(_FINISHING_LEVEL if is_help else playing_out.LEVEL)

    tip = (lambda: _("It counts as help, like a hint.")) if is_help else None
    return [Action("finish", label, finish, tip=tip)]
