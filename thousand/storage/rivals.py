"""The person's record against each character, and whom to take on next."""

from collections.abc import Sequence

from thousand.bots import LEVELS
from thousand.players import CAST, Player, opponents_at
from thousand.storage.statistics import Tally
from thousand.storage.summary import Summary


def tallies_by_rival(summaries: Sequence[Summary]) -> dict[str, Tally]:
    """The finished games with each at the table, playing at their own level. Strangers are left out."""
    found: dict[str, Tally] = {}
    for game in summaries:
        for player in game.players:
            if player == CAST.get(player.face) and not (game.opened or game.given_up):
                won, played = found.get(player.face, (0, 0))
                found[player.face] = Tally(won + game.won, played + 1)
    return found


def next_opponents(players: Sequence[Player]) -> tuple[str, ...] | None:
    """As many characters, of the level above the strongest of these. None after the strongest table."""
    now = [LEVELS.index(player.level) for player in players if player.level]
    faces = opponents_at([LEVELS[min(max(now) + 1, len(LEVELS) - 1)]] * len(now))
    return faces if sum(LEVELS.index(str(CAST[face].level)) for face in faces) > sum(now) else None
