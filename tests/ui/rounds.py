"""Two whole rounds that were counted by hand, to be played from any seat."""

from tests.games import DEAL, TWO, record
from thousand.engine import Game
from thousand.storage.match import Match
from thousand.ui.shell import to

# The opener declares clubs and counts 72 + 60. The second hand declares spades and counts 24 + 40,
# and the third counts 24. It serves at three and at four.
USUAL_ROUND = (
    "bid 100, pass, pass, give 9H JD, marry QC, play AC, play TC, marry KS, play JS, play TS, "
    "play AS, play QS, play JD, play AD, play 9D, play QD, play KC, play JC, play KD, "
    "play 9S, play 9H, play KH, play 9C, play JH, play TH, play QH, play TD, play AH",
    DEAL,
)
# The opener declares clubs and counts 58 + 60. The other takes 60, and with the last trick 2 more.
TWO_ROUND = (
    "bid 100, pass, take 2, discard 9C 9H, play AS, play QS, play TS, play KS, marry QC, play AC, "
    "play AH, play JH, play TH, play QH, play KH, play JS, play JC, play TC, play AD, play 9D, "
    "play KC, play QD, play KD, play TD",
    TWO,
)
# Every size of table, with each hand that the person may hold at it.
SEATINGS = [(players, hand) for players in (2, 3, 4) for hand in range(players)]


def seated_from(hand, moves, deal, players, totals=None, **rules):
    """The person holds this hand of the deal, counted from the opener's. At four, hand 3 is the dealer's."""
    hands = [*deal["hands"], ""][:players]
    turned = {**deal, "hands": hands[hand:] + hands[:hand]}
    dealer = (-hand - 1) % players
    written = record(moves, turned, totals or (0,) * players, dealer, players=players, **rules)
    return Game.from_record({**written, "format": 3})


def whole_round(players, hand, **rules):
    return seated_from(hand, *(TWO_ROUND if players == 2 else USUAL_ROUND), players, **rules)


# The person's contract is made, and they lead to the seventh trick.
SAFE = whole_round(3, 0).rewound(22)


def positions(game):
    """Of its latest round, from the deal on."""
    found = [game.rewound(0)]
    for move in game.rounds[-1].moves:
        found.append(found[-1].play(move))
    return found


def sit_down_to(person, monkeypatch, game, step=0):
    """After so many moves of its round. The opponents will make the rest of their moves in it."""
    monkeypatch.setattr("thousand.ui.play.turns.move_for", lambda *_: next_move(person, game))
    person.app.go(to.PlayMatch(Match.from_record(game.rewound(step).to_record())))
    person.tick()


def next_move(person, game):
    return game.rounds[-1].moves[len(person.game.rounds[-1].moves)]


def hold_at(person, game):
    """Sit down to a position in which the opponents think for ever."""
    person.thinker.stalled = True
    person.app.go(to.PlayMatch(Match.from_record(game.to_record())))
    person.tick()
    person.wait_for(lambda: not person.table.driver.stage.busy)
    person.tick()
