import pytest

from tests.games import NINES, played, then
from thousand.engine import parse_move
from thousand.engine.sheet import score_sheet


@pytest.mark.parametrize("seat", [-1, 3, None, True, 1.0, "0"])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(ValueError, match="is not a seat"):
        played().view(seat)


def test_a_redeal_is_not_a_round():
    game = played("redeal", NINES, preset="polish")
    assert (game.round_number, game.rounds_scored) == (1, 0)
    game = then(game.deal(game.rounds[0].deal), "bid 100, pass, pass, concede")
    assert (game.round_number, game.rounds_scored) == (1, 1)
    game = game.deal(game.rounds[0].deal)
    assert (game.round_number, game.rounds_scored) == (2, 1)
    firsts = [line.split()[:2] for line in score_sheet(game).splitlines()[2:]]
    assert firsts == [["redeal"], ["1", "seat"], ["Round", "2"]]


def test_a_forced_move_is_no_choice():
    assert not played().view(0).has_choice
    assert [played("bid 100").view(seat).has_choice for seat in range(3)] == [False, True, False]


@pytest.mark.parametrize("naming", [False, True])
def test_the_view_after_a_gift_is_the_one_that_giving_leads_to(naming):
    game, gift = played("bid 100, bid 105, pass, pass", raise_after_talon=naming), parse_move("give 9D JH")
    assert game.view(1).after_gift(gift) == game.play(gift).view(1)
