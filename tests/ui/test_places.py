"""Where the cards lie at each size of table, and in what order they get there. No window is opened."""

import math
from collections import Counter
from itertools import combinations, pairwise

import pytest

from tests.games import DEAL, TWO
from tests.ui.person import encloses
from tests.ui.rounds import SEATINGS, positions, seated_from, whole_round
from thousand.engine import events
from thousand.engine.cards import PACK, Suit, parse_cards
from thousand.engine.seats import Seating
from thousand.players import PERSON
from thousand.ui.paint.box import Box
from thousand.ui.paint.staging import Staging
from thousand.ui.play.replay import Replay
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import closing_beats, deal_beats, move_beats
from thousand.ui.table.animation.celebration import totals_shown
from thousand.ui.table.cards.arrangement import at_rest
from thousand.ui.table.cards.places import places
from thousand.ui.table.layout import Layout, ReviewLayout

FACES = ("", "ola", "boris", "mila")
WINDOWS = [(800, 600), (1280, 800), (2560, 1080)]
# By the size of the table and the dealer: the seats whose cards lie in the trick, from left to right.
IN_THE_TRICK = {
    (2, 0): [1, 0],
    (2, 1): [1, 0],
    (3, 0): [1, 0, 2],
    (4, 0): [1, 2, 3],
    (4, 1): [0, 2, 3],
    (4, 2): [1, 0, 3],
    (4, 3): [1, 2, 0],
}


def laid_out(seating, size=WINDOWS[0], face_up=False):
    staging = Staging.of(size, large_text=False)
    return (ReviewLayout if face_up else Layout)(staging, 111 if staging.is_compact else 126, seating, FACES)


def spelled(faces):
    """A card that lies face down is a question mark."""
    return " ".join(str(face) if face else "?" for face in faces)


def beats_of(game):
    """A list for the deal, and one for each move."""
    views = [position.view(PERSON) for position in positions(game)]
    return [deal_beats(views[0]), *(move_beats(*pair) for pair in pairwise(views))]


def reviewed(game, step):
    replay = Replay(game, None, 0, None)
    replay.show(step)
    return replay.stage.beat.arrangement


@pytest.mark.parametrize("face_up", [False, True])
@pytest.mark.parametrize(("players", "dealer"), IN_THE_TRICK)
def test_each_seat_has_its_own_place_in_the_trick_and_on_its_own_side(players, dealer, face_up):
    for size in WINDOWS:
        layout = laid_out(Seating(players, dealer), size, face_up)
        cards = {seat: layout.in_trick(seat) for seat in IN_THE_TRICK[players, dealer]}
        assert all(left.right < right.x for left, right in pairwise(cards.values()))
        assert all(encloses(layout.trick.inset(-1), card) for card in cards.values())


@pytest.mark.parametrize("size", WINDOWS)
def test_the_persons_plate_has_one_home_and_the_contract_one_for_each_size_of_table(size):
    layouts = [laid_out(Seating(players, dealer), size) for players, dealer in IN_THE_TRICK]
    assert len({layout.chairs[PERSON].plate for layout in layouts}) == 1
    assert len({layout.contract for layout in layouts}) == 3


@pytest.mark.parametrize(("size", "least"), [((800, 600), 85), ((1280, 800), 124)])
def test_the_cards_of_the_trick_are_large(size, least):
    layout = laid_out(Seating(4, 0), size)
    assert layout.trick_width * layout.staging.scale >= least


def test_a_card_comes_and_goes_by_the_same_place_in_a_fan_whichever_card_it_is():
    view = whole_round(3, 0).rewound(4).view(PERSON)
    found = places(laid_out(view.seating), at_rest(view), "high_first")
    assert Counter(place.slot.seat for place in found if place.in_a_fan) == {1: 8, 2: 8}
    assert len({place.pose for place in found if place.in_a_fan}) == 2


