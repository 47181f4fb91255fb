"""What a full disk, or another program holding a file, does to ours."""

import errno
import math
import os
from pathlib import Path


class Obstacle:
    def __init__(self, times):
        self.times = times

    def lift(self):
        self.times = 0


def refuse(monkeypatch, owner, name, code=errno.EACCES, times=math.inf, only=lambda first: True):
    """Make a function fail so many times, or until the obstacle is lifted."""
    real, obstacle = getattr(owner, name), Obstacle(times)

    def refusing(first, *arguments, **options):
        if obstacle.times and only(first):
            obstacle.times -= 1
            raise OSError(code, os.strerror(code))
        return real(first, *arguments, **options)

    monkeypatch.setattr(owner, name, refusing)
    return obstacle


def hold(monkeypatch, *paths, times=math.inf):
    """Keep these files from being opened."""
    return refuse(monkeypatch, Path, "open", times=times, only=paths.__contains__)
