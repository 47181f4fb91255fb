"""Who sits at the table, who plays and who is next. Nothing else knows how many there are."""

from dataclasses import dataclass
from functools import cache, cached_property

Seat = int  # numbered clockwise from 0

USUAL_PLAYERS = 3


@dataclass(frozen=True)
class Seating:
    """The seating of one round. It depends on the dealer, who sits out at a table of four."""

    size: int = USUAL_PLAYERS
    dealer: Seat = 0

    @staticmethod
    @cache
    def of(size: int, dealer: Seat) -> "Seating":
        """A shared instance, so that its cached properties are worked out only once."""
        return Seating(size, dealer)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """Everyone, playing or not."""
        return tuple(range(self.size))

    @property
    def sits_out(self) -> Seat | None:
        return self.dealer if self.size == 4 else None

    @cached_property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat != self.sits_out)

    @property
    def opener(self) -> Seat:
        return self.after(self.dealer)

    @property
    def following(self) -> "Seating":
        """The seating of the next round, when the deal has passed to the left."""
        return self.of(self.size, self.opener)

    @property
    def talons(self) -> int:
        """How many talons are dealt. Of two, the declarer takes one and then lays two cards away."""
        return 2 if self.size == 2 else 1

    @property
    def talon_size(self) -> int:
        return len(self.playing)

    @property
    def hand_size(self) -> int:
        """How many cards each player is dealt."""
        return 10 if self.size == 2 else 7

    @property
    def tricks(self) -> int:
        return 10 if self.size == 2 else 8

    def after(self, seat: Seat) -> Seat:
        """The next seat that plays, on this one's left."""
        return self.opponents(seat)[0]

    def opponents(self, seat: Seat) -> tuple[Seat, ...]:
        """The others who play, from this seat's left."""
        return self._opponents[seat]

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        """This seat and then its opponents."""
        return seat, *self._opponents[seat]

    @cached_property
    def _opponents(self) -> list[tuple[Seat, ...]]:
        orders = ((*self.seats[seat + 1 :], *self.seats[:seat]) for seat in self.seats)
        return [tuple(other for other in others if other != self.sits_out) for others in orders]


USUAL_SEATING = Seating()