@pytest.mark.parametrize("face_up", [False, True])
@pytest.mark.parametrize(
    ("players", "sides"), [(2, "near across"), (3, "near left right"), (4, "near left across right")]
)
def test_the_chairs_go_clockwise_and_no_two_share_a_place(players, sides, face_up):
    for size in WINDOWS:
        layout = laid_out(Seating(players, 0), size, face_up)
        assert " ".join(chair.side for chair in layout.chairs) == sides
        things = [[chair.face, chair.plate, chair.pile] for chair in layout.chairs]
        for boxes in zip(*things[1:], strict=True):
            assert all(left.centre[0] < right.centre[0] for left, right in pairwise(boxes))
        assert all(encloses(layout.window, box) for boxes in things for box in boxes)
        for ones, others in combinations(things, 2):
            assert not any(one.inset(1).meets(other) for one in ones for other in others)


def test_the_first_talon_and_the_first_gift_lie_on_the_left_clear_of_the_second():
    for size in WINDOWS:
        two, four = laid_out(Seating(2, 1), size), laid_out(Seating(4, 3), size)
        for choosing in (False, True):
            assert two.talon(0, choosing=choosing).right < two.centre[0] < two.talon(1, choosing=choosing).x
        assert two.talon(0, choosing=True).w > two.talon(0).w
        assert two.spare.x > two.trick.right
        for layout in (two, four):
            assert layout.gift(0).right < layout.aside("give").x
            assert layout.aside("give").right < layout.gift(1).x


def assert_each_card_has_its_own_place(layout, table):
    found = places(layout, table, "high_first")
    assert len(found) == len({place.slot for place in found}) == len(PACK)
    assert max(Counter(place.face for place in found if place.face).values(), default=1) == 1
    for (zone, seat, _index), face, pose in found:
        if zone == "pile":
            assert layout.chairs[seat].pile.holds(pose[:2])
        elif zone == "hand":
            room = layout.hand(12)
            if seat != PERSON:
                figure = layout.figures[seat]
                chest = Box.around(figure.seat, figure.height, figure.height)
                room = layout.row(seat) if layout.face_up else chest
            assert room.holds(pose[:2]) and face in table.hands[seat]
        elif zone == "trick":
            assert (seat, face) in table.trick.plays and pose[:2] == layout.in_trick(seat).centre
    for kind, piles in (("pile", table.piles), ("hand", map(len, table.hands))):
        counts = Counter(place.slot[1] for place in found if place.slot[0] == kind)
        assert [counts[seat] for seat in layout.seating.seats] == list(piles)
    showing = [place.pose for place in found if place.face]
    for one, other in combinations(showing, 2):
        assert math.dist(one[:2], other[:2]) > 0.15 * min(one.width, other.width)


@pytest.mark.parametrize(("players", "hand"), SEATINGS)
def test_at_every_beat_all_24_cards_lie_at_their_own_seats_and_none_hides_another(players, hand):
    game = whole_round(players, hand)
    layout = laid_out(game.rounds[0].seating)
    for table in {beat.arrangement for beats in beats_of(game) for beat in beats}:
        assert_each_card_has_its_own_place(layout, table)
        assert not any(face for held in table.hands[1:] for face in held)


@pytest.mark.parametrize(("players", "hand"), SEATINGS)
def test_at_every_step_of_a_review_each_hand_lies_open_at_its_own_seat(players, hand):
    game = whole_round(players, hand)
    layout, replay = laid_out(game.rounds[0].seating, face_up=True), Replay(game, None, 0, None)
    for step, position in enumerate(positions(game)):
        replay.show(step)
        table = replay.stage.beat.arrangement
        assert table.hands == position.rounds[0].hands
        assert_each_card_has_its_own_place(layout, table)
        face_down = {place.slot[0] for place in places(layout, table, "high_first") if not place.face}
        assert face_down <= {"pile"}


