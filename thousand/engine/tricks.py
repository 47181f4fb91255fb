"""Which cards may be played to a trick, and why the others may not."""

from collections.abc import Iterator
from enum import Enum

from thousand.engine.board import Board, Ending, Trick
from thousand.engine.cards import Card, Cards, Rank, nines
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Marry, Move, Play, Redeal
from thousand.engine.rules import Rules


class Duty(Enum):
    FOLLOW = "must follow suit"
    TRUMP = "must play a trump"
    BEAT = "must beat the trick"


def playable(hand: Cards, trick: Trick, rules: Rules) -> Cards:
    return min((cards for _, cards in _duties(hand, trick, rules)), key=len, default=hand)


def broken_duty(card: Card, hand: Cards, trick: Trick, rules: Rules) -> Duty | None:
    """The first duty that playing this card would break."""
    return next((duty for duty, cards in _duties(hand, trick, rules) if card not in cards), None)


def may_declare(rules: Rules, tricks_played: int) -> bool:
    return rules.first_trick_marriage or tricks_played > 0


def redeal_ground(board: Board, hand: Cards, gift: Card | None) -> Ending | None:
    """Whether the card given has made four nines, for a defender who has yet to play."""
    if board.rules.redeal_given_nine and not board.tricks and gift and gift.rank is Rank.NINE:
        return Ending.GIVEN_NINE if nines(hand) == 4 else None
    return None


def legal_plays(board: Board, hand: Cards, gift: Card | None) -> list[Move]:
    moves: list[Move] = [Play(card) for card in playable(hand, board.trick, board.rules)]
    if not board.trick.cards and may_declare(board.rules, len(board.tricks)):
        moves += (Marry(card) for marriage in marriages_in(hand, board.rules) for card in marriage.cards)
    if redeal_ground(board, hand, gift):
        moves.append(Redeal())
    return moves


def _duties(hand: Cards, trick: Trick, rules: Rules) -> Iterator[tuple[Duty, Cards]]:
    """Each duty that binds this hand, with the cards that meet it and the duties before it."""
    if not trick.cards:
        return
    allowed = hand
    if following := tuple(card for card in hand if card.suit is trick.cards[0].suit):
        allowed = following
        yield Duty.FOLLOW, allowed
    elif rules.must_trump and (trumps := tuple(card for card in hand if card.suit is trick.trump)):
        allowed = trumps
        yield Duty.TRUMP, allowed
    if rules.must_beat and (beating := tuple(filter(trick.beaten_by, allowed))):
        yield Duty.BEAT, beating
