"""What an attentive player knows of the other hands: the suits they lack, and the marriages still to come."""

from thousand.engine.cards import Card, Rank, Suit
from thousand.engine.marriages import Marriage, marriages_in
from thousand.engine.tricks import playable
from thousand.engine.view import View


def suits_lacked(view: View, seat: int) -> list[Suit]:
    """The suits that a seat has shown it lacks: with any card of one, a card it played would be illegal."""
    answers = [
        (trick.first(number), card)
        for trick in (*view.tricks, view.trick)
        for number, (player, card) in enumerate(trick.plays)
        if number and player == seat
    ]
    return [
        suit
        for suit in Suit
        if any(
            all(card not in playable((card, Card(suit, rank)), so_far, view.rules) for rank in Rank)
            for so_far, card in answers
        )
    ]


def higher_out(view: View, card: Card) -> Card | None:
    """The highest card of its suit that an opponent may hold, if that beats it."""
    higher = [other for other in view.unseen if other.suit is card.suit and other > card]
    # At a table of two, the unseen cards of a suit that the opponent lacks lie aside, and are never played.
    return max(higher) if higher and may_be_led(view, card.suit) else None


def is_highest(view: View, card: Card) -> bool:
    return higher_out(view, card) is None


def may_be_led(view: View, suit: Suit) -> bool:
    """Whether any opponent may still hold a card of this suit."""
    is_out = any(card.suit is suit for card in view.unseen)
    return is_out and not all(suit in suits_lacked(view, seat) for seat in view.seating.opponents(view.seat))


def is_lacked(view: View, suit: Suit) -> bool:
    """Whether some opponent is sure to have no card of this suit."""
    opponents = view.seating.opponents(view.seat)
    too_few = sum(card.suit is suit for card in view.unseen) < len(opponents)
    return too_few or any(suit in suits_lacked(view, seat) for seat in opponents)


def possible_marriages(view: View) -> list[Marriage]:
    """The marriages that may still be in one hand, the seat's own included. The cheapest comes first."""
    found = {marriage for seat in view.seating.seats for marriage in _may_hold(view, seat)}
    return sorted(found, key=lambda marriage: marriage.points)


def rival_marriages(view: View, *seats: int) -> tuple[Marriage, ...]:
    """The marriages that the other side, or these seats of it, may still hold after this trick."""
    if not seats:
        seats = view.seating.opponents(view.seat) if view.declarer in (None, view.seat) else (view.declarer,)
    left = view.seating.tricks - len(view.tricks) - 1
    return tuple(each for seat in seats for each in _may_hold(view, seat) if len(each.cards) <= left)


def _may_hold(view: View, seat: int) -> list[Marriage]:
    if seat == view.seat and view.hand:
        return list(marriages_in(view.hand, view.rules))
    lacked = suits_lacked(view, seat)
    elsewhere = {gift for other, gift in enumerate(view.gifts) if other != seat}
    cards = [card for card in view.unseen if card.suit not in lacked and card not in elsewhere]
    return [each for each in marriages_in(cards, view.rules) if len(each.cards) <= view.hand_size(seat)]