@pytest.mark.parametrize("hand", [0, 1])
@pytest.mark.parametrize(("taken", "other"), [(1, "QH JH"), (2, "9S JD")])
def test_a_review_at_two_shows_both_talons_and_then_the_other_one_with_the_cards_laid_away(
    hand, taken, other
):
    game = seated_from(hand, f"bid 100, pass, take {taken}, discard 9H 9C, play AS", TWO, 2)
    tables = [reviewed(game, step) for step in range(6)]
    assert [spelled(table.talon) for table in tables] == ["9S JD QH JH"] * 3 + [""] * 3
    assert [spelled(table.spare) for table in tables] == [""] * 3 + [other] + [f"{other} 9C 9H"] * 2
    layout = laid_out(game.rounds[0].seating, face_up=True)
    talons = [place for place in places(layout, tables[0], "high_first") if place.slot[0] == "talon"]
    assert [(str(place.face), place.pose.x < layout.centre[0]) for place in talons] == [
        ("9S", True),
        ("JD", True),
        ("QH", False),
        ("JH", False),
    ]


@pytest.mark.parametrize(("taken", "cards"), [(1, "9S JD"), (2, "QH JH")])
def test_a_review_at_two_marks_as_new_only_the_talon_that_was_taken(taken, cards):
    table = reviewed(seated_from(1, f"bid 100, pass, take {taken}", TWO, 2), 3)
    assert table.received & set(table.hands[1]) == set(parse_cards(cards))


def test_a_review_at_four_shows_the_talon_the_gifts_and_each_whole_trick():
    game = whole_round(4, 3)
    assert [spelled(reviewed(game, step).talon) for step in (0, 2, 3)] == ["9S JD QH", "9S JD QH", ""]
    assert reviewed(game, 4).received - {None} == set(parse_cards("9H JD"))
    first, second = reviewed(game, 7), reviewed(game, 8)
    assert (spelled(first.trick.cards), first.trick.seats, first.piles) == ("QC AC TC", (1, 2, 3), (0,) * 4)
    assert (spelled(second.trick.cards), second.trick.seats, second.piles) == ("KS", (2, 3, 1), (0, 0, 3, 0))


def test_a_review_is_of_the_round_that_was_asked_for():
    game = whole_round(2, 0)
    game = game.deal(whole_round(2, 1).rounds[0].deal)
    assert [Replay(game, None, index, None).stage.beat.view.dealer for index in (0, 1)] == [1, 0]


def test_a_review_keeps_the_persons_dark_hand_face_down_until_it_was_seen():
    dark = seated_from(0, "dark, pass, take 1", TWO, 2, dark=True)
    assert [any(reviewed(dark, step).hands[PERSON]) for step in range(4)] == [False, False, False, True]


@pytest.mark.parametrize(
    ("players", "hand", "step", "hands", "piles", "talon", "spare"),
    [
        (2, 0, 0, [10, 10], (0, 0), 4, 0),
        (2, 0, 2, [10, 10], (0, 0), 4, 0),
        (2, 0, 3, [12, 10], (0, 0), 0, 2),
        (2, 1, 3, [10, 12], (0, 0), 0, 2),
        (2, 1, 4, [10, 10], (0, 0), 0, 4),
        (2, 0, 11, [7, 6], (4, 2), 0, 4),
        (2, 0, 24, [0, 0], (10, 14), 0, 0),
        (2, 1, 24, [0, 0], (14, 10), 0, 0),
        (4, 0, 0, [7, 7, 7, 0], (0, 0, 0, 0), 3, 0),
        (4, 1, 3, [7, 7, 0, 10], (0, 0, 0, 0), 0, 0),
        (4, 2, 11, [6, 0, 5, 6], (0, 0, 3, 3), 0, 0),
        (4, 3, 28, [0, 0, 0, 0], (0, 18, 3, 3), 0, 0),
    ],
)
def test_how_many_cards_lie_where(players, hand, step, hands, piles, talon, spare):
    table = at_rest(whole_round(players, hand).rewound(step).view(PERSON))
    assert (list(map(len, table.hands)), table.piles) == (hands, piles)
    assert (table.talon, table.spare) == ((None,) * talon, (None,) * spare)
    assert table.choosing == (players == step == 2)


