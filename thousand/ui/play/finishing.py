"""The menu's way to have the rest of a round played for one."""

from collections.abc import Callable

from thousand.coach.dead_play import nothing_matters
from thousand.ui.play.turns import Turns
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _

DEPUTY = "hard"  # strong, and with no search to wait for


def finishing(turns: Turns, go: Go, on_help: Callable[[], None] = lambda: None) -> list[Action]:
    """Its entry, if it has one now. It is help unless nothing that the person can do matters."""

    def finish() -> None:
        go("back")
        if turns.view.hand and not nothing_matters(turns.view):
            on_help()
        turns.finish(DEPUTY)

    return [Action("finish", _("Finish the round for me"), finish)] if turns.may_finish else []
