"""Unpacks this system's download from dist/ and runs its `check`.

`python build/check_download.py [PICTURE.png]`; with a picture to save, it plays in a real window as well.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from downloads.archives import archive_name, unpacked
from downloads.recipe import DIST, program

AWKWARD_NAME = "Мои игры ゲーム "
PATIENCE = 300  # seconds; a windowed program that fails to start waits in a message box for ever


def main() -> None:
    archive = DIST / archive_name(sys.platform)
    if not archive.is_file():
        raise SystemExit(f"There is no dist/{archive.name}: run `python build/spec.py` first.")
    with tempfile.TemporaryDirectory(prefix=AWKWARD_NAME) as folder, unpacked(archive, Path(folder)):
        for options in [[], *(["--window", str(Path(picture).resolve())] for picture in sys.argv[1:])]:
            command = [str(folder / program(sys.platform)), "check", *options]
            if status := subprocess.run(command, cwd=folder, timeout=PATIENCE).returncode:
                raise SystemExit(f"{archive.name} failed its check with status {status}.")
    print(f"{archive.name} passed its check.")


if __name__ == "__main__":
    main()
