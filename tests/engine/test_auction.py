from tests.games import DEAL, NINES, legal, played, then
from thousand.engine.board import Phase


def bids(game):
    return sorted(int(move.split()[1]) for move in legal(game) if move.startswith("bid"))


def test_player_left_of_the_dealer_must_open_at_100():
    game = played(dealer=0)
    assert (game.to_move, legal(game)) == (1, {"bid 100"})


def test_limit_is_120_plus_the_marriages_in_hand():
    assert bids(played("bid 100, bid 105, pass")) == list(range(110, 181, 5))


def test_a_pass_is_final():
    assert played("bid 100, pass, bid 105, bid 110").to_move == 2


def test_second_pass_ends_the_auction():
    view = played("bid 100, bid 110, pass, pass").view(1)
    assert (view.phase, view.declarer, view.contract, len(view.hand)) == (Phase.GIVING, 1, 110, 10)


def test_below_minus_120_a_player_may_only_pass():
    assert legal(played("bid 100", totals=(0, -125, 0))) == {"pass"}
    assert "bid 105" in legal(played("bid 100", totals=(0, -120, 0)))


def test_player_on_the_barrel_declares_120_with_no_auction():
    view = played(totals=(0, 880, 880)).view(0)
    assert (view.declarer, view.contract, view.calls) == (1, 120, ())


def test_four_nines_allow_a_redeal_only_at_the_first_turn():
    assert "redeal" in legal(played("", NINES, redeal_four_nines=True))
    assert "redeal" not in legal(played("bid 100, bid 105, pass", NINES, redeal_four_nines=True))


def test_after_a_redeal_the_same_dealer_deals_again():
    game = played("redeal", NINES, redeal_four_nines=True)
    assert game.deal(game.rounds[0].deal).view(0).dealer == 2


def test_after_a_concession_the_deal_moves_on():
    game = played("bid 100, pass, pass, concede", concede="bomb")
    assert game.deal(game.rounds[0].deal).view(0).dealer == 0


def test_hidden_talon_is_seen_only_by_a_declarer_at_100():
    game = played("bid 100, pass, pass", hide_talon_at_100=True)
    assert [len(game.view(seat).talon) for seat in range(3)] == [3, 0, 0]
    assert len(played("bid 100, bid 105, pass, pass", hide_talon_at_100=True).view(0).talon) == 3


def test_contract_is_limited_by_the_eight_cards_kept():
    game = played("bid 100, pass, pass", DEAL, raise_after_talon=True)
    assert max(legal(then(game, "give 9H JD"))) == "contract 180"
    assert max(legal(then(game, "give 9H KC"))) == "contract 120"


def test_bid_stands_when_its_marriage_is_given_away():
    game = played("bid 100, bid 105, pass, bid 150, pass, give KC QC", raise_after_talon=True)
    assert legal(game) == {"contract 150"}
