"""The declarer's choices between the auction and the first lead."""

from itertools import combinations, permutations

from thousand.engine.board import Board, Ending, Phase
from thousand.engine.cards import Card, Cards, card_points, nines
from thousand.engine.marriages import limit
from thousand.engine.moves import Concede, Contract, Discard, Give, Marry, Move, Play, Redeal
from thousand.engine.rules import Rules
from thousand.engine.seats import Seat, Seating

WEAK_TALON = 4


def legal_gifts(board: Board, hand: Cards, talon: Cards) -> list[Move]:
    """Every way to give or lay away two cards, and whatever the rules allow in place of that."""
    moves: list[Move]
    if board.seating.talons > 1:
        moves = [Discard(frozenset(cards)) for cards in combinations(hand, 2)]
    else:
        moves = [Give(left, right) for left, right in permutations(hand, 2)]
    if board.may_concede(board.turn):
        moves.append(Concede())
    if redeal_ground(board.rules, talon):
        moves.append(Redeal())
    return moves


def redeal_ground(rules: Rules, talon: Cards) -> Ending | None:
    """Why this talon lets the declarer call a redeal, if it does."""
    if rules.seating(0).talons > 1:
        return None
    if rules.redeal_weak_talon and card_points(talon) < WEAK_TALON:
        return Ending.WEAK_TALON
    if rules.redeal_talon_nines and nines(talon) >= 2:
        return Ending.TALON_NINES
    return None


def parting(first: Card, second: Card, seating: Seating) -> Give | Discard:
    """The move by which the declarer parts with these two cards at this table."""
    return Discard(frozenset((first, second))) if seating.talons > 1 else Give(first, second)


def parted_with(gift: Give | Discard) -> Cards:
    return (min(gift.cards), max(gift.cards)) if isinstance(gift, Discard) else (gift.left, gift.right)


def kept(hand: Cards, gift: Give | Discard) -> Cards:
    gone = parted_with(gift)
    return tuple(card for card in hand if card not in gone)


def received(gift: Give, declarer: Seat, seating: Seating) -> tuple[Card | None, ...]:
    """The card that each seat gets."""
    given = dict(zip(seating.opponents(declarer), (gift.left, gift.right), strict=True))
    return tuple(map(given.get, seating.seats))


def phase_after_gift(rules: Rules) -> Phase:
    return Phase.NAMING if rules.raise_after_talon else Phase.PLAY


def legal_contracts(board: Board, hand: Cards) -> list[Move]:
    # The bid stands even when the marriage that allowed it has been given away.
    highest = max(board.bid, limit(hand, board.rules))
    return [Contract(amount) for amount in range(board.bid, highest + 1, board.rules.bid_step)]


def cards_of(move: Move) -> Cards:
    """The cards that a move plays, gives or lays away."""
    if isinstance(move, Give | Discard):
        return parted_with(move)
    return (move.card,) if isinstance(move, Play | Marry) else ()
