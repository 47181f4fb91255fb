"""The arithmetic and the limits of a day, the journey, the level and the puzzles."""

import json
from dataclasses import replace
from datetime import date

import pytest

from tests.games import played
from tests.storage.obstacles import hold
from tests.ui.journeys import STOP, won
from thousand.engine import RecordError, parse_move
from thousand.engine.cards import parse_cards
from thousand.engine.deal import Deal
from thousand.engine.rules import Rules
from thousand.journey.attempt import Attempt
from thousand.storage.day_deals import Deals, stands
from thousand.storage.days import Day, PlayedDeal
from thousand.storage.journey import JOURNEY, Journey, Visit
from thousand.storage.level import LEDGER, Ledger, by_part, level_of
from thousand.storage.picked import picked
from thousand.storage.positions import position_to_json
from thousand.storage.puzzles import PROGRESS, Puzzle, PuzzleProgress
from thousand.storage.salvage import Salvage
from thousand.storage.spare_sets import SPARES_DEALT, day_to_play

DEALS = Deals(date(2026, 12, 3))
GIVEN = "bid 100, pass, pass, give 9H JD"
PASS, BID = parse_move("pass"), parse_move("bid 105")


def position(moves, **options):
    return played(moves, **options).rounds[-1]


def as_stored(data):
    return json.loads(json.dumps(data))


def day_of(own, expert):
    return Day(DEALS, Rules(), *(tuple(PlayedDeal((), each) for each in side) for side in (own, expert)))


def test_a_days_lead_is_the_persons_points_less_the_experts():
    day = day_of((120, 0, -100), (100, 0, 40))
    assert [day.lead(index) for index in range(3)] == [20, 0, -140]
    assert (day.total_lead, day.due, day.stars) == (-120, None, 1)
    waiting = day_of((0, None, None), (None, 50, None))
    assert (waiting.lead(0), waiting.lead(1), waiting.total_lead, waiting.due) == (None, None, None, 1)


def test_a_day_is_begun_by_the_persons_move_and_not_by_the_experts():
    day, game = Day(DEALS, Rules()), played("bid 100")
    assert not day.with_expert(0, game).begun and day.with_own(0, game).begun
    assert day.with_own(1, game).own == (PlayedDeal(), PlayedDeal((parse_move("bid 100"),)), PlayedDeal())


def test_each_day_has_the_next_set_and_three_more_has_its_own_name():
    assert DEALS.cards == picked("days", 2)
    assert [DEALS.name, DEALS.following.following.name] == ["2026-12-03", "2026-12-03+2"]
    assert len({deals.seed(index) for deals in (DEALS, DEALS.following) for index in range(3)}) == 6


@pytest.mark.parametrize(
    ("hand", "talon", "expected"),
    [
        ("9S 9C JS JC QS QC KS", "9D AS AC", True),  # 14 points
        ("9S 9C JS JC JD QS KS", "9D AS AC", False),  # 13 points
        ("9S 9C 9D AS AC AD AH", "9H TS TC", False),
        ("TS TC TD AS AC AD AH", "9S 9C KS", False),
    ],
)
def test_a_deal_stands_unless_some_table_would_redeal_it(hand, talon, expected):
    assert stands(Deal((parse_cards(hand),), parse_cards(talon))) == expected


def test_a_days_own_deals_use_up_no_spare_set(store):
    assert day_to_play(store, DEALS, Rules()).cards == picked("days", 2)
    assert store.read(SPARES_DEALT) == 0


def test_a_try_is_counted_as_it_begins_and_its_stars_join_the_earlier_ones():
    kitchen, begun = STOP["kitchen"], Attempt.begin(STOP["kitchen"], 0)
    journey = Journey({"kitchen": Visit(frozenset({2}), tries=4, losses=1)}).begun(begun)
    assert journey.visit(kitchen) == Visit(frozenset({2}), tries=5, losses=1)
    assert (journey.current.id, journey.furthest.id) == ("kitchen", "dacha")
    further = replace(begun, helped=True)
    assert journey.kept(further) == Journey(journey.visits, further)
    assert journey.kept(won("kitchen")) == Journey({"kitchen": Visit(frozenset({0, 1, 2}), 5, 1)})
    assert Journey().kept(won("kitchen")).visit(kitchen).tries == 1


def test_losses_open_the_way_but_win_no_prize_and_do_not_finish_the_journey():
    lost = Journey(dict.fromkeys(STOP, Visit(tries=3, losses=3)))
    assert (lost.furthest.id, lost.prizes, lost.finished) == ("club", set(), False)
    assert Journey({"club": Visit(frozenset({0}))}).finished
    assert Journey({"train": Visit(tries=1)}).furthest.id == "train"


def test_the_journeys_file_numbers_the_stars_from_one_to_three():
    given = {"format": 1, "stops": {"kitchen": {"stars": [0, 1, 3, 4], "tries": 5, "losses": 2}}}
    assert JOURNEY.from_json(given, Salvage()).visits == {"kitchen": Visit(frozenset({0, 2}), 5, 2)}


def test_a_try_keeps_its_seed_and_its_help(store):
    journey = Journey().begun(replace(Attempt.begin(STOP["kitchen"], 7), helped=True))
    store.start_changing(JOURNEY, lambda _: journey)
    kept = store.read(JOURNEY).under_way
    assert (kept.seed, kept.helped) == (7, True)


