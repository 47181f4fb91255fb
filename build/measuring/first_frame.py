"""Times a program from its start to its first frame: `python build/measuring/first_frame.py COMMAND...`.

Run it on an empty, black X display such as Xvfb. Needs the `art` extra, for Pillow.
"""

import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time

from PIL import ImageGrab

RUNS = 5
PATIENCE = 60


def frame_is_showing() -> bool:
    """Whether the screen has more colours than a blank window, its frame and a pointer have."""
    return ImageGrab.grab().reduce(4).getcolors(maxcolors=500) is None


def wait_until(showing: bool) -> None:
    deadline = time.monotonic() + PATIENCE
    while frame_is_showing() != showing:
        if time.monotonic() > deadline:
            raise SystemExit("No frame was drawn." if showing else "The display is not empty.")
        time.sleep(0.02)


def seconds_to_first_frame(command: list[str]) -> float:
    wait_until(showing=False)
    with tempfile.TemporaryDirectory() as home:
        start = time.monotonic()
        environment = os.environ | {"THOUSAND_HOME": home}
        with subprocess.Popen(command, env=environment, start_new_session=True) as program:
            try:
                wait_until(showing=True)
                return time.monotonic() - start
            finally:
                os.killpg(program.pid, signal.SIGKILL)


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    times = [seconds_to_first_frame(sys.argv[1:]) for _ in range(RUNS)]
    print(f"Median {statistics.median(times):.1f} s of", ", ".join(f"{seconds:.1f}" for seconds in times))


if __name__ == "__main__":
    main()
