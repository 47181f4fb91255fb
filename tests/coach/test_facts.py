"""Each fact is checked against the real hands, by playing on in the engine wherever it promises something."""

from collections import defaultdict
from functools import cache
from random import Random
from typing import get_args

import pytest

from tests.games import played, random_positions
from thousand import bots
from thousand.coach import reasons
from thousand.coach.drawbacks import drawbacks
from thousand.coach.facts import facts
from thousand.engine import parse_move
from thousand.engine.cards import PACK, Card, Rank, Suit, parse_card
from thousand.engine.counts import count_needed
from thousand.engine.marriages import marriage_of, married_cards
from thousand.engine.moves import Bid, Give, Marry, Take
from thousand.engine.scoring import SittingOut, score_play

HANDS = ["KS QS AC JC TD QH JH", "JS TC KD QD AH TH KH"]
FOUR_NINES = {"hands": ["9S 9C 9D 9H AS TS KC", *HANDS], "talon": "QC AD JD"}
POOR_TALON = {"hands": ["QC AD JD 9H AS TS KC", *HANDS], "talon": "9S 9C 9D"}


def sensible_positions(seed, players):
    """Random play seldom makes a contract or keeps a marriage."""
    game, bot = next(random_positions(seed, players=players)), bots.create("normal", seed)
    while game.to_move is not None:
        yield game
        game = game.play(bot.choose(game.view(game.to_move)))


def positions():
    yield played("", FOUR_NINES, redeal_four_nines=True)
    yield played("bid 100, pass, pass", POOR_TALON, redeal_weak_talon=True)
    for seed in range(60):
        players = (3, 2, 3, 4)[seed % 4]
        yield from sensible_positions(seed, players)
        yield from (
            game for game in random_positions(seed + 100, players=players) if game.to_move is not None
        )


@cache
def stated():
    """By kind, the facts stated of the moves in about three thousand positions, at every table."""
    found, rng = defaultdict(list), Random(1)
    for game in positions():
        view, (*legal, last) = game.view(game.to_move), game.legal_moves()
        for move in [*rng.sample(legal, min(len(legal), 4)), last]:
            for fact in (*facts(view, move), *drawbacks(view, move)):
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


def out(now):
    """What the seat to move has not seen: the other hands and, at a table of two, what lies aside."""
    known = {*now.hands[now.turn], *now.played, *(now.discards if now.turn == now.declarer else ())}
    return [card for card in PACK if card not in known]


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
    counts = [contract * (each == seat) for each in now.seating.seats]
    doubling = now.doubling if seat == now.opener else None
    result = score_play(
        now.rules,
        now.standings,
        seat,
        contract,
        counts,
        [False] * len(counts),
        doubling,
        SittingOut.at(now.seating),
    )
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
    emptied = {card.suit for card in before} - {card.suit for card in kept}
    return married and fact.suit in emptied and Card(fact.suit, Rank.ACE) not in before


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
    if not (fact.may_be_trumped or always_wins(now, move)):
        return False
    return move.card == fact.card and not any(
        card.suit is fact.card.suit and card.points > fact.card.points for card in others(now)
    )


def draws_trumps(now, move, fact):
    drawn = [sum(card.suit is now.trump for card in end.tricks[-1].cards) for end in trick_ends(now, move)]
    return fact.card.suit is now.trump and always_wins(now, move) and min(drawn) > 1


def drives_out_ace(now, move, fact):
    ten_kept = Card(fact.suit, Rank.TEN) in now.play(move).hands[now.turn]
    return move.card.suit is fact.suit and ten_kept and Card(fact.suit, Rank.ACE) in out(now)


def makes_contract(now, move, fact):
    least = min(end.count(now.turn) for end in trick_ends(now, move))
    needed = count_needed(fact.contract, now.rules)
    return (
        now.turn == now.declarer and fact.contract == now.contract and now.count(now.turn) < needed <= least
    )


def beats_contract(now, move, fact):
    def most_for_declarer(end):
        hand = set(end.hands[now.declarer])
        pairs = [(s, 40 + 20 * s) for s in Suit if {Card(s, Rank.KING), Card(s, Rank.QUEEN)} <= hand]
        aces = 200 * (now.rules.ace_marriage and sum(card.rank is Rank.ACE for card in hand) == 4)
        cards = 120 - sum(map(end.points_won, now.seating.seats))
        return end.count(now.declarer) + cards + aces + sum(points for _, points in pairs)

    most = max(map(most_for_declarer, trick_ends(now, move)))
    return now.turn != now.declarer and always_wins(now, move) and most < fact.contract == now.contract


def wins_lead(now, move, fact):
    declaration = Marry(fact.marriage.cards[0])
    return all(end.turn == now.turn and declaration in moves(end) for end in trick_ends(now, move))


