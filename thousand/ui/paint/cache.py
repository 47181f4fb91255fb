"""A cache of pictures that is bounded by their bytes, since one may be a hundred times another's size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVarTuple
from weakref import WeakValueDictionary

import pygame

Key = TypeVarTuple("Key")


class PictureCache(Generic[*Key]):
    """Called like `make`. When it is full, the picture longest unused goes."""

    def __init__(self, make: Callable[[*Key], pygame.Surface], most_bytes: int) -> None:
        self._make = make
        self._room = most_bytes
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        # One that is still on the screen costs nothing to keep, though it may have gone long unasked for.
        self._in_use: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._expected: dict[tuple[*Key], None] = {}  # a set that keeps its order

    def __call__(self, *key: *Key) -> pygame.Surface:
        if (kept := self._kept.get(key)) is not None:
            self._kept.move_to_end(key)
            return kept
        picture = self._in_use.get(key)
        picture = self._kept[key] = self._in_use[key] = self._make(*key) if picture is None else picture
        self._room -= weight(picture)
        while self._room < 0:
            self._room += weight(self._kept.popitem(last=False)[1])
        return picture

    def holds(self, *key: *Key) -> bool:
        return key in self._kept

    def expect(self, *key: *Key) -> None:
        """It will soon be asked for, so `make_one` may make it meanwhile."""
        if key not in self._kept:
            self._expected[key] = None

    def make_one(self) -> bool:
        """Returns whether any was expected."""
        for key in self._expected:
            del self._expected[key]
            self(*key)
            return True
        return False


def weight(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height()
