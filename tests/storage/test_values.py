"""The defaults and the limits of stored values, and the figures of a game, each written out by hand."""

import json
from dataclasses import replace

import pytest

from tests.games import played, record
from tests.storage.matches import NOW, new_match
from tests.storage.test_settings import BABCIA, DACHA, read_settings, written
from tests.storage.test_statistics import LOST, WON
from tests.ui.rounds import whole_round
from thousand.engine import RecordError
from thousand.engine.rules import Rules
from thousand.storage import fields
from thousand.storage.bests import beaten, bests
from thousand.storage.match import Match, position_seed
from thousand.storage.salvage import Salvage
from thousand.storage.settings import SavedRules, Settings
from thousand.storage.settings_file import stored_language
from thousand.storage.statistics import BANDS, figures, statistics
from thousand.storage.summary import Summary


def match_of(game, **changes):
    return replace(Match.from_record(game.to_record()), **changes)


def test_the_settings_of_a_first_start():
    assert {key: value for key, value in vars(Settings()).items() if value} == {
        "auto_play": True,
        "speed": "normal",
        "volume": 70,
        "music_volume": 40,
        "back": "red",
        "felt": "green",
        "room": "kitchen",
        "hand_order": "high_first",
        "remarks": True,
        "running_points": True,
        "cautious_games": 5,
        "face": "you1",
        "opponents": ("ola", "boris"),
        "rules": Rules(),
    }


@pytest.mark.parametrize(
    ("key", "good", "bad"),
    [
        ("volume", [0, 100], [-1, 101]),
        ("music_volume", [0, 100], [-1, 101]),
        ("cautious_games", [0, 5], [-1, 6]),
        ("window", [None, [1, 32_767]], [[0, 600], [800, 32_768], [800]]),
        ("language", [None, "ja"], ["de"]),
        (
            "opponents",
            [["ola"], ["ola", "leo", "mila"]],
            [[], ["ola", "ola"], ["ola", "leo", "mila", "vera"]],
        ),
    ],
)
def test_the_limits_of_a_setting(key, good, bad):
    assert {read_settings({"format": 3, key: value})[1] for value in good} == {()}
    assert {read_settings({"format": 3, key: value})[1] for value in bad} == {(key,)}


def test_chosen_opponents_win_over_the_first_releases_levels():
    settings, _ = read_settings({"format": 3, "levels": ["easy", "easy"], "opponents": ["vera", "anton"]})
    assert settings.opponents == ("vera", "anton")


def test_rules_stay_unchosen_for_a_player_whose_file_says_so(store, home):
    store.save(new_match())
    written(home, rules_chosen=False)
    assert not store.load_settings().rules_chosen


def test_only_new_rules_count_as_chosen_and_only_turning_tips_off_ends_the_questions():
    assert Settings().changed(volume=1) == Settings(volume=1)
    assert Settings(rules_chosen=True).changed(volume=1).rules_chosen
    assert Settings(rules=Rules(bolts=True)).rules_in("pl") == Rules(bolts=True)
    assert [Settings().changed(explaining=on).cautious_games for on in (True, False)] == [5, 0]


def test_a_newcomer_gets_a_short_game_and_gentle_opponents_unless_others_were_chosen():
    assert Settings().for_newcomer() == Settings(opponents=("mila", "leo"), short=True, reference=True)
    assert Settings(opponents=("vera",)).for_newcomer().opponents == ("vera",)


def test_the_deck_and_its_letters_follow_the_language_until_they_are_chosen():
    codes, chosen = ("en", "ja", "pl", "ru"), Settings(deck="standard", indices="latin")
    assert [Settings().deck_in(code) for code in codes] == ["standard", "standard", "standard", "satin"]
    assert [Settings().indices_in(code) for code in codes] == ["latin", "latin", "polish", "russian"]
    assert (chosen.deck_in("ru"), chosen.indices_in("ru")) == ("standard", "latin")


