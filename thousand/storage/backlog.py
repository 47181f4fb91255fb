"""Whatever is still to be written. A job stays here until it has been done."""

from collections.abc import Callable


class Backlog:
    """The window's thread adds jobs while another does them, so each step is one operation on the dict."""

    def __init__(self) -> None:
        self._jobs: dict[str, Callable[[], None]] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def add(self, subject: str, job: Callable[[], None]) -> None:
        """A later job on the same subject takes the place of an earlier one."""
        self._jobs[subject] = job

    def work_off(self) -> OSError | None:
        """Try each job once. Gives the first failure, if there is one."""
        failure = None
        for subject in list(self._jobs):
            job = self._jobs.pop(subject)
            try:
                job()
            except OSError as error:
                self._jobs.setdefault(subject, job)
                failure = failure or error
        return failure