def test_each_loss_goes_to_its_part_of_the_game_in_tenths():
    losses = [
        (position("bid 100"), 1),
        (position("bid 100, pass"), 0.26),
        (position("bid 100, pass, pass"), 2),
        (position(GIVEN), 3),
        (position(f"{GIVEN}, play AS"), 4),
    ]
    assert by_part(losses) == (13, 20, 30, 40)


def test_a_level_needs_forty_rounds_and_is_the_mean_of_the_latest_hundred():
    assert level_of([(10, 20, 40, 30)] * 39) is None
    assert level_of([(10, 20, 40, 30)] * 40).course == (10,)
    level = level_of([(1100, 0, 0, 0), *[(10, 20, 40, 30)] * 100])
    assert (level.lost, level.rounds, level.weakest) == (10, 100, "declaring")
    assert level.parts == {"bidding": 1, "giving": 2, "declaring": 4, "defending": 3}
    assert (len(level.course), level.course[0], level.course[-2]) == (62, 12.5, 11)


@pytest.mark.parametrize(
    ("change", "trend"), [(-46, "rising"), (-45, "steady"), (45, "steady"), (46, "falling")]
)
def test_a_trend_is_a_change_of_more_than_two_standard_errors(change, trend):
    """Forty rounds that lie 10 points either side of their mean give a standard error of 2.26."""
    before, after = ([(100 + shift, 0, 0, 0), (300 + shift, 0, 0, 0)] * 20 for shift in (0, change))
    assert level_of(before + after).trend == trend


def test_a_full_ledger_drops_its_oldest_rounds():
    ledger, ended = Ledger(tuple((number, 0, 0, 0) for number in range(2000))), position("bid 100")
    for number in range(41):
        ledger = ledger.with_waiting(str(number), ended)
    assert [name for name, _ in ledger.waiting] == [str(number) for number in range(1, 41)]
    assert ledger.with_waiting("5", ended) == ledger
    ledger = ledger.with_judged("5", (0, 0, 0, 7))
    assert (ledger.judged[0], ledger.judged[-1], len(ledger.waiting)) == ((1, 0, 0, 0), (0, 0, 0, 7), 39)


def test_the_ledger_takes_a_gain_but_no_unfinished_round():
    given = {"format": 1, "judged": [[-5, 0, 0, 0], [1]], "waiting": {"a": position_to_json(position(GIVEN))}}
    assert LEDGER.from_json(as_stored(given), salvage := Salvage()) == Ledger(((-5, 0, 0, 0),))
    assert salvage.damaged == ["judged", "waiting"]


def test_a_missed_puzzle_goes_to_the_back_and_a_solved_one_stays_solved():
    puzzle = Puzzle(position("bid 100", dealer=1), (BID, parse_move("bid 110")), PASS, "bid")
    missed = PuzzleProgress(missed=(puzzle.id, "other")).after(puzzle, PASS)
    assert missed == PuzzleProgress(missed=("other", puzzle.id))
    solved = missed.after(puzzle, parse_move("bid 110"))
    assert solved == solved.after(puzzle, PASS) == PuzzleProgress(frozenset({puzzle.id}), ("other",))


def test_solving_an_own_puzzle_removes_that_one_and_counts_as_no_shipped_one(store):
    first, second = (Puzzle(position(moves, dealer=1), (BID,), PASS) for moves in ("bid 100", ""))
    progress = PuzzleProgress(missed=(first.id,), own=(first, second))
    assert progress.due("own", Rules()) == [second, first]
    assert progress.after(first, BID) == PuzzleProgress(own=(second,))
    kept = PuzzleProgress(frozenset({"c"}), ("b", "a"), (first,))
    store.start_changing(PROGRESS, lambda _: kept)
    assert store.read(PROGRESS) == kept


@pytest.mark.parametrize(
    ("answers", "trap"), [([], "pass"), (["pass"], "pass"), (["play AS"], "pass"), (["pass"], "play AS")]
)
def test_a_puzzle_needs_a_legal_answer_and_a_different_legal_trap(answers, trap):
    given = Puzzle(position("bid 100", dealer=1), (BID,), PASS).to_json()
    with pytest.raises(RecordError, match="does not answer"):
        Puzzle.parse(as_stored(given) | {"answers": answers, "trap": trap})


def test_three_more_whose_file_cannot_be_read_uses_up_no_spare_set(store, home, monkeypatch):
    hold(monkeypatch, home / "days" / "2026-12-03+1.json")
    assert day_to_play(store, DEALS.following, Rules()) is None
    assert store.read(SPARES_DEALT) == 0


@pytest.mark.parametrize("fault", ["no round", "no pack", "another size of table"])
def test_a_try_that_does_not_fit_its_stop_is_dropped(fault):
    begun = Attempt.begin(STOP["kitchen"], 0)
    attempt = {
        "no round": replace(begun, game=begun.stop.start),
        "no pack": replace(begun, packs=()),
        "another size of table": replace(begun, stop=STOP["train"]),
    }[fault]
    given = json.loads(JOURNEY.text(Journey(under_way=attempt)))
    assert JOURNEY.from_json(given, salvage := Salvage()) == Journey()
    assert salvage.damaged == ["under_way"]
