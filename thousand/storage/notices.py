"""What the player must be told about their files, as data for the screen to word."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

FileKind = Literal["save", "history", "settings"]


@dataclass(frozen=True)
class SetAside:
    kind: FileKind
    path: Path  # where the file is now
    later_version: bool  # otherwise it is damaged


@dataclass(frozen=True)
class CannotWrite:
    folder: Path


Notice = SetAside | CannotWrite
