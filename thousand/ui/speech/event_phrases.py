"""The spoken sentences for each event at the table."""

from thousand.engine import events
from thousand.engine.board import OPENING_BID
from thousand.engine.cards import Card
from thousand.engine.view import View
from thousand.ui.speech.position_phrases import call_made, listed
from thousand.ui.speech.pronunciation import rank_aloud
from thousand.ui.words.cast import Players
from thousand.ui.words.events import announcement
from thousand.ui.words.language import _
from thousand.ui.words.names import card_name


def happening(event: events.Event, view: View, players: Players, language: str) -> list[str]:
    """The table's own announcement, except where a listener needs more than it says."""
    title, note = announcement(event, view, players)
    match event:
        case events.Dealt(dealer) if dealer == view.seating.sits_out:
            return [players.either(dealer, _("You deal, and sit out."), _("{name} deals, and sits out."))]
        case events.Dealt(dealer):
            return [players.either(dealer, _("You deal."), _("{name} deals."))]
        case events.Called(call) if call == (view.seat, OPENING_BID):
            return [_("You open at {amount}, as you must.").format(amount=OPENING_BID)]
        case events.Called(call):
            return [call_made(call, players)]
        case events.CardPlayed(seat, card):
            earlier = [other for other in view.trick.cards if other != card]
            follows = earlier and all(other.suit is card.suit for other in earlier)  # no need to say the suit
            return [
                f"{players.name(seat)}: {rank_aloud(card.rank, language) if follows else card_name(card)}"
            ]
        case events.TrickWon(trick):
            return [
                players.either(
                    trick.winner, _("You take {points}."), _("{name} takes {points}."), points=trick.points
                )
            ]
        case events.Declared((_seat, marriage)) if marriage.suit is not None:  # its card has just been said
            return [
                _("A marriage, {points}. Trump: {suit}.").format(
                    points=marriage.points, suit=marriage.suit.symbol
                )
            ]
        case events.TalonTaken(talon=cards) if cards:
            note_lists_the_cards = card_name(cards[0]) in note
            return [f"{title}: {listed(cards)}", "" if note_lists_the_cards else note]
        case events.CardsGiven(declarer, gifts) if declarer == view.seat:
            return [_gift(seat, card, players) for seat, card in enumerate(gifts) if card]
        case events.CardsGiven(declarer) if not title:
            return [_("{name} gives each opponent a card.").format(name=players.name(declarer))]
        case events.CardsLaidAway(cards=cards) if cards:
            return [_("You laid away {cards}").format(cards=listed(cards))]
        case events.SpareWon(cards=cards):
            return [f"{title}: {listed(cards)}", note]
    return [title, note]


def _gift(seat: int, card: Card, players: Players) -> str:
    return _("{name} gets the {card}.").format(name=players.name(seat), card=card_name(card))


def decided(*, made: bool) -> str:
    return _("The contract is made.") if made else _("The contract can no longer be made.")
