"""Why to give a contract up, or to play it on."""

from thousand.bots import bomb, endgame
from thousand.coach import reasons
from thousand.coach.advice import FAIR_ODDS, Odds, to_nearest_five
from thousand.coach.figures import Comparison
from thousand.coach.reasons import Reason
from thousand.engine.moves import Concede, Contract
from thousand.engine.scoring import Result, score_concession
from thousand.engine.view import View


def to_concede(comparison: Comparison) -> Reason:
    view, gift = comparison.view, comparison.best_gift
    assert gift is not None
    scoring = [seat for seat in view.seating.opponents(view.seat) if not endgame.must_declare(view, seat)]
    points = sum(comparison.takings(gift, seat).points for seat in scoring)
    odds = odds_of_the_bid(comparison)
    is_dear = concession(view, view.bid).change(view.seat) <= -view.bid
    return reasons.CheaperToConcede(
        *odds, to_nearest_five(points) if odds.in_ten >= FAIR_ODDS or is_dear else 0
    )


def to_play_on(view: View) -> Reason | None:
    """Why to play a poor contract that could be given up."""
    if Concede() not in view.legal_moves():
        return None
    if bomb.is_only_one(view.rules):
        return reasons.SavesOnlyBomb()
    return None if is_free_to_concede(view, view.bid) else reasons.ConcedingCostsToo()


def odds_of_the_bid(comparison: Comparison) -> Odds:
    """The chance of making the bid itself after the best gift, whatever contract might then be named."""
    view, gift = comparison.view, comparison.best_gift
    assert gift is not None
    if not view.rules.raise_after_talon:
        return Odds(view.contract, comparison.in_ten(gift))
    least = Contract(view.contract)
    naming = Comparison.of(view.after_gift(gift), [least], comparison.seed, comparison.config, [least])
    return Odds(view.contract, naming.in_ten(least))


def is_free_to_concede(view: View, bid: int) -> bool:
    """Whether giving up this bid would change no total of those who play."""
    return not any(map(concession(view, bid).change, view.seating.playing))


def concession(view: View, bid: int) -> Result:
    return score_concession(view.rules, view.standings, view.seat, bid)
