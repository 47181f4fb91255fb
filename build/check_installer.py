"""Takes the Windows installer through its life: `python build/check_installer.py [OLDER.zip]`.

It installs over an older copy and beside the first release's games, plays on in one of them, and uninstalls.
It uses the user's real folders, so it runs only where there is neither a Thousand nor a player's folder.
"""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

from downloads.archives import WINDOWS_INSTALLER, WINDOWS_ZIP
from downloads.recipe import NAME, ROOT

if sys.platform != "win32":
    raise SystemExit("This runs on Windows. On Linux, use `build/wine.sh install`.")

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", NAME)
GAMES = Path(os.environ["LOCALAPPDATA"], NAME)
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs", f"{NAME}.lnk")
ENTRY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
RELEASED = ROOT / "tests" / "storage" / "released" / "1"
PATIENCE = 120  # seconds

WM_CLOSE, WM_KEYDOWN, WM_KEYUP = 0x10, 0x100, 0x101
ENTER, ENTER_PLACE = 0x0D, 0x1C << 16


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"Not so: {claim}.")
    print(f"Yes: {claim}.", flush=True)


def soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(1)
    return True


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def is_as_in_the_zip() -> bool:
    with zipfile.ZipFile(WINDOWS_ZIP) as archive:
        files = (entry.filename for entry in archive.infolist() if not entry.is_dir())
        packed = {file.removeprefix(f"{NAME}/"): archive.read(file) for file in files}
    installed = contents(FOLDER)
    return bool(installed.pop("Uninstall.exe", None)) and installed == packed


def is_listed() -> bool:
    return not subprocess.run(["reg", "query", ENTRY], capture_output=True).returncode


def silently(program: Path) -> bool:
    return not subprocess.run([program, "/S"], timeout=PATIENCE).returncode


def moves_in(save: Path) -> list[str]:
    return [move for deal in json.loads(save.read_bytes())["rounds"] for move in deal["moves"]]


def tell_the_window(message: int, key: int = 0, details: int = 0) -> None:
    user32 = ctypes.windll.user32
    if window := user32.FindWindowW("pygame", NAME):
        user32.PostMessageW(ctypes.c_void_p(window), message, key, details)


def install_over_an_older_copy(older: str | None) -> None:
    expect(silently(WINDOWS_INSTALLER), "it installs")
    if older:
        shutil.unpack_archive(older, FOLDER.parent)
    (FOLDER / "_internal" / "left-by-an-older-version.dll").touch()
    expect(silently(WINDOWS_INSTALLER), "it installs over an older copy")
    expect(is_as_in_the_zip(), "the folder holds the zip's files, the uninstaller, and nothing older")
    expect(SHORTCUT.is_file() and is_listed(), "it is in the Start menu and among the installed apps")
    expect(contents(GAMES) == contents(RELEASED), "the player's folder is untouched")


def continue_the_game() -> None:
    (save,) = (GAMES / "saves").iterdir()
    before, written = moves_in(save), {save.stat().st_mtime_ns}

    def has_gone_on() -> bool:
        """Enter chooses Continue, and then a card. The file is not opened, as that would hold up a save."""
        for message in (WM_KEYDOWN, WM_KEYUP):
            tell_the_window(message, ENTER, ENTER_PLACE)
        written.update(entry.stat().st_mtime_ns for entry in os.scandir(save.parent))
        return len(written) > 6

    game = subprocess.Popen([FOLDER / f"{NAME}.exe"])
    try:
        expect(soon(has_gone_on), "the unfinished game goes on in the window")
        expect(not silently(WINDOWS_INSTALLER) and is_as_in_the_zip(), "a running game is not installed over")
        tell_the_window(WM_CLOSE)
        expect(game.wait(PATIENCE) == 0, "the game closes")
    finally:
        game.kill()
    after = moves_in(save)
    expect(after[: len(before)] == before != after, f"its {len(before)} moves have become {len(after)}")


def uninstall() -> None:
    games = contents(GAMES)
    silently(FOLDER / "Uninstall.exe")  # which hands over to a copy of itself, and returns at once
    expect(soon(lambda: not is_listed()), "it leaves the installed apps")
    expect(not FOLDER.exists() and not SHORTCUT.exists(), "the program and its Start-menu entry are gone")
    expect(contents(GAMES) == games, "the games are still there")


def main() -> None:
    if not (WINDOWS_INSTALLER.is_file() and WINDOWS_ZIP.is_file()):
        raise SystemExit(f"dist/ must hold {WINDOWS_INSTALLER.name} and {WINDOWS_ZIP.name}.")
    if FOLDER.exists() or GAMES.exists() or is_listed():
        raise SystemExit("This user has Thousand or its games, which the check would overwrite.")
    shutil.copytree(RELEASED, GAMES)
    install_over_an_older_copy(sys.argv[1] if sys.argv[1:] else None)
    continue_the_game()
    uninstall()
    print(f"{WINDOWS_INSTALLER.name} passed its check.")


if __name__ == "__main__":
    main()
