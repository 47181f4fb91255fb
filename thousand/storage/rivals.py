"""The person's record against each character, and whom to take on next."""

from collections.abc import Sequence

from thousand.bots import LEVELS
from thousand.players import CAST, opponents_at
from thousand.storage.statistics import Tally
from thousand.storage.summary import Summary


def records(summaries: Sequence[Summary]) -> dict[str, Tally]:
    """The finished games with each at the table, playing at their own level. Strangers are left out."""
    found: dict[str, Tally] = {}
    for game in summaries:
        for face, level in zip(game.opponents, game.levels, strict=True):
            if level == CAST[face].level and not (game.opened or game.given_up):
                won, played = found.get(face, (0, 0))
                found[face] = Tally(won + game.won, played + 1)
    return found


def next_pair(levels: tuple[str, str]) -> tuple[str, str] | None:
    """The two characters of the level above the stronger of these. None after two experts."""
    above = LEVELS[min(max(map(LEVELS.index, levels)) + 1, len(LEVELS) - 1)]
    return None if levels == (above, above) else opponents_at((above, above))
