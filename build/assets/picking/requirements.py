"""What a day's deals and a newcomer's first rounds must be like."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from picking.sieve import EARLY, Forecast, sieved
from picking.trials import Requirement, TableSetup, Trial, points
from thousand.bots.model import policy
from thousand.bots.model.masks import Array
from thousand.bots.model.network import trained
from thousand.engine.board import OPENING_BID, Ending, Phase
from thousand.engine.cards import Rank
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Marry, Play
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS
from thousand.players import PERSON
from thousand.storage.settings import FIRST_OPPONENTS

MARGIN = 20  # points by which the good player must outscore the poor one
LIKELY = 0.6  # a contract with less of a chance is a gamble, or best conceded
PLAIN_ERROR = 3  # points that a card loses, as its player could have seen
MODEST = 150  # a contract that does not rush a newcomer's short game
DAY_RULES = tuple(PRESETS[name] for name in ("classic", "polish_home", "russian_full"))
DAY_TABLES = CLASSIC, _, RUSSIAN = tuple(map(TableSetup, DAY_RULES))
# Each table is tried twice, since the opponents play erratically too.
FIRST_TABLES = 2 * tuple(TableSetup(rules, FIRST_OPPONENTS) for rules in DAY_RULES)


def made(played: Round) -> bool:
    return played.declarer == PERSON and played.contract_made


def beaten(played: Round) -> bool:
    return played.declarer != PERSON and played.ending is Ending.PLAYED and not played.contract_made


def declared(played: Round) -> int:
    return len(played.marriages(PERSON))


def skill_shows(trial: Trial) -> bool:
    return points(trial.good) > 0 and points(trial.good) - points(trial.poor) >= MARGIN


def is_likely(played: Round) -> bool:
    """Whether the person's contract looked good at the first lead."""
    first_lead = next(now for now, _ in played.choices(PERSON) if now.phase is Phase.PLAY)
    return bool(trained().chance(policy.position(first_lead.view(PERSON)))[0] >= LIKELY)


def has_plain_error(played: Round) -> bool:
    """Whether a card of the person's was wrong on what could be seen, and no mere bad guess."""
    return any(
        policy.card_merits(now.view(PERSON), trained()).get(move, 0) <= -PLAIN_ERROR
        for now, move in played.choices(PERSON)
        if isinstance(move, Play | Marry)
    )


def lesson_as_declarer(trial: Trial) -> str:
    if declared(trial.good) != 1:
        return "two marriages" if declared(trial.good) else "no marriage"
    if trial.poor.declarer != PERSON:
        return "win the auction"
    return "bid its worth" if made(trial.poor) else "play in order"


def lesson_in_defence(trial: Trial) -> str | None:
    """The lesson of a defence, if it has one. A defender with no early trick can only guess what to keep."""
    has_a_say = any(trick.winner == PERSON for trick in trial.good.tricks[:EARLY])
    if not (has_a_say and has_plain_error(trial.poor)):
        return None
    if declared(trial.good) > declared(trial.poor):
        return "get a marriage in"
    return "beat the contract" if beaten(trial.good) and trial.poor.contract_made else "keep the right cards"


def _declaring(
    holds: Callable[[Forecast], Array], shows: Callable[[Forecast], Array], *doubted: TableSetup
) -> Requirement:
    def is_made(forecast: Forecast) -> Array:
        return (forecast.good.own_count >= forecast.contract + 10) & holds(forecast)

    return Requirement(
        DAY_TABLES,
        True,
        lambda trial: skill_shows(trial) and is_likely(trial.good),
        lesson_as_declarer,
        partial(sieved, DAY_RULES, True, is_made, shows),
        doubted,
    )


def _defending(shows: Callable[[Forecast], Array]) -> Requirement:
    def in_good_time(forecast: Forecast) -> Array:
        return (forecast.good.early_tricks > 0) & shows(forecast)

    sieve = partial(sieved, DAY_RULES, False, _defends_better, in_good_time)
    return Requirement(DAY_TABLES, False, skill_shows, lesson_in_defence, sieve)


