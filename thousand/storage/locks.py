"""Which files this copy of the program has to itself. The system frees a lock when its process dies."""

import errno
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Locks:
    def __init__(self) -> None:
        self._held: dict[Path, BaseFileLock] = {}

    def held(self) -> set[Path]:
        return set(self._held)

    def take(self, save: Path) -> bool:
        """Lock a save until it is released. False if another copy has it."""
        if save in self._held:
            return True
        from filelock import FileLock, Timeout  # slow to import, and a first start has no save to lock

        try:
            lock = FileLock(save.with_suffix(".lock"), timeout=0, thread_local=False)
            lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            return True  # a folder that allows no lock must not keep the player from the game
        self._held[save] = lock
        return True

    def release(self, *saves: Path) -> None:
        for save in self.held().intersection(saves):
            with suppress(OSError):
                self._held.pop(save).release()
                # While the save exists another copy may be opening its lock, and both must see one file.
                if not save.exists():
                    save.with_suffix(".lock").unlink()

    def insist(self, path: Path) -> None:
        """As `take`, but if another copy has it this raises OSError, as a busy file does."""
        if not self.take(path):
            raise OSError(errno.EBUSY, "another copy is writing")
