"""What a review says first: the decision that turned the round, or else why a contract failed."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from thousand.coach import reasons
from thousand.coach.advice import Assessment, Mistake, Odds
from thousand.coach.demonstration import Demonstration, Finding
from thousand.engine.board import Ending
from thousand.engine.moves import Bid, Contract, Move
from thousand.engine.outlook import was_forced
from thousand.engine.view import View

# These are in 10.
HOPELESS = 2
LIKELY = 6


class Luck(NamedTuple):
    """Why a contract failed, where no decision is to blame. The odds are those once the talon was seen."""

    kind: Literal["forced", "long shot", "cards lay badly"]
    odds: Odds


def has_failed(ended: View) -> bool:
    """Whether the seat's own contract was missed or given up."""
    return ended.scored and ended.declarer == ended.seat and not ended.contract_made


def is_believable(mistake: Mistake, made: Move, ended: View) -> bool:
    """Nobody whose contract has just failed can be told that it should have been higher."""
    match mistake.better, made:
        case (Bid(better) | Contract(better), Bid(amount) | Contract(amount)) if better > amount:
            return not has_failed(ended)
    return True


def leading_mistake(
    mistakes: Mapping[int, Mistake], shown: Mapping[int, Demonstration], ended: View
) -> int | None:
    """The step of the mistake to open on: one that changed the real result, or else the costliest."""

    def weight(step: int) -> tuple[bool, int, bool, int]:
        turned = step in shown and shown[step].finding is Finding.GAINS
        own_gain = shown[step].own_gain if turned else 0
        return (
            turned and not mistakes[step].is_slip,
            own_gain,
            not mistakes[step].is_slip,
            mistakes[step].points,
        )

    def explains(mistake: Mistake) -> bool:
        is_beside_the_point = mistake.is_slip or isinstance(mistake.reasons[-1], reasons.NamesMore)
        return not (has_failed(ended) and is_beside_the_point)

    return max((step for step, mistake in mistakes.items() if explains(mistake)), key=weight, default=None)


def luck(ended: View, assessments: Iterable[Assessment]) -> Luck | None:
    """What the cards had to do with it, if the seat's own contract failed."""
    odds = next((each.at_the_gifts for each in assessments if each.at_the_gifts), None)
    if not (has_failed(ended) and odds):
        return None
    if odds.in_ten <= HOPELESS and was_forced(ended):
        return Luck("forced", odds)
    if odds.in_ten < LIKELY:
        return Luck("long shot", odds)
    return None if ended.ending is Ending.CONCEDED else Luck("cards lay badly", odds)
