import pickle

import pytest

from tests.games import DEAL, played, record
from thousand.engine import Game, IllegalMove, RecordError, parse_move
from thousand.engine.errors import Cause, Location
from thousand.engine.rules import FORMAT_1_SWITCHES


@pytest.mark.parametrize(
    "typed", ["play th", "PLAY 10H", "  play   ♥10 ", "play 10♡", "play 10♥\ufe0f", "ｐｌａｙ　１０Ｈ"]
)
def test_a_move_as_people_type_it_is_the_same_move(typed):
    assert str(parse_move(typed)) == "play TH"


def test_a_cyrillic_rank_is_not_guessed_at():
    with pytest.raises(RecordError, match="not Latin"):
        parse_move("play Т♥")


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (
            "bid 100, bid 165",
            "round 1, move 2: 'bid 165' is illegal: seat 1 may only pass or bid 105 to 160 in steps of 5",
        ),
        (
            "bid 100, pass, pass, give 9H AH",
            "round 1, move 4: 'give 9H AH' is illegal: seat 0 does not hold AH",
        ),
        (
            "bid 100, pass, pass, give 9H JD, play AS, play AC",
            "move 6: 'play AC' is illegal: seat 1 must follow suit",
        ),
    ],
)
def test_an_illegal_move_is_named_with_its_cause(moves, message):
    with pytest.raises(RecordError) as refusal:
        played(moves)
    assert str(refusal.value).endswith(message)


def test_play_refuses_an_illegal_move_and_leaves_the_game_as_it_was():
    game = played()
    with pytest.raises(IllegalMove, match="'pass' is illegal: seat 0 may only bid 100"):
        game.play(parse_move("pass"))
    assert game.play(parse_move("bid 100")) != game == played()


def test_a_written_record_names_every_switch_of_format_1():
    assert played(preset="polish").to_record()["rules"].keys() == {"preset", *FORMAT_1_SWITCHES}


def test_unknown_top_level_keys_are_ignored():
    assert Game.from_record(record() | {"weather": "fine"}) == played()


def test_true_is_not_a_seat():
    with pytest.raises(RecordError, match=r"start\.dealer: True is not one of"):
        played(dealer=True)


def test_more_than_5000_rounds_are_refused_before_any_is_read():
    with pytest.raises(RecordError, match="limit of 5,000"):
        Game.from_record(record() | {"rounds": [DEAL] * 5001})


def test_a_value_in_needless_quotes_is_named_as_that():
    with pytest.raises(RecordError, match=r"rules\.bolts: write true without quotes"):
        played(bolts="True")


def test_a_refusal_carries_its_place_and_cause_to_another_process():
    with pytest.raises(RecordError, match="is illegal") as refused:
        played("bid 100, bid 995")
    error = pickle.loads(pickle.dumps(refused.value))
    assert (error.cause, error.place, error.subject) == (Cause.ILLEGAL_MOVE, Location(1, 2), "bid 995")
    assert str(error) == str(refused.value)


def test_an_error_may_be_made_from_text_alone():
    error = RecordError("text")
    assert (str(error), error.cause, error.place) == ("text", Cause.OTHER, Location())
