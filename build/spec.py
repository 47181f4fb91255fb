"""Builds the download for the system it runs on into dist/. Needs the `package` extra.

Run it as `python build/spec.py`. Given to `pyinstaller`, this script would itself be frozen.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from downloads import archives, licences
from downloads.recipe import DIST, write_spec


def main() -> None:
    if sys.platform not in archives.KINDS:
        raise SystemExit(f"There is a build for Windows, macOS and Linux, but none for {sys.platform}.")
    archive = DIST / archives.archive_name(sys.platform)
    DIST.mkdir(exist_ok=True)
    archive.unlink(missing_ok=True)  # a failed build must not leave an older one to be checked
    with tempfile.TemporaryDirectory(dir=DIST) as folder:
        work = Path(folder)
        frozen, notices = work / "frozen", work / "Licences"
        licences.gather(sys.platform, notices)
        spec = write_spec(sys.platform, work, notices)
        options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={frozen}"]
        if subprocess.run([sys.executable, "-m", "PyInstaller", *options, str(spec)]).returncode:
            raise SystemExit("PyInstaller failed; its reason is above.")
        archives.pack(sys.platform, frozen, notices, work / archive.name)
        archives.refuse_if_too_large(work / archive.name)
        (work / archive.name).replace(archive)
    print(f"dist/{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
