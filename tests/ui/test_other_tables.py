"""The person's choices, and a round's result, at the tables of two and four."""

from unittest.mock import Mock

import pytest

from tests.games import DEAL, TWO
from tests.ui.rounds import hold_at, next_move, seated_from, sit_down_to, whole_round
from thousand.engine import parse_move
from thousand.engine.cards import parse_card
from thousand.players import SOMEONE, seated
from thousand.ui.play.replay import Replay
from thousand.ui.robot import clicks_for
from thousand.ui.table.drafts import draft_for
from thousand.ui.table.driver import Turn
from thousand.ui.words.cast import Players
from thousand.ui.words.moves import concession_cost
from thousand.ui.words.scores import dealers_line

NAMES = ["You", "Ola", "Boris", "Mila"]
PLAYERS = Players(seated(SOMEONE, ["ola", "boris", "mila"]))


def drafted(game):
    """The person's draft, and the moves that it has made."""
    made = []
    return draft_for(Turn(game.view(0), lambda move: made.append(str(move))), Mock()), made


def buttons(draft):
    return {action.id: action for action in draft.prompt().aside}


def pick(draft, cards):
    for card in cards.split():
        draft.pick(parse_card(card))


def test_the_talon_on_the_left_is_the_first_and_lies_there(sit):
    person = sit()
    hold_at(person, whole_round(2, 0).rewound(2))
    left, right = person.controls["take:1"], person.controls["take:2"]
    assert (left.label, right.label) == ("The talon on the left", "The talon on the right")
    talons = [place for place in person.table.cards.places if place.slot[0] == "talon"]
    assert [left.box.holds(place.pose[:2]) for place in talons] == [True, True, False, False]
    assert [right.box.holds(place.pose[:2]) for place in talons] == [False, False, True, True]


def test_two_cards_are_laid_away_only_once_both_are_picked():
    draft, made = drafted(whole_round(2, 0).rewound(3))
    pick(draft, "AS 9H AS")
    assert buttons(draft) == {}
    pick(draft, "9C")
    assert list(buttons(draft)) == ["give"]
    buttons(draft)["give"].run()
    assert made == ["discard 9C 9H"]


def test_a_hinted_discard_is_one_click_away():
    draft, made = drafted(whole_round(2, 0).rewound(3))
    draft.suggest(parse_move("discard JS JH"))
    buttons(draft)["give"].run()
    assert made == ["discard JS JH"]


def test_a_bomb_is_on_offer_while_laying_away():
    draft, _made = drafted(seated_from(0, "bid 100, pass, take 1", TWO, 2, concede="bomb"))
    assert list(buttons(draft)) == ["concede"]


def test_the_gifts_can_be_swapped():
    draft, made = drafted(whole_round(4, 0).rewound(3))
    pick(draft, "9H JD")
    buttons(draft)["swap"].run()
    buttons(draft)["give"].run()
    assert made == ["give JD 9H"]


@pytest.mark.parametrize(
    ("hand", "auction", "left", "right"),
    [
        (0, "bid 100, pass, pass", 1, 2),
        (1, "bid 100, bid 105, pass, pass", 1, 3),
        (2, "bid 100, pass, bid 105, pass", 2, 3),
    ],
)
def test_a_gift_at_four_goes_to_the_one_who_is_named_under_it(sit, hand, auction, left, right):
    person = sit()
    hold_at(person, seated_from(hand, auction, DEAL, 4))
    before = person.words()
    person.clicks("card:9S", "card:JD")
    gifts = [place for place in person.table.cards.places if place.slot[0] == "gift"]
    assert [str(place.face) for place in sorted(gifts, key=lambda place: place.pose.x)] == ["9S", "JD"]
    assert f"{NAMES[left]} {NAMES[right]}" in before
    person.click("give")
    given = {seat: str(card) for seat, card in enumerate(person.game.rounds[0].gifts) if card}
    assert given == {left: "9S", right: "JD"}


@pytest.mark.parametrize(
    ("hand", "offices"),
    [
        (0, ["Your contract", "", "", "Sits out"]),
        (1, ["", "", "Sits out", "Declarer"]),
        (2, ["", "Sits out", "Declarer", ""]),
        (3, ["You sit out", "Declarer", "", ""]),
    ],
)
def test_each_seat_of_four_shows_its_own_total_and_part_in_the_round(sit, hand, offices):
    person, totals = sit(), (10, 20, 30, 40)
    hold_at(person, whole_round(4, hand, totals=totals).rewound(4))
    seats = [person.table.controls.all[f"seat:{seat}"] for seat in range(4)]
    assert [(seat.label, seat.value) for seat in seats] == [
        (name, f"{total}\n{office}".strip())
        for name, total, office in zip(NAMES, totals, offices, strict=True)
    ]


