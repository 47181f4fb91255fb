"""A draft is a move that the person is putting together. It uses only the legal moves, never the rules."""

from thousand.engine.board import Phase
from thousand.ui.table.drafts.amounts import LookOrDark, Naming, Taking
from thousand.ui.table.drafts.base import Confirm, Draft
from thousand.ui.table.drafts.cards import CardDraft, Giving, Playing
from thousand.ui.table.driver import Turn

__all__ = ["CardDraft", "Draft", "Giving", "Naming", "Playing", "Taking", "draft_for"]


def draft_for(turn: Turn, confirm: Confirm) -> Draft:
    kinds: dict[Phase, type[Draft]] = {
        Phase.DARK_CHOICE: LookOrDark,
        Phase.TAKING: Taking,
        Phase.GIVING: Giving,
        Phase.PLAY: Playing,
    }
    return kinds.get(turn.view.phase, Naming)(turn, confirm)
