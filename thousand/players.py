"""Who can sit at the table. What they are called and what they say is for the screen to word."""

from dataclasses import dataclass, replace

PERSON = 0  # the seat
PERSON_FACES = ("you1", "you2", "you3", "you4", "you5", "you6")


@dataclass(frozen=True)
class Player:
    face: str  # a character's id, or one of PERSON_FACES
    name: str = ""  # only what the person typed
    level: str | None = None  # None for the person
    style: str = "even"


CAST = {
    player.face: player
    for player in (
        Player("mila", level="easy", style="careful"),
        Player("leo", level="easy", style="bold"),
        Player("ola", level="normal", style="careful"),
        Player("boris", level="normal", style="bold"),
        Player("nina", level="hard", style="bold"),
        Player("viktor", level="hard", style="careful"),
        Player("vera", level="expert", style="careful"),
        Player("anton", level="expert", style="bold"),
    )
}
USUAL_OPPONENTS = ("ola", "boris")


def seated(person: Player, opponents: tuple[str, str], levels: tuple[str, str]) -> tuple[Player, ...]:
    """By seat."""
    return person, *(replace(CAST[face], level=level) for face, level in zip(opponents, levels, strict=True))


def levels_of(opponents: tuple[str, str]) -> tuple[str, str]:
    left, right = (str(CAST[face].level) for face in opponents)
    return left, right


def opponents_at(levels: tuple[str, str]) -> tuple[str, str]:
    """The first character of one level and the second of the other, so that they are never the same."""
    left, right = ([face for face in CAST if CAST[face].level == level] for level in levels)
    return left[0], right[1]
