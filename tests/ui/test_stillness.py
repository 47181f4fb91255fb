"""Nothing moves under the pointer between two clicks."""

from itertools import pairwise

from tests.games import played
from tests.ui.faults import sit_down_to
from tests.ui.positions import RICH
from thousand.ui.shell import to


def hand(person):
    """Where each card of the hand lies, from left to right."""
    places = [place for place in person.table.cards.places if place.slot[:2] == ("hand", 0)]
    return {str(place.face): place.pose for place in places}


def test_putting_a_card_out_to_be_given_moves_no_other(sit):
    person = sit()
    sit_down_to(person, "the-hand-jumps-between-two-gifts")
    person.wait_for_turn()
    before = hand(person)
    person.click("card:9C")
    del before["9C"]
    assert hand(person) == before


def test_the_suits_keep_their_order_from_the_talon_to_the_last_trick(sit):
    person = sit()
    sit_down_to(person, "the-hand-jumps-between-two-gifts")
    person.wait_for_turn()
    orders = [list(hand(person))]
    person.clicks("card:9C", "card:JD", "give")
    for card in ("AD", "AS", "TS"):
        person.wait_for_turn()
        orders.append(list(hand(person)))
        person.click(f"card:{card}")
    for earlier, later in pairwise(orders):
        assert later == [card for card in earlier if card in later]


def test_the_next_bid_and_the_pass_are_in_the_same_place_at_any_height_of_the_auction(sit):
    person, places = sit(), set()
    for standing in (105, 110, 120):
        person.open(played(f"bid 100, bid {standing}", RICH, dealer=0))
        places.add((person.controls["pass"].box, person.controls[f"bid:{standing + 5}"].box))
    ((passing, next_bid),) = places
    assert next_bid.x - passing.right >= 36


def test_next_stays_in_one_place_through_the_first_lesson(sit):
    person, places = sit(), set()
    person.app.go(to.Lesson("basics"))
    for name in ("next", "next", "card:TS", "next"):
        person.wait_for(lambda name=name: name in person.controls)
        if name == "next":
            places.add(round(person.controls[name].box.right))
        person.click(name)
    assert len(places) == 1
