"""Each fact is checked against the real hands, by playing on in the engine wherever it promises something."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

from tests.games import played, random_positions
from thousand import bots
from thousand.coach import reasons
from thousand.coach.facts import facts, plain_reason
from thousand.engine import parse_move
from thousand.engine.cards import Card, Rank, Suit, parse_card
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Bid, Marry
from thousand.engine.scoring import score_play

HANDS = ["KS QS AC JC TD QH JH", "JS TC KD QD AH TH KH"]
FOUR_NINES = {"hands": ["9S 9C 9D 9H AS TS KC", *HANDS], "talon": "QC AD JD"}
POOR_TALON = {"hands": ["QC AD JD 9H AS TS KC", *HANDS], "talon": "9S 9C 9D"}


def sensible_positions(seed):
    """Random play seldom makes a contract or keeps a marriage."""
    game, bot = next(random_positions(seed)), bots.create("normal", seed)
    while game.to_move is not None:
        yield game
        game = game.play(bot.choose(game.view(game.to_move)))


def positions():
    yield played("", FOUR_NINES, redeal_four_nines=True)
    yield played("bid 100, pass, pass", POOR_TALON, redeal_weak_talon=True)
    for seed in range(60):
        yield from sensible_positions(seed)
        yield from (game for game in random_positions(seed + 100) if game.to_move is not None)


@cache
def stated():
    """By kind, the facts stated of the moves in about three thousand positions."""
    found, rng = defaultdict(list), Random(1)
    for game in positions():
        view, (*legal, last) = game.view(game.to_move), game.legal_moves()
        for move in [*rng.sample(legal, min(len(legal), 4)), last]:
            for fact in facts(view, move):
                found[type(fact)].append((game.rounds[-1], move, fact))
    return found


def moves(now):
    return [move for move in now.view(now.turn).legal_moves() if str(move) != "redeal"]


def trick_ends(now, move):
    """Every way in which the real hands can finish the trick after this move."""
    after = now.play(move)
    if not after.trick.cards:
        return [after]
    return [end for reply in moves(after) for end in trick_ends(after, reply)]


def others(now):
    return [card for seat, hand in enumerate(now.hands) if seat != now.turn for card in hand]


def always_wins(now, move):
    return all(end.tricks[-1].winner == now.turn for end in trick_ends(now, move))


def only_move(now, move, fact):
    return moves(now) == [move]


def at_limit(now, move, fact):
    hand = " ".join(map(str, now.hands[now.turn]))
    pairs = sum(points for s, points in zip("SCDH", (40, 60, 80, 100), strict=True) if f"Q{s} K{s}" in hand)
    most = 120 + pairs + 200 * (now.rules.ace_marriage and hand.count("A") == 4)
    return fact.limit == most and not any(isinstance(other, Bid) for other in moves(now))


def free_redeal(now, move, fact):
    return now.play(move).ending is fact.ground and fact.ground.is_redeal


def totals_if_made(now, seat, contract):
    counts = [contract * (each == seat) for each in range(3)]
    doubling = now.doubling if seat == now.opener else None
    result = score_play(now.rules, now.standings, seat, contract, counts, [False] * 3, doubling)
    return [standing.total for standing in result.standings]


def blocks_win(now, move, fact):
    [rival] = [call.seat for call in now.calls if call.amount == now.bid]
    allowed = fact.contract == now.bid or (now.rules.raise_after_talon and now.bid < fact.contract <= 120)
    return rival != now.turn and allowed and totals_if_made(now, rival, fact.contract)[rival] >= 1000


def reaches_barrel(now, move, fact):
    amounts = (move.amount, move.amount + now.rules.bid_step)
    totals = {totals_if_made(now, now.turn, amount)[now.turn] for amount in amounts}
    return now.standings[now.turn].total < 880 and totals == {880}


def empties_suit(now, move, fact):
    before, kept = now.hands[now.turn], now.play(move).hands[now.turn]
    married = any({Card(suit, Rank.KING), Card(suit, Rank.QUEEN)} <= set(kept) for suit in Suit)
    return married and fact.suit in {card.suit for card in before} - {card.suit for card in kept}


def declares(now, move, fact):
    after = now.play(move)
    trump = now.trump if fact.marriage.suit is None else fact.marriage.suit
    return after.count(now.turn) - now.count(now.turn) == fact.marriage.points and after.trump is trump


def wins_the_rest(now, move, fact):
    hands = {end.hands: end for end in trick_ends(now, move)}.values()
    return always_wins(now, move) and all(
        end.to_move is None or any(wins_the_rest(end, lead, fact) for lead in reversed(moves(end)))
        for end in list(hands)[:2]  # every defence would take too long
    )


def highest_left(now, move, fact):
    return move.card == fact.card and not any(
        card.suit is fact.card.suit and card.points > fact.card.points for card in others(now)
    )


def draws_trumps(now, move, fact):
    drawn = [sum(card.suit is now.trump for card in end.tricks[-1].cards) for end in trick_ends(now, move)]
    return fact.card.suit is now.trump and always_wins(now, move) and min(drawn) > 1


def drives_out_ace(now, move, fact):
    ten_kept = Card(fact.suit, Rank.TEN) in now.play(move).hands[now.turn]
    return move.card.suit is fact.suit and ten_kept and Card(fact.suit, Rank.ACE) in others(now)


def makes_contract(now, move, fact):
    least = min(end.count(now.turn) for end in trick_ends(now, move))
    return now.turn == now.declarer and now.count(now.turn) < fact.contract == now.contract <= least


def beats_contract(now, move, fact):
    def most_for_declarer(end):
        hand = set(end.hands[now.declarer])
        pairs = [(s, 40 + 20 * s) for s in Suit if {Card(s, Rank.KING), Card(s, Rank.QUEEN)} <= hand]
        aces = 200 * (now.rules.ace_marriage and sum(card.rank is Rank.ACE for card in hand) == 4)
        cards = sum(card.points for held in end.hands for card in held)
        return end.count(now.declarer) + cards + aces + sum(points for _, points in pairs)

    most = max(map(most_for_declarer, trick_ends(now, move)))
    return now.turn != now.declarer and always_wins(now, move) and most < fact.contract == now.contract


def wins_lead(now, move, fact):
    declaration = Marry(fact.marriage.cards[0])
    return all(end.turn == now.turn and declaration in moves(end) for end in trick_ends(now, move))


def takes_trick(now, move, fact):
    gains = [end.count(now.turn) - now.count(now.turn) for end in trick_ends(now, move)]
    return always_wins(now, move) and min(gains) >= fact.points


def trumps(now, move, fact):
    after = now.play(move)
    trick = after.trick if after.trick.cards else after.tricks[-1]
    void = all(card.suit is not fact.led for card in now.hands[now.turn])
    return (
        void and trick.cards[0].suit is fact.led and move.card.suit is now.trump and trick.winner == now.turn
    )


def feeds_defender(now, move, fact):
    [other] = {0, 1, 2} - {now.turn, now.declarer}
    return fact.points == move.card.points and all(
        e.tricks[-1].winner == other for e in trick_ends(now, move)
    )


def keeps_marriage(now, move, fact):
    cheapest = min((other.card for other in moves(now)), key=lambda card: card.points)
    return set(fact.marriage.cards) <= set(now.play(move).hands[now.turn]) and cheapest in fact.marriage.cards


def cannot_win(now, move, fact):
    winners = {end.tricks[-1].winner for other in moves(now) for end in trick_ends(now, other)}
    return now.turn not in winners and move.card.points == min(other.card.points for other in moves(now))


CHECKS = {
    reasons.OnlyMove: only_move,
    reasons.AtLimit: at_limit,
    reasons.FreeRedeal: free_redeal,
    reasons.BlocksWin: blocks_win,
    reasons.ReachesBarrel: reaches_barrel,
    reasons.EmptiesSuit: empties_suit,
    reasons.Declares: declares,
    reasons.WinsTheRest: wins_the_rest,
    reasons.DrawsTrumps: draws_trumps,
    reasons.HighestLeft: highest_left,
    reasons.DrivesOutAce: drives_out_ace,
    reasons.MakesContract: makes_contract,
    reasons.BeatsContract: beats_contract,
    reasons.WinsLead: wins_lead,
    reasons.TakesTrick: takes_trick,
    reasons.Trumps: trumps,
    reasons.FeedsDefender: feeds_defender,
    reasons.KeepsMarriage: keeps_marriage,
    reasons.CannotWin: cannot_win,
}


def test_every_kind_of_fact_is_met_and_has_a_check():
    assert stated().keys() == CHECKS.keys()


@pytest.mark.parametrize("kind", CHECKS, ids=lambda kind: kind.__name__)
def test_a_fact_is_true_of_the_real_hands(kind):
    for now, move, fact in stated()[kind]:
        assert CHECKS[kind](now, move, fact), (now.hands, now.trick, move, fact)


OPENED = "bid 100, pass, pass, give 9S 9C"


@pytest.mark.parametrize(
    ("before", "move", "expected"),
    [
        ("", "bid 100", reasons.OnlyMove()),
        ("bid 100, bid 160", "pass", None),
        (OPENED, "play AS", reasons.HighestLeft(parse_card("AS"))),
        (OPENED, "play 9H", None),
        (f"{OPENED}, play AS", "play 9S", reasons.CannotWin()),
        (f"{OPENED}, play 9H, play JH", "play TH", reasons.WinsLead(marriage_of(parse_card("KD")))),
    ],
)
def test_the_most_telling_fact_is_the_reason(before, move, expected):
    game = played(before)
    assert plain_reason(game.view(game.to_move), parse_move(move)) == expected
