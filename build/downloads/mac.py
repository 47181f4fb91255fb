"""The Mac's disk image, and the oldest macOS that its app runs on."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from downloads.recipe import NAME, OLDEST_MACOS

TRIES = 6
PAUSE = 10  # seconds
MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # how a program for one processor, or for several, begins


def hdiutil(*arguments: str | Path) -> None:
    """It fails with "Resource busy" whenever the system's virus scanner is reading the image."""
    for tried in range(TRIES):
        time.sleep(PAUSE if tried else 0)
        if not subprocess.run(["hdiutil", *arguments]).returncode:
            return
    raise SystemExit(f"`hdiutil {arguments[0]}` failed {TRIES} times; its reason is above.")


def macos_needed(binary: Path) -> tuple[int, ...]:
    from PyInstaller.utils.osx import macosx_version_min  # type: ignore[import-untyped]  # only on a Mac

    return tuple(macosx_version_min(str(binary))[:2])


def refuse_if_too_new(app: Path, needed: Callable[[Path], tuple[int, ...]] = macos_needed) -> None:
    """pip takes the wheels made for the Mac that it runs on, and nothing else would notice."""
    for path in sorted(app.rglob("*")):
        if path.is_file() and path.read_bytes().startswith(MACH_O) and needed(path) > OLDEST_MACOS:
            raise SystemExit(
                f"{path.relative_to(app)} needs macOS {needed(path)[0]}, and the app promises"
                f" {OLDEST_MACOS[0]}. docs/develop/building.md says which Python and wheels to build with."
            )


def make_image(folder: Path, image: Path) -> None:
    """Of a folder that holds only the app."""
    app = folder / f"{NAME}.app"
    refuse_if_too_new(app)
    subprocess.run(["codesign", "--verify", "--deep", "--strict", app], check=True)
    (folder / "Applications").symlink_to("/Applications")
    options = ["-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]  # ULMO is LZMA
    hdiutil("create", *options, "-srcfolder", folder, image)
