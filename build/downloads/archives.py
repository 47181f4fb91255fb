"""The download for each system: its name, and how it is packed and unpacked."""

import platform
import shutil
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from downloads import mac
from downloads.recipe import DIST, HERE, NAME, ROOT, version

LARGEST_DOWNLOAD = 51_000_000
LARGEST_FOR_MAC = 61_000_000  # numpy for macOS 11 brings its own linear algebra
KINDS = {"win32": ("windows", "zip"), "darwin": ("macos", "dmg"), "linux": ("linux", "tar.xz")}


def archive_name(system: str, processor: str | None = None) -> str:
    label, extension = KINDS[system]
    processor = (processor or platform.machine()).lower().replace("amd64", "x86_64")
    return f"{NAME}-{version()}-{label}-{processor}.{extension}"


WINDOWS_ZIP = DIST / archive_name("win32", "AMD64")
WINDOWS_INSTALLER = DIST / f"{WINDOWS_ZIP.stem}-setup.exe"


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack(system: str, frozen: Path, licences: Path, archive: Path) -> None:
    """Makes the download out of `frozen`, the folder that PyInstaller built into."""
    folder = frozen / NAME
    if system == "darwin":
        shutil.rmtree(folder)  # the app holds a copy
        mac.make_image(frozen, archive)
        return
    shutil.copytree(licences, folder / licences.name)
    if system == "win32":
        shutil.make_archive(str(archive.with_suffix("")), "zip", frozen, NAME)
    else:
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "assets" / "icon.png", folder / "thousand.png")
        with tarfile.open(archive, "w:xz") as tarball:
            tarball.add(folder, NAME, filter=without_owner)


def refuse_if_too_large(archive: Path) -> None:
    size = archive.stat().st_size
    largest = LARGEST_FOR_MAC if archive.suffix == ".dmg" else LARGEST_DOWNLOAD
    if size > largest:
        raise SystemExit(f"{archive.name} is {size:,} bytes, and a download may be {largest:,}.")


@contextmanager
def unpacked(archive: Path, folder: Path) -> Iterator[None]:
    """Makes the download's contents appear in `folder`."""
    if archive.suffix == ".dmg":
        mac.hdiutil("attach", "-nobrowse", "-mountpoint", folder, archive)
        try:
            yield
        finally:
            mac.hdiutil("detach", "-force", folder)
    else:
        shutil.unpack_archive(archive, folder)
        yield
