"""The keys that move through the person's hand, or move a card within it."""

from thousand.engine.cards import Card
from thousand.ui.intents import Intent, Key, RankKey
from thousand.ui.table.cards.table_cards import TableCards, card_id
from thousand.ui.widgets.controls import Controls

_STEPS: dict[Intent, int] = {Key.LEFT: -1, Key.RIGHT: 1}
_SUIT_STEPS: dict[Intent, int] = {Key.PREVIOUS_SUIT: -1, Key.NEXT_SUIT: 1}
_SHIFTS: dict[Intent, int] = {Key.SHIFT_LEFT: -1, Key.SHIFT_RIGHT: 1}


def handled_in_the_hand(intent: Intent, cards: TableCards, controls: Controls, *, by_ear: bool) -> bool:
    """Returns whether the key was one of these. By eye, Up and Down also lead to the buttons."""
    hand = [card for card in cards.hand if card_id(card) in controls.all]
    focus = controls.focus
    focused = next((card for card in hand if focus and focus.id == card_id(card)), None)
    if not hand:
        return False
    if isinstance(intent, RankKey):
        target = _next_of_rank(hand, focused, intent)
    elif intent in _SUIT_STEPS:
        target = _first_of_next_suit(hand, focused, _SUIT_STEPS[intent])
    elif intent in (Key.FIRST, Key.LAST):
        target = hand[0 if intent is Key.FIRST else -1]
    elif focused and intent in _STEPS:
        target = hand[max(0, min(hand.index(focused) + _STEPS[intent], len(hand) - 1))]
    elif focused and intent in _SHIFTS:
        cards.move_in_hand(focused, hand.index(focused) + _SHIFTS[intent])
        target = focused
    elif focused and by_ear and intent in (Key.UP, Key.DOWN):
        target = focused
    else:
        return False
    if target:
        controls.aim_at(card_id(target))
    return True


def _next_of_rank(hand: list[Card], focused: Card | None, key: RankKey) -> Card | None:
    """Pressed again, it goes on to the next card of that rank."""
    start = hand.index(focused) + 1 if focused else 0
    return next((card for card in (*hand[start:], *hand[:start]) if card.rank is key.rank), None)


def _first_of_next_suit(hand: list[Card], focused: Card | None, step: int) -> Card:
    suits = list(dict.fromkeys(card.suit for card in hand))
    suit = suits[(suits.index(focused.suit) + step) % len(suits)] if focused else suits[min(step, 0)]
    return next(card for card in hand if card.suit is suit)