def _only(lesson: str, requirement: Requirement) -> Requirement:
    return replace(requirement, lesson=lambda trial: lesson if requirement.lesson(trial) == lesson else None)


def _beats_the_contract(forecast: Forecast) -> Array:
    contract = forecast.contract
    return (forecast.good.declarers_count < contract) & (contract <= forecast.poor.declarers_count)


def _falls_short(forecast: Forecast) -> Array:
    return forecast.poor.own_count < (forecast.contract - MARGIN).clip(OPENING_BID)


def _defends_better(forecast: Forecast) -> Array:
    return forecast.good.own_count >= forecast.poor.own_count + MARGIN


# With so strong a hand `hard` may pass, and lie in wait for a weak opener.
BIDDING = _declaring(
    lambda deals: deals.contract >= 125, lambda deals: deals.good.marriages == 1, CLASSIC, RUSSIAN
)
PLAYING = _declaring(_falls_short, lambda deals: deals.good.marriages == 1)
TWO_MARRIAGES = _declaring(lambda deals: deals.good.marriages > 1, lambda deals: deals.poor.marriages < 2)
NO_MARRIAGE = _declaring(lambda deals: deals.good.marriages == 0, lambda deals: deals.good.own_count > 0)
OUTBIDDING = _only(
    "win the auction",
    _declaring(lambda deals: deals.good.marriages == 1, lambda deals: deals.contract <= 118),
)
DEFENDING = _defending(lambda deals: deals.good.marriages == 0)
BEATING = _only("beat the contract", _defending(_beats_the_contract))
GETTING_IN = _only("get a marriage in", _defending(lambda deals: deals.good.marriages > deals.poor.marriages))


def _bids(played: Round) -> int:
    return sum(call.amount is not None for call in played.calls)


def _makes_it_with_a_marriage(trial: Trial) -> bool:
    """A newcomer's round must go well for the poor player too."""
    dealt = marriages_in(trial.dealt.hands[PERSON], trial.table.rules)
    return len(dealt) == 1 and all(
        made(played) and played.marriages(PERSON) == dealt and played.contract < MODEST
        for played in (trial.poor, trial.good)
    )


def _beats_it_with_aces(trial: Trial) -> bool:
    aces = sum(card.rank is Rank.ACE for card in trial.dealt.hands[PERSON])
    return aces == 2 and all(beaten(each) and points(each) >= 2 * MARGIN for each in (trial.poor, trial.good))


def _made_with_ease(forecast: Forecast) -> Array:
    made: Array = (forecast.poor.own_count >= forecast.contract + 10) & (forecast.poor.marriages == 1)
    return made


def _made_by_both(forecast: Forecast) -> Array:
    return _made_with_ease(forecast) & (forecast.contract >= 120) & (forecast.contract < MODEST)


def _beaten_by_both(forecast: Forecast) -> Array:
    best = forecast.good.declarers_count.clip(forecast.poor.declarers_count)
    beaten: Array = (
        (best < OPENING_BID) & (forecast.poor.marriages == 0) & (forecast.poor.own_count >= 2 * MARGIN)
    )
    return beaten


FIRST_MARRIAGE = Requirement(
    FIRST_TABLES,
    True,
    _makes_it_with_a_marriage,
    lambda trial: "a marriage to declare" if _bids(trial.poor) == 2 else None,
    partial(sieved, DAY_RULES, True, _made_by_both, _made_by_both),
)
FIRST_AUCTION = Requirement(
    FIRST_TABLES,
    True,
    lambda trial: _bids(trial.poor) > 2 and made(trial.good),
    lambda trial: "an auction to win" if made(trial.poor) else None,
    partial(sieved, DAY_RULES, True, _made_with_ease, lambda deals: abs(deals.contract - MODEST) <= MARGIN),
)
FIRST_DEFENCE = Requirement(
    FIRST_TABLES,
    False,
    _beats_it_with_aces,
    lambda _: "a contract to beat",
    partial(sieved, DAY_RULES, False, _beaten_by_both, _beaten_by_both),
)
