"""The person's wins against each character, and whom to take on next."""

from collections.abc import Sequence

from thousand.bots import LEVELS
from thousand.players import CAST, Player, opponents_at
from thousand.storage.statistics import Tally
from thousand.storage.summary import Summary


def tallies_by_rival(summaries: Sequence[Summary]) -> dict[str, Tally]:
    """By face, the finished games against each character who played at their own level."""
    found: dict[str, Tally] = {}
    for game in summaries:
        for player in game.players:
            if player == CAST.get(player.face) and not (game.opened or game.given_up):
                won, played = found.get(player.face, (0, 0))
                if game.won:
                    won += 1
                found[player.face] = Tally(won, played + 1)
    return found


def next_opponents(players: Sequence[Player]) -> tuple[str, ...] | None:
    """The same number of opponents, a level above the strongest of these. None if that is no stronger."""
    ranks = [LEVELS.index(player.level) for player in players if player.level]
    next_level = LEVELS[min(max(ranks) + 1, len(LEVELS) - 1)]
    faces = opponents_at([next_level] * len(ranks))
    next_ranks = [LEVELS.index(str(CAST[face].level)) for face in faces]
    return faces if sum(next_ranks) > sum(ranks) else None
