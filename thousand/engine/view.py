"""What one seat may know of a round, which is all that its legal moves depend on."""

from dataclasses import dataclass, replace
from typing import Self

from thousand.engine import auction, talon, tricks
from thousand.engine.board import Board, Ending, Phase
from thousand.engine.cards import PACK, Card, Cards
from thousand.engine.moves import Dark, Discard, Give, Look, Move, Take
from thousand.engine.seats import Seat


@dataclass(frozen=True, kw_only=True)
class View(Board):
    seat: Seat
    hand: Cards  # sorted, so that the order of the deal tells nothing; empty while this seat is blind
    talon: Cards  # the one taken; empty until this seat has seen it
    gifts: tuple[Card | None, ...]  # the card that each seat was given, where this seat knows it
    discards: Cards = ()  # the cards that this seat has laid away

    @property
    def unseen(self) -> Cards:
        """The cards that are not in this hand, and that this seat has not seen leave the play."""
        seen = {*self.hand, *self.played, *self.discards, *self.spare}
        return tuple(card for card in PACK if card not in seen)

    def legal_moves(self) -> list[Move]:
        """This seat's moves; none when it is not its turn."""
        if self.to_move != self.seat:
            return []
        match self.phase:
            case Phase.DARK_CHOICE:
                return [Look(), Dark()]
            case Phase.AUCTION:
                return auction.legal_calls(self, self.hand)
            case Phase.TAKING:
                return [Take(number + 1) for number in range(self.seating.talons)]
            case Phase.GIVING:
                return talon.legal_gifts(self, self.hand, self.talon)
            case Phase.NAMING:
                return talon.legal_contracts(self, self.hand)
            case _:
                return tricks.legal_plays(self, self.hand, self.gifts[self.seat])

    @property
    def has_choice(self) -> bool:
        """Whether this seat is to move, and has more than one move."""
        return len(self.legal_moves()) > 1

    def after_gift(self, gift: Give | Discard) -> Self:
        """What the declarer will see once these two cards are given, or laid away."""
        after = replace(self, phase=talon.phase_after_gift(self.rules), hand=talon.kept(self.hand, gift))
        if isinstance(gift, Discard):
            return replace(after, discards=talon.parted_with(gift))
        return replace(after, gifts=talon.received(gift, self.seat, self.seating))

    def broken_duty(self, card: Card) -> tricks.Duty | None:
        """Why this card of the hand may not go to the trick, if it may not."""
        return tricks.broken_duty(card, self.hand, self.trick, self.rules)

    def redeal_ground(self) -> Ending | None:
        """The ground on which this seat may call a redeal now, if it may."""
        if self.to_move != self.seat:
            return None
        match self.phase:
            case Phase.AUCTION:
                return auction.redeal_ground(self, self.hand)
            case Phase.GIVING:
                return talon.redeal_ground(self.rules, self.talon)
            case Phase.PLAY:
                return tricks.redeal_ground(self, self.hand, self.gifts[self.seat])
        return None
