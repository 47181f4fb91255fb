"""One round with its secrets, and what each move does to it."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Self

from thousand.engine import auction, talon
from thousand.engine.board import DARK_BID, Board, Call, Declaration, Ending, Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.deal import Deal
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import (
    Bid,
    Concede,
    Contract,
    Dark,
    Discard,
    Give,
    Look,
    Marry,
    Move,
    Pass,
    Play,
    Redeal,
    Take,
)
from thousand.engine.refusals import refusal
from thousand.engine.rules import Rules
from thousand.engine.seats import Seat
from thousand.engine.standing import Standing
from thousand.engine.view import View

_PUBLIC = tuple(field.name for field in fields(Board))
_public_values = attrgetter(*_PUBLIC)


@dataclass(frozen=True, kw_only=True)
class Round(Board):
    deal: Deal
    hands: tuple[Cards, ...]
    gifts: tuple[Card | None, ...]  # by the seat that received it
    discards: Cards = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def start(
        cls, rules: Rules, standings: tuple[Standing, ...], dealer: Seat, deal: Deal, number: int = 1
    ) -> Self:
        seating = rules.seating(dealer)
        dealt = cls(
            number=number,
            rules=rules,
            standings=standings,
            dealer=dealer,
            phase=Phase.AUCTION,
            turn=seating.opener,
            trick=Trick(seating.clockwise_from(seating.opener)),
            deal=deal,
            hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
            gifts=(None,) * seating.size,
        )
        if outright := auction.outright_declarer(dealt):
            return dealt._won_by(*outright)
        return dealt._with(phase=Phase.DARK_CHOICE) if auction.offers_dark(dealt) else dealt

    @property
    def talon(self) -> Cards:
        """The talon that the declarer took; empty until one is taken."""
        if self.taken is None:
            return ()
        end = self.taken * self.seating.talon_size
        return tuple(sorted(self.deal.talon[end - self.seating.talon_size : end]))

    def view(self, seat: Seat) -> View:
        if seat not in self.seating.seats or isinstance(seat, bool | float):
            raise ValueError(f"{seat!r} is not a seat: they are from 0 to {self.seating.size - 1}")
        declares = seat == self.declarer
        seen = object.__new__(View)  # skips `__init__` for speed, as `_with` does
        vars(seen).update(
            zip(_PUBLIC, _public_values(self), strict=True),
            seat=seat,
            hand=() if seat == self.blind else self.hands[seat],
            talon=self.talon if declares or self.talon_shown else (),
            gifts=tuple(card if declares or to == seat else None for to, card in enumerate(self.gifts)),
            discards=self.discards if declares else (),
        )
        return seen

    def play(self, move: Move) -> Self:
        view = self.view(self.turn)
        if move not in view.legal_moves():
            raise refusal(view, move)
        return self._after(move, view)._with(moves=(*self.moves, move))

    def restarted(self) -> Self:
        return self.start(self.rules, self.standings, self.dealer, self.deal, self.number)

    def choices(self, seat: Seat) -> Iterator[tuple[Self, Move]]:
        """Each position in which this seat had a choice, with the move that it made."""
        position = self.restarted()
        for move in self.moves:
            if position.turn == seat and position.view(seat).has_choice:
                yield position, move
            position = position.play(move)

    def decisions(self, seat: Seat) -> list[int]:
        """The indices of the moves at which this seat had a choice."""
        return [len(position.moves) for position, _ in self.choices(seat)]

    def undoable(self, seat: Seat) -> list[int]:
        """The decisions that may be taken back. The dark choice is final: cards cannot be unseen."""
        return list(self._undoable(seat))

    def may_undo(self, seat: Seat) -> bool:
        """Whether any decision may be taken back. The round is replayed only as far as the first."""
        return next(self._undoable(seat), None) is not None

    def _undoable(self, seat: Seat) -> Iterator[int]:
        return (len(at.moves) for at, _ in self.choices(seat) if at.phase is not Phase.DARK_CHOICE)

    def _with(self, **changes: object) -> Self:
        """A faster `dataclasses.replace`. The real one took nearly half the time of replaying a record."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def _after(self, move: Move, view: View) -> Self:
        match move:
            case Bid(amount):
                return self._call(amount)
            case Pass():
                return self._call(None)
            case Look():
                return self._with(phase=Phase.AUCTION)
            case Dark():
                return self._with(phase=Phase.AUCTION, went_dark=True)._call(DARK_BID)
            case Take(number):
                return self._take(number)
            case Give():
                return self._give(move)
            case Discard():
                return self._discard(move)
            case Contract(amount):
                return self._with(contract=amount, phase=Phase.PLAY)
            case Play(card):
                return self._lay(card)
            case Marry(card):
                return self._declare(card)._lay(card)
            case Concede():
                return self._with(phase=Phase.OVER, ending=Ending.CONCEDED)
            case Redeal():
                return self._with(phase=Phase.OVER, ending=view.redeal_ground())

    def _call(self, amount: int | None) -> Self:
        called = self._with(calls=(*self.calls, Call(self.turn, amount)), bid=amount or self.bid)
        in_turn = (*self.seating.opponents(self.turn), self.turn)
        bidders = [seat for seat in in_turn if not called.has_passed(seat)]
        if len(bidders) == 1:
            return called._won_by(bidders[0], called.bid)
        return called._with(turn=bidders[0])

    def _won_by(self, declarer: Seat, bid: int) -> Self:
        lead = Trick(self.seating.clockwise_from(declarer))
        won = self._with(
            phase=Phase.TAKING, turn=declarer, declarer=declarer, bid=bid, contract=bid, trick=lead
        )
        return won if self.seating.talons > 1 else won._take(1)

    def _take(self, number: int) -> Self:
        taken = self._with(phase=Phase.GIVING, taken=number)
        return taken._with(hands=self._hands_with(tuple(sorted(self.hands[self.turn] + taken.talon))))

    def _give(self, gift: Give) -> Self:
        gifts = talon.received(gift, self.turn, self.seating)
        hands = tuple(
            tuple(sorted((*hand, card))) if card else talon.kept(hand, gift)
            for hand, card in zip(self.hands, gifts, strict=True)
        )
        return self._with(phase=talon.phase_after_gift(self.rules), hands=hands, gifts=gifts)

    def _discard(self, move: Discard) -> Self:
        return self._with(
            phase=talon.phase_after_gift(self.rules),
            hands=self._hands_with(talon.kept(self.hands[self.turn], move)),
            discards=talon.parted_with(move),
        )

    def _declare(self, card: Card) -> Self:
        marriage = marriage_of(card)
        return self._with(
            declarations=(*self.declarations, Declaration(self.turn, marriage)),
            trick=Trick(self.trick.seats, trump=self.trump if marriage.suit is None else marriage.suit),
        )

    def _lay(self, card: Card) -> Self:
        hand = self.hands[self.turn]
        place = hand.index(card)
        hands = self._hands_with(hand[:place] + hand[place + 1 :])
        trick = Trick(self.trick.seats, (*self.trick.cards, card), self.trump)
        if not trick.complete:
            return self._with(hands=hands, trick=trick, turn=trick.seats[len(trick.cards)])
        lead = Trick(self.seating.clockwise_from(trick.winner), (), self.trump)
        won = self._with(hands=hands, tricks=(*self.tricks, trick), trick=lead)
        if any(hands):
            return won._with(turn=trick.winner)
        other = sorted(set(self.deal.talon).difference(self.talon))
        return won._with(phase=Phase.OVER, ending=Ending.PLAYED, spare=(*other, *self.discards))

    def _hands_with(self, hand: Cards) -> tuple[Cards, ...]:
        """All the hands, with that of the seat to move replaced by this one."""
        return *self.hands[: self.turn], hand, *self.hands[self.turn + 1 :]
