"""What each move is worth, from one seat's view. The expert plays by it and the coach teaches from it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from thousand.bots.config import Config
from thousand.bots.search.auction import Calls
from thousand.bots.search.contracts import Contracts
from thousand.bots.search.dark import DarkChoice
from thousand.bots.search.decision import Decision, Verdicts
from thousand.bots.search.gifts import Gifts
from thousand.bots.search.race import Search, race
from thousand.bots.search.talons import Talons
from thousand.bots.search.tricks import Tricks
from thousand.engine.board import Phase
from thousand.engine.errors import IllegalMove
from thousand.engine.moves import Discard, Give, Marry, Move, Play
from thousand.engine.view import View

FINALISTS = 3

_SEARCHES: dict[Phase, Callable[[Decision], Search]] = {
    Phase.DARK_CHOICE: DarkChoice,
    Phase.AUCTION: Calls,
    Phase.TAKING: Talons,
    Phase.GIVING: Gifts,
    Phase.NAMING: Contracts,
    Phase.PLAY: Tricks,
}


@dataclass(frozen=True)
class Appraisal:
    """Some moves, each tried in the same imagined deals, the *worlds*.

    A value is in points, as search/stakes.py works them out. A chance is the declarer's chance of making the
    contract after that move. After a bid, a dark bid or a look, this seat is taken to be the declarer; after
    a pass, a rival is. The chance is 0 for a concession, a redeal or the choice of a talon.
    """

    verdicts: Verdicts

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self.verdicts)

    @property
    def best(self) -> Move:
        return max(self.verdicts, key=lambda move: self.verdicts[move].values.mean())


def appraise(
    view: View, seed: int, config: Config, also: Iterable[Move] = (), ranked: Sequence[Move] = ()
) -> Appraisal:
    """The leading moves, and `also` any other legal ones. Raises OutOfTime.

    One lap of the race finds the leaders, unless the caller has them `ranked` already.
    """
    extra = list(also)
    legal = view.legal_moves()
    if not legal:
        raise ValueError(f"it is not seat {view.seat}'s turn")
    if illegal := [move for move in extra if move not in legal]:
        raise IllegalMove(f"'{illegal[0]}' cannot be appraised: it is not legal")
    search = _SEARCHES[view.phase](Decision.of(view, seed, config))
    candidates = search.candidates()
    finalists = (ranked or race(search, candidates, search.laps[:1]))[:FINALISTS]
    # Each card or gift needs a playout of its own. The other moves share one, so all are included.
    free = [move for move in candidates if not isinstance(move, Give | Discard | Play | Marry)]
    moves = list(dict.fromkeys([*finalists, *free, *extra]))
    verdicts = search.verdicts(moves, search.appraisal_worlds)
    return Appraisal({move: verdicts[move] for move in moves})


def ranking(view: View, seed: int, config: Config, among: Sequence[Move] = ()) -> list[Move]:
    """The moves, best first. Raises OutOfTime if not even one lap of the race ends in time."""
    search = _SEARCHES[view.phase](Decision.of(view, seed, config))
    return race(search, list(among) or search.candidates(), search.laps)
