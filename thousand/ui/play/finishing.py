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

    if not turns.may_finish:
        return []
    helps = bool(turns.view.hand) and not nothing_matters(turns.view)

    def finish() -> None:
        go("back")
        if helps:
            on_help()
        turns.finish(DEPUTY)

    tip = (lambda: _("It counts as help, like a hint.")) if helps else None
    return [Action("finish", _("Finish the round for me"), finish, tip=tip)]