def trumps(now, move, fact):
    after = now.play(move)
    trick = after.trick if after.trick.cards else after.tricks[-1]
    void = all(card.suit is not fact.led for card in now.hands[now.turn])
    return (
        void and trick.cards[0].suit is fact.led and move.card.suit is now.trump and trick.winner == now.turn
    )


def feeds_defender(now, move, fact):
    [other] = {*now.seating.playing} - {now.turn, now.declarer}
    return fact.points == move.card.points and all(
        e.tricks[-1].winner == other for e in trick_ends(now, move)
    )


def keeps_marriage(now, move, fact):
    cheapest = min((other.card for other in moves(now)), key=lambda card: card.points)
    return set(fact.marriage.cards) <= set(now.play(move).hands[now.turn]) and cheapest in fact.marriage.cards


def cannot_win(now, move, fact):
    winners = {end.tricks[-1].winner for other in moves(now) for end in trick_ends(now, other)}
    return now.turn not in winners and move.card.points == min(other.card.points for other in moves(now))


def gone(now, move):
    return {*now.hands[now.turn]} - {*now.play(move).hands[now.turn]}


def is_highest(now, card):
    return not any(other.suit is card.suit and other.rank > card.rank for other in others(now))


def may_be_beaten(now, card):
    return any(other.suit is card.suit and other.rank > card.rank for other in out(now))


def wins_nothing(now, move):
    return not hasattr(move, "card") or all(
        end.tricks[-1].winner != now.turn for end in trick_ends(now, move)
    )


def cannot_be_ruled_out(now, marriage):
    return {*marriage.cards} <= {*out(now)}


def is_beaten_by_one_out(now, move, fact):
    return (
        fact.higher in out(now) and fact.higher.suit is fact.card.suit and fact.higher.rank > fact.card.rank
    )


def holds(now, marriage):
    return {*marriage.cards} <= {*now.hands[now.turn]}


def in_suit(cards, suit):
    return [card for card in cards if card.suit is suit]


def unguards(now, move, fact):
    kept = in_suit(now.play(move).hands[now.turn], fact.card.suit)
    above = [card for card in in_suit(out(now), fact.card.suit) if card.rank > fact.guarded.rank]
    return fact.guarded in kept and fact.higher in above and len(kept) - 1 < len(above)


def may_be_trumped(now, move, fact):
    lacking = [not in_suit(now.hands[seat], fact.card.suit) for seat in now.seating.opponents(now.turn)]
    return (
        any(lacking)
        and in_suit(out(now), now.play(move).trump)
        and fact.card.suit is not now.play(move).trump
    )


def wastes_trump(now, move, fact):
    suits = [now.trump, *(suit for suit in Suit if holds(now, marriage_of(Card(suit, Rank.KING))))]
    return fact.card.suit in suits and wins_nothing(now, move)


def scores_nothing(now, move, fact):
    counts, rival = [60] * now.seating.size, now.seating.after(now.turn)
    result = score_play(now.rules, now.standings, rival, 100, counts, [False] * len(counts))
    return result.points(now.turn) == 0