@pytest.mark.parametrize(
    ("players", "hand", "step", "new"),
    [(2, 0, 3, "QH JH"), (2, 0, 4, ""), (4, 1, 4, "9H"), (4, 2, 4, "JD"), (4, 2, 7, ""), (4, 3, 4, "")],
)
def test_the_talon_or_a_gift_is_marked_as_new_for_a_while(players, hand, step, new):
    table = at_rest(whole_round(players, hand).rewound(step).view(PERSON))
    assert table.received == set(parse_cards(new))


@pytest.mark.parametrize(
    ("players", "hand", "seats"),
    [(2, 0, [0, 1] * 10), (2, 1, [1, 0] * 10), (4, 1, [3, 0, 1] * 7), (4, 3, [1, 2, 3] * 7)],
)
def test_the_cards_are_dealt_from_the_dealers_left_and_not_to_one_who_sits_out(players, hand, seats):
    tables = [beat.arrangement for beat in beats_of(whole_round(players, hand))[0]]
    sizes = [list(map(len, table.hands)) for table in tables]
    dealt = [seat for old, new in pairwise(sizes) for seat in range(players) if new[seat] > old[seat]]
    assert dealt == seats
    assert (tables[-2].deck, len(tables[-2].talon)) == (0, 24 - len(seats))


@pytest.mark.parametrize(("taken", "cards"), [(1, "9S JD"), (2, "JH QH")])
def test_the_talon_that_is_taken_at_two_is_the_one_that_moves(taken, cards):
    for hand, hidden, faces in ((0, True, cards), (1, False, cards), (1, True, "? ?")):
        game = seated_from(hand, f"bid 100, pass, take {taken}", TWO, 2, hide_talon_at_100=hidden)
        shown = beats_of(game)[-1][0].arrangement
        assert (spelled(shown.talon), list(map(len, shown.hands))) == (faces, [10, 10])
        found = places(laid_out(game.rounds[0].seating), shown, "high_first")
        slots = [place.slot[2] for place in found if place.slot[0] == "talon"]
        assert slots == {1: [0, 1], 2: [2, 3]}[taken]


@pytest.mark.parametrize(("hand", "before", "after"), [(0, (10, 10), (10, 14)), (1, (10, 10), (14, 10))])
def test_the_last_trick_at_two_is_gathered_and_then_wins_the_four_cards(hand, before, after):
    beats = beats_of(whole_round(2, hand))[-1]
    turning = next(index for index, beat in enumerate(beats) if isinstance(beat.event, events.SpareWon))
    shown, gathered = beats[turning], beats[turning + 1]
    assert {spelled(beat.arrangement.spare) for beat in beats[:turning]} == {"? ? ? ?"}
    assert (spelled(shown.arrangement.spare), shown.arrangement.piles) == ("9S JD 9C 9H", before)
    assert (gathered.arrangement.spare, gathered.arrangement.piles) == ((), after)
    assert [beat.view.count(1 - hand) for beat in beats[turning - 2 : turning + 2]] == [46, 60, 60, 62]


@pytest.mark.parametrize(("players", "hand"), SEATINGS)
def test_the_contract_is_decided_once_at_the_trick_that_makes_it(players, hand):
    decided = [
        (step, beat.event, beat.sound)
        for step, beats in enumerate(beats_of(whole_round(players, hand)))
        for beat in beats
        if isinstance(beat.event, moments.Decided)
    ]
    assert decided == [(18 if players == 2 else 16, moments.Decided(-hand % players, True), "made")]


@pytest.mark.parametrize(
    ("talon", "rules", "totals", "points"),
    [
        ("9S JD QH", {}, None, None),
        ("9S JD QH", {"dealer_scores": "cards"}, None, 5),
        ("AH JD QH", {}, None, 50),
        ("AH KH QH", {}, None, 150),
        ("AH KH QH", {}, (0, 0, 750, 0), 150),  # and not the 130 that the barrel leaves of it
        ("AH KH QH", {}, (0, 0, 880, 0), None),
    ],
)
def test_the_dealer_of_four_is_shown_to_score_only_what_the_talon_gives(talon, rules, totals, points):
    third = [card for card in f"{DEAL['hands'][2]} {DEAL['talon']}".split() if card not in talon]
    deal = {"hands": [*DEAL["hands"][:2], " ".join(third)], "talon": talon}
    game = seated_from(1, "bid 100, pass, pass, concede", deal, 4, totals, concede="bomb", **rules)
    told = [beat.event for beat in closing_beats(game.view(PERSON), game.results[0])]
    scored = [event for event in told if isinstance(event, moments.TalonScored)]
    assert scored == ([moments.TalonScored(2, points)] if points else [])


