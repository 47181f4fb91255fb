"""The rules of Thousand, as immutable values. Only the names listed here are public."""

from thousand.engine.errors import IllegalMove, RecordError
from thousand.engine.game import Game
from thousand.engine.moves import parse_move

__all__ = ["Game", "IllegalMove", "RecordError", "parse_move"]
