"""What the table makes an occasion of, beyond the engine's own events."""

from dataclasses import dataclass

from thousand.engine.scoring import Reason, Result

BARREL_NEWS = (Reason.CLIMBED, Reason.FELL, Reason.KNOCKED_OFF, Reason.THIRD_FALL, Reason.RESET_AT_555)
FROM_THE_TALON = (Reason.TALON_ACES, Reason.TALON_CARDS, Reason.TALON_MARRIAGE)


@dataclass(frozen=True)
class OpenedForYou:
    """The person's opening bid, to which there was no alternative."""


@dataclass(frozen=True)
class Decided:
    """The contract is certain to be made, or missed."""

    declarer: int
    made: bool


@dataclass(frozen=True)
class TalonScored:
    """By the dealer who sat out."""

    seat: int
    points: int


@dataclass(frozen=True)
class Scored:
    result: Result


@dataclass(frozen=True)
class FortuneTurned:
    seat: int
    reason: Reason  # one of BARREL_NEWS


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]


Moment = OpenedForYou | Decided | TalonScored | Scored | FortuneTurned | GameEnded
