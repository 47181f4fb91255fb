"""One round with its secrets, and what each move does to it."""

from dataclasses import dataclass, fields, replace
from typing import Self

from thousand.engine import auction
from thousand.engine.board import TRICKS, Board, Call, Declaration, Ending, Phase, Trick
from thousand.engine.cards import Card, Cards
from thousand.engine.deal import Deal
from thousand.engine.errors import IllegalMove
from thousand.engine.marriages import marriage_of
from thousand.engine.moves import Bid, Concede, Contract, Give, Marry, Move, Pass, Play, Redeal
from thousand.engine.refusals import explain_refusal
from thousand.engine.rules import Rules
from thousand.engine.seats import SEATS, clockwise_from, left_of, right_of
from thousand.engine.standing import BARREL_CONTRACT, Standing
from thousand.engine.view import View

_PUBLIC = tuple(field.name for field in fields(Board))


@dataclass(frozen=True, kw_only=True)
class Round(Board):
    deal: Deal
    hands: tuple[Cards, ...]
    gifts: tuple[Card | None, ...] = (None, None, None)  # by the seat that received it
    moves: tuple[Move, ...] = ()

    @classmethod
    def start(cls, rules: Rules, standings: tuple[Standing, ...], dealer: int, deal: Deal) -> Self:
        dealt = cls(
            rules=rules,
            standings=standings,
            dealer=dealer,
            phase=Phase.AUCTION,
            turn=left_of(dealer),
            trick=Trick(left_of(dealer)),
            deal=deal,
            hands=tuple(tuple(sorted(hand)) for hand in deal.hands),
        )
        on_barrel = auction.barrel_declarer(rules, standings, dealer)
        return dealt if on_barrel is None else dealt._take_talon(on_barrel, BARREL_CONTRACT)

    def view(self, seat: int) -> View:
        declares = seat == self.declarer
        return View(
            **{name: getattr(self, name) for name in _PUBLIC},
            seat=seat,
            hand=self.hands[seat],
            talon=tuple(sorted(self.deal.talon)) if declares or self.talon_shown else (),
            gifts=tuple(card if declares or to == seat else None for to, card in enumerate(self.gifts)),
        )

    def play(self, move: Move) -> Self:
        view = self.view(self.turn)
        if move not in view.legal_moves():
            raise IllegalMove(explain_refusal(view, move))
        return replace(self._after(move, view), moves=(*self.moves, move))

    def rewound(self, moves_kept: int) -> Self:
        """This round as it stood after its first few moves."""
        position = self.start(self.rules, self.standings, self.dealer, self.deal)
        for move in self.moves[:moves_kept]:
            position = position.play(move)
        return position

    def _after(self, move: Move, view: View) -> Self:
        match move:
            case Bid(amount):
                return self._call(amount)
            case Pass():
                return self._call(None)
            case Give(left, right):
                return self._give(left, right)
            case Contract(amount):
                return replace(self, contract=amount, phase=Phase.PLAY)
            case Play(card):
                return self._lay(card)
            case Marry(card):
                return self._declare(card)._lay(card)
            case Concede():
                return replace(self, phase=Phase.OVER, ending=Ending.CONCEDED)
            case Redeal():
                return replace(self, phase=Phase.OVER, ending=view.redeal_ground())

    def _call(self, amount: int | None) -> Self:
        called = replace(self, calls=(*self.calls, Call(self.turn, amount)), bid=amount or self.bid)
        bidders = [seat for seat in clockwise_from(left_of(self.turn)) if not called.has_passed(seat)]
        if len(bidders) == 1:
            return called._take_talon(bidders[0], called.bid)
        return replace(called, turn=bidders[0])

    def _take_talon(self, declarer: int, bid: int) -> Self:
        return replace(
            self,
            phase=Phase.GIVING,
            turn=declarer,
            declarer=declarer,
            bid=bid,
            contract=bid,
            trick=Trick(declarer),
            hands=self._hands_after(gained={declarer: self.deal.talon}),
        )

    def _give(self, left: Card, right: Card) -> Self:
        gifts = {left_of(self.turn): left, right_of(self.turn): right}
        return replace(
            self,
            phase=Phase.NAMING if self.rules.raise_after_talon else Phase.PLAY,
            hands=self._hands_after(lost=(left, right), gained={to: (card,) for to, card in gifts.items()}),
            gifts=tuple(gifts.get(seat) for seat in SEATS),
        )

    def _declare(self, card: Card) -> Self:
        marriage = marriage_of(card)
        return replace(
            self,
            declarations=(*self.declarations, Declaration(self.turn, marriage)),
            trick=Trick(self.turn, trump=self.trump if marriage.suit is None else marriage.suit),
        )

    def _lay(self, card: Card) -> Self:
        hands = self._hands_after(lost=(card,), gained={})
        trick = Trick(self.trick.leader, (*self.trick.cards, card), self.trump)
        if len(trick.cards) < len(SEATS):
            return replace(self, hands=hands, trick=trick, turn=left_of(self.turn))
        won = replace(
            self, hands=hands, tricks=(*self.tricks, trick), trick=Trick(trick.winner, (), self.trump)
        )
        if len(won.tricks) == TRICKS:
            return replace(won, phase=Phase.OVER, ending=Ending.PLAYED)
        return replace(won, turn=trick.winner)

    def _hands_after(self, *, gained: dict[int, Cards], lost: Cards = ()) -> tuple[Cards, ...]:
        return tuple(
            tuple(sorted([card for card in hand if card not in lost] + list(gained.get(seat, ()))))
            for seat, hand in enumerate(self.hands)
        )
