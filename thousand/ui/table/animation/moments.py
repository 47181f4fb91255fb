"""The moments that the table announces or celebrates, and for which the engine has no event."""

from dataclasses import dataclass

from thousand.engine.scoring import Reason, Result
from thousand.engine.view import View

BARREL_NEWS = (Reason.CLIMBED, Reason.FELL, Reason.KNOCKED_OFF, Reason.THIRD_FALL, Reason.RESET_AT_555)
FROM_THE_TALON = (Reason.TALON_ACES, Reason.TALON_CARDS, Reason.TALON_MARRIAGE)


@dataclass(frozen=True)
class OpenedForYou:
    """The person's opening bid, to which there was no alternative."""


@dataclass(frozen=True)
class NoChoice:
    """The person's pass, or their contract on the barrel, has made itself."""

    before: View


@dataclass(frozen=True)
class Decided:
    """The contract is certain to be made, or missed."""

    declarer: int
    made: bool


@dataclass(frozen=True)
class TalonScored:
    """The dealer who sat out has scored points from the talon."""

    seat: int
    points: int


@dataclass(frozen=True)
class Scored:
    """The round's points are added to the totals."""

    result: Result


@dataclass(frozen=True)
class FortuneTurned:
    """A player has climbed on the barrel or fallen off it, or their total has been reset."""

    seat: int
    reason: Reason  # one of BARREL_NEWS


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]


Moment = OpenedForYou | NoChoice | Decided | TalonScored | Scored | FortuneTurned | GameEnded
