"""Makes the Windows installer out of the zip in dist/: `python build/installer.py`.

It runs on Linux, with Debian's or Ubuntu's `nsis`: NSIS for Windows cannot make a 64-bit installer.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

from downloads.archives import WINDOWS_INSTALLER, WINDOWS_ZIP, refuse_if_too_large, unpacked
from downloads.recipe import DIST, HERE, NAME, copyright_line, version


def main() -> None:
    WINDOWS_INSTALLER.unlink(missing_ok=True)  # a failed build must not leave an older one to be checked
    if not WINDOWS_ZIP.is_file():
        raise SystemExit(f"There is no dist/{WINDOWS_ZIP.name}: run `build/wine.sh build` first.")
    if not shutil.which("makensis"):
        raise SystemExit("There is no makensis: install the package `nsis`.")
    with tempfile.TemporaryDirectory(dir=DIST) as folder, unpacked(WINDOWS_ZIP, Path(folder)):
        made = Path(folder, WINDOWS_INSTALLER.name)
        defined = {
            "NAME": NAME,
            "VERSION": version(),
            "COPYRIGHT": copyright_line(),
            "ICON": HERE / "icons" / "thousand.ico",
            "SOURCE": Path(folder, NAME),
            "OUTPUT": made,
        }
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{key}={it}" for key, it in defined.items())]
        if subprocess.run(["makensis", *options, HERE / "windows" / "installer.nsi"]).returncode:
            raise SystemExit("makensis failed; its reason is above.")
        refuse_if_too_large(made)
        made.replace(WINDOWS_INSTALLER)
    print(f"dist/{WINDOWS_INSTALLER.name}: {WINDOWS_INSTALLER.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
