"""The spoken sentences for how things stand: the hand, the trick, the contract and the scores."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from thousand.coach.tracking import suits_lacked
from thousand.engine.board import Board, Call, Phase, Trick
from thousand.engine.cards import Card, Rank, Suit
from thousand.engine.marriages import SUIT_MARRIAGES, Marriage, marriages_in
from thousand.engine.outlook import points_left
from thousand.engine.rules import Rules
from thousand.engine.scoring import Result
from thousand.engine.standing import Standing
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.speech.pronunciation import rank_aloud
from thousand.ui.table.cards.own_order import SPOKEN_ORDER
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import card_name, marriage_name, number, points_text, signed
from thousand.ui.words.scores import mark, standing_note


def listed(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def by_suit(cards: Iterable[Card], language: str) -> str:
    """Such as "spades: ace, nine. hearts: king". The order is always that of the keys 1 to 4."""
    held = sorted(cards, key=SPOKEN_ORDER.index)
    suits = groupby(held, lambda card: card.suit)
    return ". ".join(
        f"{suit.symbol}: {', '.join(rank_aloud(card.rank, language) for card in some)}"
        for suit, some in suits
    )


def hand(cards: Iterable[Card], view: View, language: str, *, with_marriages: bool) -> list[str]:
    if view.seat == view.seating.sits_out:
        return [_("You have no cards in this round.")]
    if not (held := tuple(cards)):
        return [_("Your cards lie face down.") if view.blind == view.seat else _("You have no cards left.")]
    told = _("Your hand: {cards}.").format(cards=by_suit(held, language))
    return [told, *marriages_held(marriages_in(held, view.rules) if with_marriages else ())]


def marriages_held(marriages: Sequence[Marriage]) -> list[str]:
    sentence = ngettext("Marriage: {marriages}.", "Marriages: {marriages}.", len(marriages))
    return [sentence.format(marriages=", ".join(map(marriage_name, marriages)))] if marriages else []


def marked(tags: Mapping[Card, str]) -> list[str]:
    """Reads the tags that are shown above the cards."""
    cards = ", ".join(f"{card_name(card)}: {tag}" for card, tag in tags.items())
    return [_("Card by card: {cards}.").format(cards=cards)] if cards else []


def one_suit(cards: Iterable[Card], suit: Suit, language: str) -> str:
    held = by_suit((card for card in cards if card.suit is suit), language)
    return held or _("You have no {suit}.").format(suit=suit.symbol)


def talon(view: View) -> str:
    if view.talon:
        return _("In the talon: {cards}.").format(cards=listed(view.talon))
    return _("The talon has not been shown.")


def auction(board: Board, players: Players) -> list[str]:
    return [call_made(call, players) for call in board.calls]


def trick(played: Trick | None, players: Players) -> list[str]:
    if not (played and played.cards):
        return [_("No card lies on the table.")]
    told = [card_played(seat, card, players, leads=seat == played.leader) for seat, card in played.plays]
    if played.complete:
        taken = players.either(played.winner, _("You take the trick"), _("{name} takes the trick"))
        return [*told, f"{taken}, {points_text(played.points)}"]
    if len(played.cards) > 1:
        told.append(_("Winning so far: {card}.").format(card=card_name(played.best)))
    return told


def last_trick(board: Board, players: Players) -> list[str]:
    if not board.tricks:
        return [_("No trick has been played.")]
    return [_("The last trick"), *trick(board.tricks[-1], players)]


def contract(board: Board, players: Players, *, with_count: bool) -> Iterator[str]:
    if board.declarer is None:
        bids = [call for call in board.calls if call.amount]
        yield _("The auction is still open.")
        # Every pass, and of the bids only the highest.
        yield from (call_made(call, players) for call in board.calls if not call.amount or call == bids[-1])
        return
    sentences = _("You play for {amount}"), _("{name} plays for {amount}")
    yield players.either(board.declarer, *sentences, amount=board.contract)
    if board.doubled:
        yield _("It counts double.")
    if board.played and with_count:
        yield _("Taken so far: {points}.").format(points=points_text(board.count(board.declarer)))
    if board.contract_made and board.declarer == PERSON and board.phase is Phase.PLAY and with_count:
        yield _("Still in play: {points}.").format(points=points_text(points_left(board)))
    if board.trump is None:
        yield _("There is no trump.")
    else:
        yield _("Trump: {suit}.").format(suit=board.trump.symbol)


def standing(seat: int, held: Standing, board: Board, players: Players) -> str:
    note = standing_note(held, board.rules, bidding=board.declarer is None)
    return ", ".join(filter(None, [f"{players.name(seat)}: {number(held.total)}", note]))


def takings(seat: int, board: Board, players: Players, *, with_count: bool) -> str:
    won = board.tricks_won(seat)
    tricks = ngettext("{count} trick", "{count} tricks", won).format(count=won)
    told = f"{players.name(seat)}: {tricks}"
    return f"{told}, {points_text(board.count(seat))}" if with_count else told


def changes(result: Result, rules: Rules, players: Players) -> Iterator[str]:
    """What a round did to each player's total."""
    for seat, after in enumerate(result.standings):
        told = _("{name}: {change}, total {total}").format(
            name=players.name(seat), change=signed(result.change(seat)), total=number(after.total)
        )
        has_tries_to_come = after.on_barrel(rules) and not result.winners
        note = standing_note(after, rules) if has_tries_to_come else mark(result.entries[seat])
        yield ", ".join(filter(None, [told, note]))


def whose_turn(board: Board, players: Players) -> str:
    if board.phase is Phase.OVER:
        return _("The round is over")
    return players.either(board.turn, _("Your turn"), _("{name} is to move."))


def values(language: str) -> list[str]:
    ranks = (f"{rank_aloud(rank, language)}: {points_text(rank.points)}" for rank in reversed(Rank))
    marriages = ", ".join(map(marriage_name, SUIT_MARRIAGES))
    return [", ".join(ranks), f"{_('Marriages')}: {marriages}"]


def cards_out(view: View, players: Players, language: str) -> Iterator[str]:
    if view.unseen:
        yield _("Still out: {cards}").format(cards=by_suit(view.unseen, language))
    for seat in view.seating.opponents(view.seat):
        if suits := " ".join(suit.symbol for suit in suits_lacked(view, seat)):
            yield _("{name}: no {suits}").format(name=players.name(seat), suits=suits)


def call_made(call: Call, players: Players) -> str:
    if call.amount:
        return players.either(
            call.seat, _("You bid {amount}."), _("{name} bids {amount}."), amount=call.amount
        )
    return players.either(call.seat, _("You pass."), _("{name} passes."))


def card_played(seat: int, card: Card, players: Players, *, leads: bool) -> str:
    if leads:
        sentences = _("You lead the {card}."), _("{name} leads the {card}.")
    else:
        sentences = _("You play the {card}."), _("{name} plays the {card}.")
    return players.either(seat, *sentences, card=card_name(card))
