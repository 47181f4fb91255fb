import json
from datetime import date

import pytest

from tests.album.rounds import missing, winning
from tests.storage.days import keep
from thousand.engine.rules import Rules
from thousand.storage.day_deals import Deals
from thousand.storage.days import Day, PlayedDeal, day_file

DEALS = Deals(date(2027, 1, 5))


def day_of(own, expert):
    return Day(DEALS, Rules(), (PlayedDeal((), *own),) * 3, (PlayedDeal((), *expert),) * 3)


@pytest.mark.parametrize(
    ("own", "expert", "star"),
    [
        ((45, "made"), (50, "beaten"), False),
        ((20, "beaten"), (60, "made"), True),
        ((45, "made"), (60, "made"), True),
        ((40, "beaten"), (60, "beaten"), False),
        ((110, None), (60, "beaten"), True),
        ((0, "beaten"), (20, "made"), False),
    ],
)
def test_a_star_goes_to_a_good_round(own, expert, star):
    assert day_of(own, expert).earns_star(0) == star


def test_a_deal_notes_what_became_of_a_contract_that_the_seat_defended_against():
    games = winning("sunk"), missing("nine"), winning("contract")
    made = "made" if games[1].rounds[0].contract_made else "beaten"
    assert [PlayedDeal.of(game).defence for game in games] == ["beaten", made, None]


def test_a_day_of_format_2_keeps_its_stars_even_when_it_is_written_again(store):
    file, path = day_file(DEALS, Rules()), store.folder / "days" / "2027-01-05.json"
    keep(store, day_of((45, "made"), (50, "beaten")))
    assert store.read(file).stars == 0
    old = json.loads(path.read_text()) | {"format": 2}
    del old["stars_by_points"]
    path.write_text(json.dumps(old))
    keep(store, store.read(file))
    assert json.loads(path.read_text())["format"] == 3 and store.read(file).stars == 3