def test_merging_changes_only_what_the_person_changed():
    club, new_babcia = SavedRules("Club", Rules()), BABCIA._replace(rules=Rules())
    stored = Settings(volume=5, explained=("a", "b"), tables=(DACHA, new_babcia, club))
    before = Settings(muted=True, explained=("b",), tables=(DACHA, BABCIA))
    after = Settings(muted=True, felt="wine", explained=("b", "c"), tables=(BABCIA,))
    assert stored.merged(before, after) == Settings(
        volume=5, felt="wine", explained=("a", "b", "c"), tables=(new_babcia, club)
    )


def test_a_tables_name_may_be_longer_than_a_persons():
    assert Settings().with_table("x" * 30, Rules())[0].name == "x" * 24
    given = {"format": 3, "name": "y" * 30, "tables": [{"name": "x" * 30, "rules": {}}]}
    settings, _ = read_settings(given)
    assert (settings.name, settings.tables[0].name) == ("y" * 14, "x" * 24)


def test_the_language_is_read_without_moving_a_damaged_file(home):
    written(home, language="pl", volume=999)
    assert stored_language(home) == "pl"
    (home / "settings.json").write_text("{")
    assert stored_language(home) is None and (home / "settings.json").exists()


def test_names_times_and_points_are_tidied_or_refused():
    assert fields.name("  Z\u0307e\u2028ni\u2029a ", "name") == "Żenia"
    assert fields.time(" 2026-01-31t18:30z ", "time") == "2026-01-31T18:30:00+00:00"
    assert fields.points([-(10**9)], "points") == (-(10**9),)
    with pytest.raises(RecordError, match="too many points"):
        fields.points([-(10**9), 1], "points")


def test_every_field_of_a_match_is_read_back_and_a_rematch_starts_clean():
    match = replace(new_match(short=False), helped_in=1, opened=True, picked=True)
    assert Match.from_record(match.to_record()) == match
    again = replace(match, assisted=True, assisted_rounds=frozenset({1})).rematch(2, NOW)
    assert again == replace(new_match(2, short=False), id=again.id) and again.id != match.id


@pytest.mark.parametrize(("assisted", "helped_in", "rounds"), [(True, 1, {1}), (False, 0, set())])
def test_the_first_releases_help_is_put_in_the_latest_round(assisted, helped_in, rounds):
    match = Match.from_record(record("bid 100") | {"match": {"assisted": assisted}})
    assert (match.helped_in, match.assisted_rounds) == (helped_in, rounds)
    assert (match.started, match.opened, match.picked) == ("2000-01-01T00:00:00", False, False)


def test_a_game_is_short_if_anyone_begins_with_points():
    assert match_of(played(totals=(0, 0, 5))).short


@pytest.mark.parametrize(("players", "expected"), [(2, False), (3, True), (4, False)])
def test_only_a_table_of_three_has_picked_deals(players, expected):
    assert match_of(whole_round(players, 0).rewound(0), picked=True).is_picked(3) == expected


def test_a_bots_seed_comes_from_the_game_the_round_and_the_move():
    assert position_seed(-7, played("bid 100, pass")) == 7_000_202


@pytest.mark.parametrize("extras", [7, {"seed": "x", "face": "x"}])
def test_a_damaged_match_key_costs_no_move(extras):
    match = Match.salvaged(record("bid 100, pass") | {"match": extras}, salvage := Salvage())
    assert (match.game, salvage.damaged) == (played("bid 100, pass"), ["the record"])


@pytest.mark.parametrize(
    ("players", "hand", "made", "as_declarer", "as_defender"),
    [
        (2, 0, (100,), (100,), ()),
        (2, 1, (), (), (60,)),
        (4, 0, (100,), (100,), ()),
        (4, 1, (), (), (65,)),
        (4, 2, (), (), (25,)),
        (4, 3, (), (), ()),
    ],
)
def test_a_summary_holds_the_persons_own_round(players, hand, made, as_declarer, as_defender):
    summary = Summary.of(match_of(whole_round(players, hand)))
    assert (summary.made, summary.as_declarer, summary.as_defender) == (made, as_declarer, as_defender)
    assert (summary.missed, summary.outcomes, summary.rounds) == ((), (True,) if made else (), 1)


