"""Which card to lead, and which to put on another's lead."""

from thousand.bots.heuristics.certainty import sure_line
from thousand.bots.heuristics.hands import in_suit, is_married
from thousand.bots.heuristics.memory import Memory
from thousand.engine.cards import Card, Cards, Rank
from thousand.engine.counts import makes_contract
from thousand.engine.marriages import marriage_of, marriages_in
from thousand.engine.moves import Marry, Move, Play, Redeal
from thousand.engine.view import View

GUARD_VALUE = 9.5  # the last small card beside a ten is kept almost as dearly as the ten


def play(view: View, memory: Memory) -> Move:
    legal = view.legal_moves()
    if Redeal() in legal:
        return Redeal()
    if view.trick.cards:
        return Play(_follow(view, memory, tuple(move.card for move in legal if isinstance(move, Play))))
    if view.seat == view.declarer and not view.contract_made:
        points, lead = sure_line(view)
        if lead and makes_contract(view.count(view.seat) + points, view.contract, view.rules):
            return lead
    card = _lead(view, memory, tuple(move.card for move in legal if isinstance(move, Marry)))
    return Marry(card) if Marry(card) in legal else Play(card)


def _lead(view: View, memory: Memory, declarable: Cards) -> Card:
    masters = [card for card in view.hand if memory.is_master(card)]
    trumps_out = memory.left_in(view.trump)
    safe = [card for card in masters if card.suit is view.trump or not trumps_out]
    if declarable:
        return _towards_marriage(view, safe, declarable)
    if masters:
        # Trumps first while the others have any; then the longest suit, whose small cards may come good.
        return max(
            safe or masters,
            key=lambda card: ((card.suit is view.trump) == bool(trumps_out), _length(card, view), card.rank),
        )
    return min(view.hand, key=lambda card: _keep_value(card, view, memory) - 2 * _length(card, view))


def _towards_marriage(view: View, safe: list[Card], declarable: Cards) -> Card:
    """Cash the sure winners first, since a declaration usually loses the lead."""
    if keeps_lead := [card for card in declarable if card in safe]:
        return max(keeps_lead, key=lambda card: card.rank)
    best = max(declarable, key=lambda card: (marriage_of(card).points, -card.rank))
    entries_needed = len(marriages_in(view.hand, view.rules)) - 1
    if len(safe) > entries_needed:
        return max(safe, key=lambda card: (card.suit is not best.suit, card.rank))
    return best


def _follow(view: View, memory: Memory, allowed: Cards) -> Card:
    trick = view.trick
    last = view.seat == trick.seats[-1]
    winners = [card for card in allowed if trick.beaten_by(card)]
    ruffing = allowed[0].suit is not trick.cards[0].suit
    sure = [card for card in winners if last or ruffing or memory.is_master(card)]

    def is_weak_ten(card: Card) -> bool:
        return card.rank is Rank.TEN and not memory.is_master(card)

    if sure:
        cheapest = min(
            sure, key=lambda card: (not (last and is_weak_ten(card)), _keep_value(card, view, memory))
        )
        if not is_married(cheapest, view.hand) or trick.points >= 20:
            return cheapest
    bare_tens = [card for card in allowed if is_weak_ten(card) and _length(card, view) == 1]
    if bare_tens and last and view.declarer not in (view.seat, trick.winner):
        return bare_tens[0]  # better to the other defender now than to the declarer later
    return min(allowed, key=lambda card: _keep_value(card, view, memory))


def _keep_value(card: Card, view: View, memory: Memory) -> float:
    """How much it hurts to lose this card."""
    ten = Card(card.suit, Rank.TEN)
    guards_ten = card != ten and ten in view.hand and _length(card, view) == 2 and not memory.is_master(ten)
    # A marriage is worth keeping only with an entry, a card that wins the lead. So is its only entry.
    entries = [c for c in view.hand if memory.is_master(c) and not is_married(c, view.hand)]
    hopeful = bool(entries) or len(view.tricks) < 4
    only_entry = entries == [card] and bool(marriages_in(view.hand, view.rules))
    value: float = card.points
    if card.suit is view.trump:
        value += 5
    if memory.is_master(card):
        value += 4
    if only_entry:
        value += 8
    if is_married(card, view.hand):
        value += 4
        if hopeful:
            value += marriage_of(card).points / 8
    return max(value, GUARD_VALUE) if guards_ten else value


def _length(card: Card, view: View) -> int:
    return len(in_suit(view.hand, card.suit))
