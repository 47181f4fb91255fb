"""One round with its secrets, and what each move does to it."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Self

from thousand.engine import auction, talon
from thousand.engine.board import DARK_BID, TRICKS, Board, Call, Declaration, Ending, Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.deal import Deal
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Bid, Concede, Contract, Dark, Give, Look, Marry, Move, Pass, Play, Redeal
from thousand.engine.refusals import refusal
from thousand.engine.rules import Rules
from thousand.engine.seats import SEATS, clockwise_from, left_of
from thousand.engine.standing import Standing
from thousand.engine.view import View

_PUBLIC = tuple(field.name for field in fields(Board))
_public_values = attrgetter(*_PUBLIC)


@dataclass(frozen=True, kw_only=True)
class Round(Board):
    deal: Deal
    hands: tuple[Cards, ...]
    gifts: tuple[Card | None, ...] = (None, None, None)  # by the seat that received it
    moves: tuple[Move, ...] = ()

    @classmethod
    def start(
        cls, rules: Rules, standings: tuple[Standing, ...], dealer: int, deal: Deal, number: int = 1
    ) -> Self:
        dealt = cls(
            number=number,
            rules=rules,
            standings=standings,
            dealer=dealer,
            phase=Phase.AUCTION,
            turn=left_of(dealer),
            trick=Trick(left_of(dealer)),
            deal=deal,
            hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
        )
        if outright := auction.outright_declarer(dealt):
            return dealt._take_talon(*outright)
        return dealt._with(phase=Phase.DARK_CHOICE) if auction.offers_dark(dealt) else dealt

    def view(self, seat: int) -> View:
        if seat not in SEATS or isinstance(seat, bool | float):
            raise ValueError(f"{seat!r} is not a seat: the seats are 0, 1 and 2")
        declares = seat == self.declarer
        seen = object.__new__(View)  # as in `_with`
        vars(seen).update(
            zip(_PUBLIC, _public_values(self), strict=True),
            seat=seat,
            hand=() if seat == self.blind else self.hands[seat],
            talon=tuple(sorted(self.deal.talon)) if declares or self.talon_shown else (),
            gifts=tuple(card if declares or to == seat else None for to, card in enumerate(self.gifts)),
        )
        return seen

    def play(self, move: Move) -> Self:
        view = self.view(self.turn)
        if move not in view.legal_moves():
            raise refusal(view, move)
        return self._after(move, view)._with(moves=(*self.moves, move))

    def restarted(self) -> Self:
        return self.start(self.rules, self.standings, self.dealer, self.deal, self.number)

    def choices(self, seat: int) -> Iterator[tuple[Self, Move]]:
        """Each position in which this seat had a choice, with the move that it made."""
        position = self.restarted()
        for move in self.moves:
            if position.turn == seat and position.view(seat).has_choice:
                yield position, move
            position = position.play(move)

    def decisions(self, seat: int) -> list[int]:
        """The indices of the moves at which this seat had a choice."""
        return [len(position.moves) for position, _ in self.choices(seat)]

    def undoable(self, seat: int) -> list[int]:
        """The decisions that may be taken back. The dark choice is final: cards cannot be unseen."""
        return list(self._undoable(seat))

    def may_undo(self, seat: int) -> bool:
        """It replays the round only as far as the first such decision."""
        return next(self._undoable(seat), None) is not None

    def _undoable(self, seat: int) -> Iterator[int]:
        return (len(at.moves) for at, _ in self.choices(seat) if at.phase is not Phase.DARK_CHOICE)

    def _with(self, **changes: object) -> Self:
        """As `dataclasses.replace`, which would be nearly half the time of replaying a record."""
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
            case Give():
                return self._give(move)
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
        bidders = [seat for seat in clockwise_from(left_of(self.turn)) if not called.has_passed(seat)]
        if len(bidders) == 1:
            return called._take_talon(bidders[0], called.bid)
        return called._with(turn=bidders[0])

    def _take_talon(self, declarer: int, bid: int) -> Self:
        return self._with(
            phase=Phase.GIVING,
            turn=declarer,
            declarer=declarer,
            bid=bid,
            contract=bid,
            trick=Trick(declarer),
            hands=self._hands_after(gained={declarer: self.deal.talon}),
        )

    def _give(self, gift: Give) -> Self:
        gifts = talon.received(gift, self.turn)
        gained: dict[int, Cards] = {to: (card,) for to, card in enumerate(gifts) if card}
        hands = self._hands_after(lost=(gift.left, gift.right), gained=gained)
        return self._with(phase=talon.phase_after_gift(self.rules), hands=hands, gifts=gifts)

    def _declare(self, card: Card) -> Self:
        marriage = marriage_of(card)
        return self._with(
            declarations=(*self.declarations, Declaration(self.turn, marriage)),
            trick=Trick(self.turn, trump=self.trump if marriage.suit is None else marriage.suit),
        )

    def _lay(self, card: Card) -> Self:
        hand, place = self.hands[self.turn], self.hands[self.turn].index(card)
        hands = (*self.hands[: self.turn], hand[:place] + hand[place + 1 :], *self.hands[self.turn + 1 :])
        trick = Trick(self.trick.leader, (*self.trick.cards, card), self.trump)
        if len(trick.cards) < len(SEATS):
            return self._with(hands=hands, trick=trick, turn=left_of(self.turn))
        won = self._with(hands=hands, tricks=(*self.tricks, trick), trick=Trick(trick.winner, (), self.trump))
        if len(won.tricks) == TRICKS:
            return won._with(phase=Phase.OVER, ending=Ending.PLAYED)
        return won._with(turn=trick.winner)

    def _hands_after(self, *, gained: dict[int, Cards], lost: Cards = ()) -> tuple[Cards, ...]:
        return tuple(
            tuple(sorted([card for card in hand if card not in lost] + list(gained.get(seat, ()))))
            for seat, hand in enumerate(self.hands)
        )
