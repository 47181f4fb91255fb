"""The words for the turns of fortune at the end of a round, and for the end of the game."""

from thousand.engine.board import Board, Doubling
from thousand.engine.scoring import Reason
from thousand.players import PERSON
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _


def fortune(seat: int, reason: Reason, players: Players) -> tuple[str, str]:
    """The title and the note for a climb onto the barrel, a fall from it, or a reset to 0."""
    falls = _("You fall off the barrel"), _("{name} falls off the barrel")
    resets = _("You start again from 0"), _("{name} starts again from 0")
    climbs = _("You climb on the barrel!"), _("{name} climbs on the barrel!")
    sentences, note = {
        Reason.CLIMBED: (climbs, _("Three tries to make 120 and win.")),
        Reason.FELL: (falls, _("No winning contract came.")),
        Reason.KNOCKED_OFF: (falls, _("Another player has climbed on.")),
        Reason.THIRD_FALL: (resets, _("It is the third fall from the barrel.")),
        Reason.RESET_AT_555: (resets, _("Exactly 555, plus or minus, wipes a total.")),
    }[reason]
    return players.either(seat, *sentences), note


def with_doubling(caption: str, board: Board) -> str:
    doubled = {Doubling.DARK: _("Dark ×2"), Doubling.GOLDEN: _("Golden round ×2")}
    return f"{caption} · {doubled[board.doubling]}" if board.doubling else caption


def ending_headline(winners: tuple[int, ...], players: Players) -> str:
    if len(winners) > 1:
        return _("You share the win!") if PERSON in winners else _("Your opponents share the win")
    return players.either(winners[0], _("You win!"), _("{name} wins"))
