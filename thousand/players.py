"""Who sits at the table: the person, and characters at some level of play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from thousand.characters import CHARACTERS, PERSON_LOOKS

PERSON = 0  # the seat
PERSON_FACES = tuple(PERSON_LOOKS)


@dataclass(frozen=True)
class Player:
    face: str  # a character's id, or one of PERSON_FACES
    name: str = ""  # only what the person typed
    level: str | None = None  # None for the person
    style: str = "even"


CAST = {face: Player(face, level=one.level, style=one.style) for face, one in CHARACTERS.items()}
SOMEONE = Player(PERSON_FACES[0])
USUAL_OPPONENTS = ("ola", "boris")


def seated(person: Player, opponents: Iterable[str]) -> tuple[Player, ...]:
    """The players by seat, with each character at their own level."""
    return person, *(CAST[face] for face in opponents)


def opponents_at(levels: Iterable[str | None], chosen: Sequence[str] = ()) -> tuple[str, ...]:
    """The chosen characters, and one more for each level. If a level has nobody left, the nearest is used."""
    ladder = [player.level for player in CAST.values()]
    found = list(chosen)
    for level in levels:
        gap = {face: abs(ladder.index(CAST[face].level) - ladder.index(level)) for face in CAST}
        free = sorted((face for face in CAST if face not in found), key=gap.__getitem__)
        equal = [face for face in free if CAST[face].level == level] or free[:1]
        found.append(equal[-1] if found else equal[0])
    return tuple(found)


def fitted(opponents: Sequence[str], size: int) -> tuple[str, ...]:
    """The opponents for a table of this size.

    Any extra are dropped, and any missing are of the last one's level.
    """
    kept = opponents[: size - 1]
    missing_count = size - 1 - len(kept)
    return opponents_at([CAST[opponents[-1]].level] * missing_count, kept)
