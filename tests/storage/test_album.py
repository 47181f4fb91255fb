import json
from dataclasses import replace
from datetime import date

import pytest

from tests.album.rounds import winning
from tests.games import random_positions
from tests.storage.days import keep
from tests.storage.matches import NOW
from thousand.album.occasion import Occasion
from thousand.engine.rules import PRESETS, Rules
from thousand.players import SOMEONE, seated
from thousand.storage.album import ALBUM, Album, Keepsake, keepsakes_of
from thousand.storage.day_deals import Deals
from thousand.storage.days import Day
from thousand.storage.match import Match
from thousand.storage.notices import PartlyDamaged
from thousand.storage.past_feats import past_feats
from thousand.storage.salvage import Salvage

TABLE = seated(SOMEONE, ("mila", "leo"))
MAY, JUNE = date(2026, 5, 1), date(2026, 6, 1)


def found(id, when=MAY):
    return keepsakes_of(Occasion.of(winning(id), 0, TABLE, is_whole_game=False), when)


def match_of(id, **changes):
    return replace(Match.new(Rules(), 1, TABLE, False, NOW), game=winning(id), **changes)


def test_a_feat_is_stored_with_its_date_and_its_whole_round(store):
    store.start_changing(ALBUM, lambda album: album.with_feats(found("barrel")))
    store.finish_saving()
    keepsake = store.read(ALBUM).won["barrel"]
    assert (keepsake.when, keepsake.opponents, keepsake.game) == (MAY, ("mila", "leo"), winning("barrel"))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("preset", [*PRESETS, None])
def test_a_round_of_any_table_and_rules_is_read_back_as_it_was_written(players, preset):
    rules = (
        replace(PRESETS[preset], players=players) if preset else Rules(players=players, golden_rounds=True)
    )
    *_, game = (game for game in random_positions(3, 6, rules) if game.rounds[-1].scored)
    album = Album({"slam": Keepsake(MAY, game.rounds[-1], ("mila", "leo", "ola")[: players - 1])})
    assert ALBUM.from_json(json.loads(ALBUM.text(album)), Salvage()) == album


def test_a_feat_keeps_its_earliest_round():
    for first, second in ((MAY, JUNE), (JUNE, MAY)):
        assert (
            Album().with_feats(found("slam", first)).with_feats(found("slam", second)).won["slam"].when == MAY
        )


def test_a_damaged_page_costs_only_itself_and_has_the_past_searched_again(store):
    album = Album({"exact": found("exact")["exact"], "slam": found("slam")["slam"]}, has_looked_back=True)
    stored = json.loads(ALBUM.text(album))
    stored["feats"]["exact"]["round"]["rounds"][0]["moves"].pop()
    store.folder.mkdir(exist_ok=True)
    (store.folder / "album.json").write_text(json.dumps(stored))
    assert store.read(ALBUM) == Album({"slam": album.won["slam"]})
    store.finish_saving()
    assert store.take_notices() == [PartlyDamaged("progress", store.folder / "album.json")]


def test_the_past_is_searched_in_games_under_way_games_given_up_and_days(store):
    given_up = match_of("exact")
    for match in (match_of("slam"), given_up):
        store.save(match)
    store.give_up(given_up.id, NOW)
    high = winning("high")
    deals, index = Deals(MAY, 2), 2 - high.first_dealer
    keep(store, Day(deals, Rules(), cards=(high.rounds[0].deal,) * 3).with_own(index, high))
    past = past_feats(store)
    assert past.has_looked_back
    assert [past.won[id].when for id in ("exact", "high")] == [NOW.date(), MAY] and "slam" in past.won


def test_a_game_with_help_or_from_a_file_wins_nothing_from_the_past(store):
    for changes in ({"assisted": True}, {"opened": True}, {"helped_in": 1}):
        store.save(match_of("slam", **changes))
    assert past_feats(store).won == {}
