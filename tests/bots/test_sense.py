"""Positions in which a card player would wince at anything else."""

from random import Random

import pytest

from tests.games import played
from thousand import bots
from thousand.bots.heuristics.memory import Memory
from thousand.engine.cards import PACK, parse_cards

EVERY_LEVEL = pytest.mark.parametrize("level", bots.LEVELS)
ABOVE_EASY = pytest.mark.parametrize("level", bots.LEVELS[1:])
EVERY_TABLE = pytest.mark.parametrize("players", [2, 3, 4])
TAKEN = "bid 100, pass, pass"


def deal(first, second="", third="", talon=""):
    """These hands, each filled up from the rest of the pack."""
    named = [parse_cards(text) for text in (first, second, third, talon)]
    rest = [card for card in PACK if not any(card in cards for cards in named)]
    *hands, talon = (
        " ".join(map(str, [*cards, *(rest.pop() for _ in range(size - len(cards)))]))
        for cards, size in zip(named, (7, 7, 7, 3), strict=True)
    )
    return {"hands": hands, "talon": talon}


def choice(level, game):
    return str(bots.create(level, 1, effort=0.5).choose(game.view(game.to_move)))


@EVERY_LEVEL
@pytest.mark.parametrize(
    ("hand", "talon", "preset", "kept"),
    [
        ("TS KS QS AC QC AD KD", "QD 9S TC", "classic", "KS QS KD QD AC AD"),
        ("KS QS JS AC KC QC QD", "AD KH TH", "classic", "KS QS KC QC AC AD"),
        ("KS QS QC TD QD JD KH", "QH JS KD", "polish", "KD QD KH QH"),
    ],
)
def test_it_gives_away_no_ace_and_neither_of_its_two_best_marriages(level, hand, talon, preset, kept):
    verb, *gifts = choice(level, played(TAKEN, deal(hand, talon=talon), preset=preset)).split()
    assert (verb, set(gifts) & set(kept.split())) == ("give", set())


@EVERY_LEVEL
def test_it_throws_no_ace_on_the_declarers_trick(level):
    cards = deal("AS 9S AC KC QC 9C 9H", "KD QD JD AH TH KH QH", "TS KS TC JC AD TD 9D", "QS JH JS")
    game = played(
        "bid 100, bid 225, pass, pass, give JS QS, play AH, play JS, play 9H, play JH, play 9D", cards
    )
    assert choice(level, game) not in ("play AS", "play AC")


@EVERY_LEVEL
def test_it_does_not_feed_the_declarers_ace_a_ten(level):
    game = played(f"{TAKEN}, give 9H JH, play AS", deal("AS KS AC AD AH 9H JH", "TS 9S TC 9C TD 9D QH"))
    assert choice(level, game) == "play 9S"


@ABOVE_EASY
def test_it_takes_the_trick_to_declare_its_marriage(level):
    cards = deal("9S KS QS AC TC 9D JD", "AS JS KH QH 9C JC QD", talon="9H JH TH")
    assert choice(level, played(f"{TAKEN}, give 9D JD, play 9S", cards)) == "play AS"


@EVERY_LEVEL
def test_it_passes_with_nothing(level):
    assert choice(level, played("bid 100", deal("", "9S JS 9C QC JD 9H KH"))) == "pass"


@EVERY_LEVEL
def test_it_does_not_outbid_a_rival_only_to_write_the_round_off(level):
    cards = deal("AS TS TD KD QD AH 9H", "KS QS KC QC 9C KH JH")
    assert choice(level, played("bid 100, bid 105, pass, bid 150", cards, preset="russian")) == "pass"


@EVERY_LEVEL
def test_it_bombs_a_hopeless_hand_and_plays_a_good_one(level):
    hopeless, good = deal("9S JS 9C JC 9D QD JH", talon="QS KC JD"), deal("AS TS AC AD AH KH QH")
    assert choice(level, played(TAKEN, hopeless, preset="polish")) == "concede"
    assert choice(level, played(TAKEN, good, preset="polish")).startswith("give")


@EVERY_LEVEL
def test_it_calls_the_redeal_on_four_nines(level):
    assert choice(level, played("", deal("9S 9C 9D 9H JS JC QD"), preset="russian")) == "redeal"


@EVERY_LEVEL
def test_on_the_barrel_it_names_a_contract_that_wins(level):
    cards = deal("AS TS AC KD QD 9H JH", talon="AD JS 9C")
    game = played(f"{TAKEN}, give 9H JH", cards, totals=(880, 0, 0), preset="russian")
    assert int(choice(level, game).split()[1]) >= 120


@EVERY_LEVEL
def test_it_leaves_room_in_the_contract_for_a_trick_that_it_must_lose(level):
    cards = deal("KH AD KD QD 9D AC JS", talon="TD JD 9S")
    # The nine of spades may lose to an ace and a ten, which leaves 179.
    assert int(choice(level, played(f"{TAKEN}, give JS KH", cards, preset="russian")).split()[1]) < 180


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_it_raises_the_contract_for_both_of_two_safe_marriages(level):
    cards = deal("AC KC QC JC AS KS QS", talon="AH JH AD")
    assert int(choice(level, played(f"{TAKEN}, give JH JC", cards, preset="polish")).split()[1]) > 160


@ABOVE_EASY
def test_it_bids_to_stop_a_rival_who_would_win(level):
    cards = deal("AH TH KH QH AD TD JD", "AS KS QS AC JC 9D 9H")

    def call(rivals_total):
        game = played("bid 100, bid 110, pass, bid 120", cards, totals=(rivals_total, 0, 0), preset="russian")
        return choice(level, game).split()[0]

    assert (call(0), call(880)) == ("pass", "bid")


def test_a_forgetful_player_still_remembers_its_own_cards():
    moves = f"{TAKEN}, give 9H JD, play AS, play QS, play JS, play AD, play 9D, play JD"
    view = played(moves).view(0)
    assert set(Memory.of(view, 0, Random(0)).outstanding) - set(view.unseen) == set(parse_cards("QS JS"))
