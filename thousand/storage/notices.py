"""What the player must be told about their files, as data for the screen to word."""

import errno
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

FileKind = Literal["save", "history", "settings", "progress"]
Obstacle = Literal["refused", "full", "read_only", "other"]


@dataclass(frozen=True)
class SetAside:
    kind: FileKind
    path: Path  # where the file is now
    later_version: bool  # otherwise it is damaged


@dataclass(frozen=True)
class PartlyDamaged:
    """The rest of the file is in use."""

    kind: FileKind
    path: Path


@dataclass(frozen=True)
class CannotRead:
    """Nothing is known to be wrong with the file, and it stays where it is."""

    path: Path
    obstacle: Obstacle


@dataclass(frozen=True)
class CannotWrite:
    folder: Path
    obstacle: Obstacle = "other"


@dataclass(frozen=True)
class BadSettings:
    keys: tuple[str, ...]  # each is back at its default


@dataclass(frozen=True)
class TooLong:
    """The game has outgrown what a record may hold. Its last save stays."""


Notice = SetAside | PartlyDamaged | CannotRead | CannotWrite | BadSettings | TooLong


def obstacle_of(error: OSError) -> Obstacle:
    match error.errno:
        case errno.EACCES | errno.EPERM | errno.EBUSY | errno.EAGAIN:
            return "refused"  # Windows says the same of a file that is in use and of one that is forbidden
        case errno.ENOSPC | errno.EDQUOT:
            return "full"
        case errno.EROFS:
            return "read_only"
    return "other"
