"""Lets only one window use a folder, since two would overwrite each other's files."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

log = logging.getLogger(__name__)


class AlreadyOpen(Exception):
    """Another window has this folder."""


@contextmanager
def only_window_on(folder: Path) -> Iterator[None]:
    """Hold the folder's lock, which the system frees even if the process is killed. Raises AlreadyOpen."""
    from filelock import FileLock, Timeout  # slow to import, and no other command needs it

    path = folder / "window.lock"
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(path, timeout=0))
        except Timeout:
            # On Windows, a folder that forbids making the file is also reported as a timeout.
            if path.exists():
                raise AlreadyOpen from None
        except (OSError, NotImplementedError) as error:
            log.warning("playing without a lock on %s: %s", folder, error)
        yield
