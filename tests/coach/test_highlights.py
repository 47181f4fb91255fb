import pytest

from tests.games import played
from tests.storage.days import finished
from thousand.coach.highlights import Highlight, Kind, highlight

TAKEN = "bid 100, pass, pass, give 9S 9H"


def test_a_contract_is_its_declarers_feat_or_else_that_of_a_defender_who_won_a_trick():
    overs = [
        finished(played(moves), seed=0).rounds[-1]
        for moves in (TAKEN, "bid 100, pass, pass, give AS AD, play 9H")
    ]
    assert [over.contract_made for over in overs] == [True, False]
    assert highlight(overs[0], 0) == Highlight(Kind.CONTRACT_MADE, 100)
    assert highlight(overs[1], 2) == Highlight(Kind.CONTRACT_BEATEN, 100)


@pytest.mark.parametrize("seat", range(3))
def test_a_conceded_round_is_nobodys(seat):
    assert highlight(played("bid 100, pass, pass, concede", preset="polish").rounds[-1], seat) is None
