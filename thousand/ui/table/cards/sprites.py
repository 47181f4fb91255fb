"""The 24 cards on the screen. Each glides from where it is to its latest place, so none can be lost."""

import math
from itertools import pairwise

from thousand.engine.cards import Card
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.places import Place, Pose

_UNNOTICED_TURN = 10  # degrees
_UNNOTICED_GROWTH = 0.16


def ease(progress: float) -> float:
    """Turns steady progress from 0 to 1 into motion that starts fast and slows down."""
    return 1 - (1 - progress) ** 3


def _alike(pose: Pose, other: Pose) -> bool:
    """Whether a moving card would look the same in either size and tilt."""
    grown = abs(pose.width / other.width - 1)
    turned = abs(pose.angle - other.angle)
    return grown < _UNNOTICED_GROWTH and turned < _UNNOTICED_TURN


class Sprite:
    """One card on the screen. `place` is where it is going, and `pose` is where it is now."""

    def __init__(self, place: Place) -> None:
        self.place = self._from = place
        self.pose = place.pose
        self._elapsed = self._seconds = 0.0

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds

    @property
    def face(self) -> Card | None:
        """The side that shows now. A card that flips changes sides halfway."""
        return self._from.face if self._elapsed < self._seconds / 2 else self.place.face

    @property
    def turning(self) -> bool:
        """Whether the card is flipping over or changing its size."""
        return self.moving and (
            self._from.face != self.place.face or abs(self.pose.width - self.place.pose.width) > 1
        )

    def send(self, place: Place, seconds: float) -> None:
        if (place.face, place.pose) != (self.place.face, self.place.pose):
            self._from = self.place._replace(face=self.face, pose=self.pose)
            self._elapsed, self._seconds = 0, seconds
        self.place = place
        self.advance(0)

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        self.pose = self.place.pose
        if self.moving:
            self.pose = self._from.pose.towards(self.pose, ease(self._elapsed / self._seconds))

    def draw(self, canvas: Canvas, dimmed: bool) -> None:
        x, y, width, angle = self.pose
        target = self.place.pose
        flips = self._from.face != self.place.face
        # Scaling and tilting a card is the slowest part of a frame. So as soon as nobody would see the
        # difference, a moving card is drawn with the cached picture of how it will lie.
        nearly_there = _alike(self.pose, target)
        if not self.moving or (nearly_there and not flips):
            canvas.card(self.face, (x, y), target.width, target.angle, dimmed)
            return
        squeeze = abs(math.cos(math.pi * self._elapsed / self._seconds)) if flips else 1
        if nearly_there and self._from.slot == self.place.slot and abs(angle) < _UNNOTICED_TURN:
            # After the deal a whole hand flips at once, which moving_card() is too slow for.
            canvas.flipping_card(self.face, (x, y), target.width, target.angle, squeeze)
        else:
            canvas.moving_card(self.face, (x, y), width, angle, squeeze)


class Sprites:
    def __init__(self) -> None:
        self.all: list[Sprite] = []  # in drawing order

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.all)

    def snap(self, places: list[Place]) -> None:
        self.all = [Sprite(place) for place in places]

    def send(self, places: list[Place], seconds: float) -> None:
        """Give each place a sprite, and start the sprites moving.

        A place gets the sprite that shows the same card, or else the one in the same slot.
        The sprites that are left over are the cards that have changed hands face down.
        """
        free = list(self.all)
        matched: dict[int, Sprite] = {}
        for belongs in (_same_card, _same_slot, _any_sprite):
            for index, place in enumerate(places):
                if index in matched:
                    continue
                sprite = next((sprite for sprite in free if belongs(sprite, place)), None)
                if sprite:
                    matched[index] = sprite
                    free.remove(sprite)
        self.all = [matched[index] for index in range(len(places))]
        for sprite, place in zip(self.all, places, strict=True):
            sprite.send(place, seconds)

    def advance(self, seconds: float) -> None:
        for sprite in self.all:
            sprite.advance(seconds)

    def uncovered(self) -> list[Sprite]:
        """The sprites to draw. A card lying exactly under the next is left out, or shadows would pile up."""
        showing = [sprite for sprite, above in pairwise(self.all) if sprite.pose != above.pose]
        return showing + self.all[-1:]


def _same_card(sprite: Sprite, place: Place) -> bool:
    return place.face is not None and sprite.place.face == place.face


def _same_slot(sprite: Sprite, place: Place) -> bool:
    return sprite.place.slot == place.slot


def _any_sprite(sprite: Sprite, place: Place) -> bool:
    return True
