"""Does one piece of writing at a time behind the window's back, so that a slow disk holds up no frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Scribe:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self._writing is not None and not self._writing.done()

    def start(self, write: Callable[[], None]) -> None:
        """Nothing ever queues, so a kill can lose only the one piece in hand."""
        self.wait()
        self._writing = self._thread.submit(write)

    def wait(self) -> None:
        """Raises whatever the writing raised."""
        writing, self._writing = self._writing, None
        if writing:
            writing.result()