def test_help_takes_a_made_contract_out_of_a_run_but_not_a_missed_one():
    made = Summary.of(match_of(whole_round(2, 0), assisted_rounds=frozenset({1})))
    assert (made.outcomes, made.assisted_made, made.assisted_points) == ((), (100,), (100,))
    written = whole_round(2, 0).to_record()
    written["rounds"][0]["moves"][8] = "play QC"  # in place of declaring the marriage
    missed = Summary.of(replace(Match.from_record(written), assisted_rounds=frozenset({1})))
    assert (missed.outcomes, missed.missed, missed.assisted_made) == ((False,), (100,), ())


def test_a_stated_summary_gives_every_figure_back():
    match = match_of(whole_round(2, 0, totals=(0, 70)), assisted=True, assisted_rounds=frozenset({1}))
    summary = replace(Summary.of(match), missed=(110,), given_up="2026-01-01T00:00:00", sorted_at=5)
    stored = json.loads(json.dumps(summary.to_json()))
    stated = Summary.stated(match.to_record() | {"summary": stored}, match.id)
    assert stated == summary
    assert (stated.moment, stated.game_id, stated.deficit, stated.assisted) == (5, match.id, 70, True)


def test_a_game_given_up_is_placed_by_when_it_ended():
    assert replace(LOST, given_up="2001-09-09T10:46:40+09:00").moment == 1_000_000_000


def test_each_contract_is_in_one_band():
    for band, ends in zip(BANDS, [(100, 115), (120, 135), (140, 155), (160, 195), (200, 400)], strict=True):
        assert [[each for each in BANDS if each.holds(end)] for end in ends] == [[band], [band]]


def test_the_report_has_a_page_for_each_table_with_an_own_finished_game_the_latest_first():
    two, four = LOST.players[:2], (*LOST.players, LOST.players[1])
    left = replace(LOST, players=four, given_up="2026-01-01", outcomes=(), tallies=(0,) * 5)
    games = [replace(WON, players=four, opened=True), WON, replace(LOST, players=two)]
    report = figures([left, *games])
    assert [(size, each.overall.games) for size, each in report.by_table.items()] == [
        (3, (1, 1)),
        (2, (0, 1)),
    ]
    assert report.finished == games and not report.whole and figures([left]).whole


def test_a_game_given_up_counts_only_for_the_streak_and_the_bests():
    left = replace(LOST, given_up="2026-01-01", made=(150,), as_declarer=(150,), as_defender=(30,))
    career = statistics([WON, left, WON]).overall
    assert (career.games, career.streak, career.best_streak, len(career.chart)) == ((2, 2), 1, 1, 2)
    assert (career.as_declarer, career.as_defender, career.contracts[BANDS[2]]) == (None, None, (0, 0))
    assert career.bests["contract"] == 150


def test_an_assisted_full_game_is_counted_only_as_assisted():
    found = statistics([replace(WON, assisted=True)])
    assert (found.full.games, found.short.games, found.assisted.games) == ((0, 0), (0, 0), (1, 1))


def test_the_quickest_win_is_the_fewest_rounds_and_the_comeback_the_greatest_deficit():
    wins = [(12, False, 40), (9, False, 300), (6, True, 0), (4, True, 10)]
    games = [replace(WON, rounds=rounds, short=short, deficit=deficit) for rounds, short, deficit in wins]
    assert bests(games) == {"quickest": 9, "quickest_short": 4, "comeback": 300}


def test_a_best_is_beaten_only_against_an_earlier_finished_game_and_an_earlier_figure():
    match, past = match_of(whole_round(3, 0)), replace(LOST, as_defender=(60,))
    assert beaten([past], match) == {"round": 100}
    assert beaten([Summary.of(match), past], match) == {"round": 100}
    assert beaten([replace(past, given_up="2026-01-01")], match) == {}