def test_the_four_cards_lie_aside_until_they_are_turned_up_in_the_middle():
    game = whole_round(2, 0)
    layout = laid_out(game.rounds[0].seating)
    for beat in beats_of(game)[-1]:
        room = layout.trick if isinstance(beat.event, events.SpareWon) else layout.spare
        spare = [
            place for place in places(layout, beat.arrangement, "high_first") if place.slot[0] == "spare"
        ]
        assert all(room.holds(place.pose[:2]) for place in spare)


@pytest.mark.parametrize(
    ("players", "hand", "step", "gone"),
    [(2, 0, 6, ["AS 9C 9H", "QS"]), (2, 1, 6, ["QS", "AS"]), (4, 0, 6, ["QC 9H JD", "AC", "", ""])],
)
def test_a_hand_remembers_the_cards_that_the_person_saw_leave_it(players, hand, step, gone):
    assert list(map(spelled, at_rest(whole_round(players, hand).rewound(step).view(PERSON)).gone)) == gone


@pytest.mark.parametrize(("players", "cards"), [(2, "? AS"), (4, "? AC AC ? KS")])
def test_the_winning_card_is_ringed_from_the_second_card_of_a_trick(players, cards):
    game = whole_round(players, 1)
    steps = (5, 6) if players == 2 else (5, 6, 7, 8, 9)
    assert spelled(reviewed(game, step).winning_card for step in steps) == cards


@pytest.mark.parametrize(("hand", "sound", "after"), [(0, "win", [1000, 60]), (1, "loss", [60, 1000])])
def test_the_points_go_to_the_totals_and_then_the_game_is_won_or_lost(hand, sound, after):
    before = [(900, 0), (0, 900)][hand]
    game = whole_round(2, hand, totals=before, barrel="lock")
    scoring, ending, _rest = closing_beats(game.view(PERSON), game.results[0])
    assert [totals_shown(scoring, progress) for progress in (0, 1)] == [list(before), after]
    assert (ending.event, ending.sound) == (moments.GameEnded((hand,)), sound)


@pytest.mark.parametrize(("players", "hand", "tricks"), [(2, 0, [2] * 5), (4, 3, [3] * 6)])
def test_a_pile_is_made_of_whole_tricks(players, hand, tricks):
    view = whole_round(players, hand).view(PERSON)
    found = places(laid_out(view.seating), at_rest(view), "high_first")
    poses = Counter(place.pose for place in found if place.slot[:2] == ("pile", view.declarer))
    assert list(poses.values()) == tricks


def test_in_a_review_the_last_cards_of_a_hand_stay_by_their_owner():
    game = whole_round(4, 3)
    layout = laid_out(game.rounds[0].seating, face_up=True)
    boxes = {place.slot: place.pose.box for place in places(layout, reviewed(game, 25), "high_first")}
    assert boxes["hand", 1, 0].centre[0] == pytest.approx(layout.chairs[1].plate.centre[0])
    assert boxes["hand", 3, 0].centre[0] == pytest.approx(layout.chairs[3].plate.centre[0])


@pytest.mark.parametrize(("players", "step"), [(2, 9), (4, 5)])
def test_a_marriages_card_is_played_before_its_trump_is_shown(players, step):
    played, declared, *_ = beats_of(whole_round(players, 1))[step]
    assert (spelled(played.arrangement.trick.cards), played.view.trump) == ("QC", None)
    assert declared.view.trump is Suit.CLUBS
