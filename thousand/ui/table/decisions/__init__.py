"""A move in the making. Each kind is built from the legal moves alone, so it serves every rule."""

from thousand.engine.board import Phase
from thousand.ui.table.decisions.amounts import LookOrDark, Naming
from thousand.ui.table.decisions.base import Confirm, Decision
from thousand.ui.table.decisions.cards import CardDecision, Giving, Playing
from thousand.ui.table.driver import Turn

__all__ = ["CardDecision", "Decision", "Giving", "Playing", "decision_for"]


def decision_for(turn: Turn, confirm: Confirm) -> Decision:
    kinds: dict[Phase, type[Decision]] = {
        Phase.DARK_CHOICE: LookOrDark,
        Phase.GIVING: Giving,
        Phase.PLAY: Playing,
    }
    return kinds.get(turn.view.phase, Naming)(turn, confirm)