@pytest.mark.parametrize(
    ("players", "hand", "drawn", "sums"),
    [
        (
            2,
            1,
            "You Ola 10 20 1 +60 62, rounded 70 +100 118 covers 100 120",
            "You 10 → 70 Cards 60 With the last trick: 9♠ J♦ 9♣ 9♥ 2 62, rounded +60 Ola 20 → 120 Cards 58",
        ),
        (
            4,
            1,
            "+65 64, rounded 75 +25 24, rounded 45 +5 Points in the talon: 5 35 +100 132 covers 100 140",
            "Ola 20 → 45 Cards 24 24, rounded +25 Boris 30 → 35 Points in the talon: 5 +5 Mila 40 → 140",
        ),
    ],
)
def test_the_result_gives_each_seat_its_own_change(sit, monkeypatch, players, hand, drawn, sums):
    person = sit()
    game = whole_round(players, hand, totals=(10, 20, 30, 40)[:players], dealer_scores="cards")
    sit_down_to(person, monkeypatch, game, len(game.rounds[0].moves) - 2)
    person.wait_for_turn()
    person.clicks(*clicks_for(next_move(person, game), person.game.view(0)))
    person.wait_for(lambda: person.scene == "RoundResult")
    assert drawn in " ".join(person.words().split())
    person.click("sums")
    assert sums in person.words()


@pytest.mark.parametrize(
    ("hand", "totals", "note"),
    [
        (3, None, "You sit out, and the talon gives you nothing\n9♠ J♦ Q♥ Aces in the talon: 0"),
        (0, None, "Mila sits out, and gains nothing\n9♠ J♦ Q♥ Aces in the talon: 0"),
        (1, (0, 0, 880, 0), "Boris sits out, and gains nothing\n9♠ J♦ Q♥ Nothing from the talon"),
    ],
)
def test_the_result_says_why_the_dealer_of_four_gains_nothing(hand, totals, note):
    game = whole_round(4, hand, totals=totals)
    assert dealers_line(game.rounds[-1], game.results[-1], PLAYERS) == note


def test_a_gift_that_is_dragged_to_one_side_goes_to_the_opponent_there():
    draft, made = drafted(whole_round(4, 0).rewound(3))
    draft.pick(parse_card("9H"), towards=2)
    draft.pick(parse_card("JD"), towards=1)
    buttons(draft)["give"].run()
    assert made == ["give JD 9H"]


def test_a_write_off_says_what_the_opponents_and_the_dealer_would_gain():
    two = seated_from(0, "bid 100, pass, take 1", TWO, 2, concede="write_off")
    assert concession_cost(two.view(0)).endswith("You lose nothing.\nYour opponent scores +60.")
    four = seated_from(0, "bid 100, pass, pass", DEAL, 4, concede="write_off", dealer_scores="cards")
    assert concession_cost(four.view(0)).endswith(
        "Each opponent scores +60.\nThe dealer still scores 5 from the talon."
    )


@pytest.mark.parametrize(
    ("players", "hand", "step", "words"),
    [
        (2, 1, 2, "Next move · Ola chooses a talon."),
        (2, 0, 3, "Next move · You lay away 9♣ and 9♥."),
        (4, 1, 3, "Next move · Mila gives 9♥ and J♦."),
        (4, 3, 5, "Next move · Boris plays the A♣."),
        (4, 3, 28, "The round is over"),
    ],
)
def test_a_review_names_the_next_move_and_whose_it_is(players, hand, step, words):
    replay = Replay(whole_round(players, hand), PLAYERS, 0, Mock())
    replay.show(step)
    assert replay.coaching().prompt.title == words


@pytest.mark.parametrize(
    ("players", "hand", "step", "contract", "count"),
    [(2, 1, 10, "Ola plays for 100", "88 / 100"), (4, 1, 11, "Mila plays for 100", "76 / 100")],
)
def test_the_table_shows_the_contract_and_the_declarers_count(sit, players, hand, step, contract, count):
    person = sit()
    hold_at(person, whole_round(players, hand).rewound(step))
    assert contract in person.words() and count in person.words()