DRAWBACKS = {
    reasons.BreaksMarriage: lambda now, move, fact: (
        holds(now, fact.marriage) and fact.card in fact.marriage.cards and not isinstance(move, Marry)
    ),
    reasons.WastesHighest: lambda now, move, fact: is_highest(now, fact.card) and wins_nothing(now, move),
    reasons.WastesTrump: wastes_trump,
    reasons.WastesPoints: lambda now, move, fact: fact.card.points >= 10 and wins_nothing(now, move),
    reasons.ShortensSuit: lambda now, move, fact: len(in_suit(out(now), fact.card.suit)) <= 4,
    reasons.MayMarry: lambda now, move, fact: (
        isinstance(move, Give) and {*fact.marriage.cards} <= {fact.card, *others(now)}
    ),
    reasons.Unguards: unguards,
    reasons.MayBeTrumped: may_be_trumped,
    reasons.MayFall: is_beaten_by_one_out,
    reasons.FallsCheaply: lambda now, move, fact: (
        fact.card < fact.lesser < fact.higher
        and {fact.lesser, fact.higher} <= {*in_suit(out(now), fact.card.suit)}
    ),
    reasons.RisksOwnMarriage: lambda now, move, fact: (
        is_beaten_by_one_out(now, move, fact) and {*fact.marriage.cards} <= {*now.play(move).hands[now.turn]}
    ),
    reasons.RisksTheirMarriage: lambda now, move, fact: (
        is_beaten_by_one_out(now, move, fact) and cannot_be_ruled_out(now, fact.marriage)
    ),
    reasons.ExposesWinner: lambda now, move, fact: (
        is_highest(now, fact.winner)
        and fact.winner.suit is not now.play(move).trump
        and in_suit(out(now), now.play(move).trump)
    ),
    reasons.EndsOwnTrumps: lambda now, move, fact: (
        now.trump is fact.trump is not now.play(move).trump and in_suit(now.hands[now.turn], fact.trump)
    ),
    reasons.SpendsEntry: lambda now, move, fact: (
        is_highest(now, fact.card)
        and holds(now, fact.marriage)
        and may_be_beaten(now, fact.marriage.cards[0])
    ),
    reasons.GivesUpLength: lambda now, move, fact: len(in_suit(now.hands[now.turn], fact.card.suit)) >= 3,
    reasons.LosesEntry: lambda now, move, fact: (
        is_highest(now, fact.card) and wins_nothing(now, move) and holds(now, fact.marriage)
    ),
    reasons.MissesTen: lambda now, move, fact: (
        fact.card.rank is Rank.ACE and Card(fact.card.suit, Rank.TEN) in out(now)
    ),
    reasons.CashesEarly: lambda now, move, fact: is_highest(now, fact.card),
    reasons.LeavesLead: lambda now, move, fact: (
        wins_nothing(now, move) and cannot_be_ruled_out(now, fact.marriage)
    ),
    reasons.HandsOverContract: lambda now, move, fact: (
        not now.contract_made and now.play(move).contract_made and now.turn != now.declarer
    ),
    reasons.LeavesTrick: lambda now, move, fact: (
        wins_nothing(now, move) and min(end.tricks[-1].points for end in trick_ends(now, move)) >= fact.points
    ),
    reasons.Overtakes: lambda now, move, fact: (
        now.declarer not in (now.turn, now.trick.winner) and now.trick.beaten_by(fact.card)
    ),
}
CHECKS = {
    **DRAWBACKS,
    reasons.ShedsLosers: lambda now, move, fact: (
        not any(
            not may_be_beaten(now, card) or card in married_cards(now.hands[now.turn], now.rules)
            for card in gone(now, move)
        )
    ),
    reasons.CashesFirst: lambda now, move, fact: (
        always_wins(now, move) and holds(now, fact.marriage) and may_be_beaten(now, fact.marriage.cards[0])
    ),
    reasons.WinsGame: lambda now, move, fact: totals_if_made(now, now.turn, fact.contract)[now.turn] >= 1000,
    reasons.NothingToDefend: scores_nothing,
    reasons.NeverLed: lambda now, move, fact: not in_suit(others(now), fact.card.suit),
    reasons.GivesLeast: lambda now, move, fact: (
        move.card.points == min(card.points for card in now.hands[now.turn]) and may_be_beaten(now, move.card)
    ),
    reasons.EitherTalon: lambda now, move, fact: isinstance(move, Take),
    reasons.Hunts: lambda now, move, fact: (
        move.card.suit is fact.marriage.suit and cannot_be_ruled_out(now, fact.marriage)
    ),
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
    reasons.TakesTrick: lambda now, move, fact: always_wins(now, move),
    reasons.Trumps: trumps,
    reasons.FeedsDefender: feeds_defender,
    reasons.KeepsMarriage: keeps_marriage,
    reasons.CannotWin: cannot_win,
}


@pytest.mark.slow
def test_every_kind_of_fact_is_met_and_has_a_check():
    assert stated().keys() == CHECKS.keys() and DRAWBACKS.keys() == {*get_args(reasons.Drawback)}


@pytest.mark.parametrize("kind", CHECKS, ids=lambda kind: kind.__name__)
def test_a_fact_is_true_of_the_real_hands(kind):
    for now, move, fact in stated()[kind]:
        assert CHECKS[kind](now, move, fact), (now.hands, now.trick, move, fact)
        assert kind not in DRAWBACKS or fact.card in gone(now, move)


OPENED = "bid 100, pass, pass, give 9S 9C"


@pytest.mark.parametrize(
    ("before", "move", "expected"),
    [
        ("", "bid 100", reasons.OnlyMove()),
        ("bid 100, bid 160", "pass", None),
        (OPENED, "play AS", reasons.CashesFirst(parse_card("AS"), marriage_of(parse_card("KC")))),
        (OPENED, "play 9H", reasons.GivesLeast()),
        (OPENED, "play QH", None),
        (f"{OPENED}, play AS", "play 9S", reasons.CannotWin()),
        (f"{OPENED}, play 9H, play JH", "play TH", reasons.WinsLead(marriage_of(parse_card("KD")))),
    ],
)
def test_the_most_telling_fact_is_the_reason(before, move, expected):
    game = played(before)
    assert next(facts(game.view(game.to_move), parse_move(move)), None) == expected
