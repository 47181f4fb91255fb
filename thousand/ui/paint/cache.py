"""A cache of pictures that is bounded by their bytes, since one may be a hundred times another's size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVarTuple

import pygame

Key = TypeVarTuple("Key")


class PictureCache(Generic[*Key]):
    """Call it as you would call `make`. When it is full, it drops the picture that was used longest ago."""

    def __init__(self, make: Callable[[*Key], pygame.Surface], most_bytes: int) -> None:
        self._make = make
        self._free_bytes = most_bytes
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def __call__(self, *key: *Key) -> pygame.Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        picture = self._kept[key] = self._make(*key)
        self._free_bytes -= size_in_bytes(picture)
        while self._free_bytes < 0:
            _key, oldest = self._kept.popitem(last=False)
            self._free_bytes += size_in_bytes(oldest)
        return picture


def size_in_bytes(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height()
