"""The 24 cards on the screen. Each glides from where it is to its latest place, so none can be lost."""

import math
from collections.abc import Callable, Hashable

from thousand.engine.cards import Card
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.places import Place, Pose

_UNNOTICED_TURN = 10  # degrees
_UNNOTICED_GROWTH = 0.16


def ease(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def _alike(pose: Pose, other: Pose) -> bool:
    grown, turned = abs(pose.width / other.width - 1), abs(pose.angle - other.angle)
    return grown < _UNNOTICED_GROWTH and turned < _UNNOTICED_TURN


class Sprite:
    def __init__(self, place: Place) -> None:
        self.place = self._from = place
        self.pose = place.pose
        self._elapsed = self._seconds = 0.0

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds

    @property
    def face(self) -> Card | None:
        return self._from.face if self._elapsed < self._seconds / 2 else self.place.face

    @property
    def turning(self) -> bool:
        """Whether it is on its way to another face or size."""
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
        start, end = self._from, self.place
        ready = not self.moving or canvas.expect_card(end.face, end.pose.width, end.pose.angle)
        # Scaling and turning are the slow part of a frame, so they stop once nobody would see the difference.
        # And it keeps the picture that it had until there has been time to make its next.
        for like in (end.pose,) if ready else (start.pose, end.pose):
            if not self.moving or (start.face == end.face and _alike(self.pose, like)):
                canvas.card(self.face, (x, y), like.width, like.angle, dimmed)
                return
        turned = 1.0 if start.face == end.face else abs(math.cos(math.pi * self._elapsed / self._seconds))
        if start.slot == end.slot and _alike(self.pose, end.pose) and abs(angle) < _UNNOTICED_TURN:
            lying = round(end.pose.width * canvas.scale), round(end.pose.angle)
            picture = canvas.deck.narrowed(self.face, *lying, turned)  # a whole hand turns over at once
        else:
            picture = canvas.deck.moving(self.face, width * canvas.scale, angle, turned)
        canvas.picture(picture, (x, y))


class Sprites:
    def __init__(self) -> None:
        self.all: list[Sprite] = []  # in drawing order

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self.all)

    def snap(self, places: list[Place]) -> None:
        self.all = [Sprite(place) for place in places]

    def send(self, places: list[Place], seconds: float) -> None:
        """A known card keeps its sprite, and so does a slot. What is left over is what has changed hands."""
        free = list(self.all)
        matched: dict[int, Sprite] = {}
        likenesses: tuple[Callable[[Place], Hashable], ...] = (
            lambda place: place.face,
            lambda place: place.slot,
            lambda place: True,
        )
        for likeness in likenesses:
            for index, place in enumerate(places):
                if index not in matched and (mark := likeness(place)) is not None:
                    sprite = next((sprite for sprite in free if likeness(sprite.place) == mark), None)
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
        """All but those lying exactly under the next, whose shadows would only pile up."""
        covers = [sprite.pose for sprite in self.all[1:]]
        return [
            sprite for sprite, cover in zip(self.all, [*covers, None], strict=True) if sprite.pose != cover
        ]
