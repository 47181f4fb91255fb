"""The search for the one decision of a lost stop that cost most. It runs while the last result is read."""

from concurrent.futures import Future
from functools import partial

from thousand.coach.losses import Slip, lost_by
from thousand.coach.playing_out import own_choices
from thousand.engine import Game
from thousand.engine.board import Phase
from thousand.players import PERSON
from thousand.ui.shell.jobs import Job, Jobs

WORTH_ANOTHER_TRY = 5  # points lost
_BLIND = (Phase.DARK_CHOICE, Phase.TAKING)  # there is no going back to these, as the cards have now been seen


def costliest(game: Game, jobs: Jobs) -> Future[Slip | None]:
    """None if no decision was costly. It is cancelled if the worker cannot think."""
    found: Future[Slip | None] = Future()

    def look_back() -> Job:
        slips: list[Slip] = []
        for index, played in enumerate(game.rounds):
            for position, move in own_choices(played, PERSON):
                if position.phase in _BLIND:
                    continue
                points = yield from jobs.think(partial(lost_by, position.view(PERSON), move, len(slips)))
                if points is None:
                    found.cancel()
                    return
                slips.append(Slip(points, index, position, move))
        costly = (slip for slip in slips if slip.points >= WORTH_ANOTHER_TRY)
        found.set_result(max(costly, key=lambda slip: slip.points, default=None))

    jobs.start("hindsight", look_back())
    return found
