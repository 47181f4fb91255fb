from random import Random

import pytest

from tests.games import then
from thousand.bots.config import STYLES, Config
from thousand.bots.levels import configured
from thousand.engine import Game
from thousand.engine.deal import Deal
from thousand.engine.moves import Bid
from thousand.engine.rules import Rules


# Hard bids by the same search as the expert.
@pytest.mark.parametrize(("level", "deals"), [("easy", 100), ("normal", 100), ("expert", 12)])
@pytest.mark.slow
def test_the_bolder_the_style_the_more_hands_it_bids(level, deals):
    rng = Random(0)
    views = [then(Game(Rules(), 2).deal(Deal.shuffled(rng)), "bid 100, pass").view(2) for _ in range(deals)]

    def bids(style):
        bot = configured(level, Config(effort=0.05, style=style), 1)
        return sum(isinstance(bot.choose(view), Bid) for view in views)

    careful, even, bold = map(bids, STYLES)
    assert careful <= even <= bold and careful < bold
