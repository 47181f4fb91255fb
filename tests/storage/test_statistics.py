from dataclasses import replace

from tests.games import played
from tests.storage.matches import at_levels, finished, new_match
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.scoring import Reason
from thousand.storage.statistics import BANDS, Tally, statistics
from thousand.storage.summary import Summary

LOST = Summary(
    "id",
    "2026-01-01",
    at_levels("easy", "easy"),
    PRESETS["classic"],
    False,
    False,
    False,
    (0, 0, 0),
    1,
    (),
    (),
    (),
    (),
)
WON = replace(LOST, won=True)


def test_a_summary_agrees_with_the_score_sheet():
    game = finished().game
    summary = Summary.of(finished())
    first = [result.entries[0][0] for result in game.results]
    defended = (Reason.DEFENDED, Reason.BARREL_DEFENDER)
    assert summary.as_defender == tuple(entry.change for entry in first if entry.reason in defended)
    assert summary.made == tuple(entry.change for entry in first if entry.reason is Reason.MADE)
    assert summary.missed and len(summary.made + summary.missed) == len(summary.as_declarer)
    assert (summary.won, summary.totals, summary.rounds) == (0 in game.winners, game.totals, len(first))


def test_a_concession_is_a_round_but_not_a_contract_played():
    summary = Summary.of(replace(new_match(), game=played("bid 100, pass, pass, concede", preset="polish")))
    assert (summary.rounds, summary.as_declarer, summary.made, summary.missed) == (1, (0,), (), ())


def test_no_games_give_empty_figures():
    figures = statistics([]).overall
    assert (figures.games.rate, figures.as_declarer, figures.best_streak, figures.chart) == (
        None,
        None,
        0,
        (),
    )


def test_short_and_assisted_games_are_counted_apart():
    found = statistics([WON, LOST, replace(WON, short=True), replace(LOST, short=True, assisted=True)])
    assert (found.full.games, found.short.games, found.assisted.games) == ((1, 2), (1, 1), (0, 1))
    assert found.overall.games.rate == 0.5


def test_games_count_under_the_stronger_opponent_and_their_rules():
    figures = statistics(
        [replace(WON, players=at_levels("hard", "normal"), rules=Rules(bolts=True)), LOST]
    ).full
    assert figures.by_level == {"easy": (0, 1), "normal": (0, 0), "hard": (1, 1), "expert": (0, 0)}
    assert figures.by_rules == dict.fromkeys(PRESETS, (0, 0)) | {"classic": (0, 1), None: (1, 1)}


def test_contracts_are_counted_by_size_and_points_by_role():
    one = replace(WON, made=(100, 120, 300), missed=(115,), as_declarer=(100, -130), as_defender=(20,))
    figures = statistics([one, replace(LOST, as_defender=(0, 70))]).full
    assert [figures.contracts[band] for band in BANDS] == [Tally(1, 2), (1, 1), (0, 0), (0, 0), (1, 1)]
    assert (figures.as_declarer, figures.as_defender) == (-15, 30)


def test_streaks_and_the_chart_run_from_the_oldest_game():
    figures = statistics([WON, WON, *[LOST] * 8, WON, WON, WON]).full
    assert (figures.streak, figures.best_streak) == (2, 3)
    assert [point.won for point in figures.chart] == [*[True] * 3, *[False] * 8, True, True]
    assert statistics([LOST, WON]).full.streak == 0
