"""Which files this copy of the program has to itself. The system frees a lock when its process dies."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from thousand.storage.patience import Patience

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


@contextmanager
def exclusively(lock: Path, patience: Patience) -> Iterator[None]:
    """Keep other copies out for a moment. Raises OSError, as a busy file does, if one stays in."""
    locks = Locks()

    def take() -> None:
        if not locks.take(lock):
            raise OSError(errno.EBUSY, "another copy is writing")

    patience.retry(take)
    try:
        yield
    finally:
        locks.release(lock)
