"""The download for each system: its name, and how it is packed and unpacked."""

import platform
import shutil
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from downloads.recipe import HERE, NAME, ROOT, version

LARGEST_DOWNLOAD = 45_000_000
KINDS = {"win32": ("windows", "zip"), "darwin": ("macos", "dmg"), "linux": ("linux", "tar.xz")}


def archive_name(system: str, processor: str | None = None) -> str:
    label, extension = KINDS[system]
    processor = (processor or platform.machine()).lower().replace("amd64", "x86_64")
    return f"{NAME}-{version()}-{label}-{processor}.{extension}"


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack(system: str, frozen: Path, licences: Path, archive: Path) -> None:
    """Makes the download out of `frozen`, the folder that PyInstaller built into."""
    folder = frozen / NAME
    if system == "darwin":
        shutil.rmtree(folder)  # the app holds a copy
        (frozen / "Applications").symlink_to("/Applications")
        subprocess.run(["codesign", "--verify", "--deep", "--strict", frozen / f"{NAME}.app"], check=True)
        options = ["-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]  # ULMO is LZMA
        subprocess.run(["hdiutil", "create", *options, "-srcfolder", str(frozen), str(archive)], check=True)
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
    if size > LARGEST_DOWNLOAD:
        raise SystemExit(f"{archive.name} is {size:,} bytes, and a download may be {LARGEST_DOWNLOAD:,}.")


@contextmanager
def unpacked(archive: Path, folder: Path) -> Iterator[None]:
    """Makes the download's contents appear in `folder`."""
    if archive.suffix == ".dmg":
        subprocess.run(["hdiutil", "attach", "-nobrowse", "-mountpoint", folder, archive], check=True)
        try:
            yield
        finally:
            subprocess.run(["hdiutil", "detach", "-force", folder], check=True)
    else:
        shutil.unpack_archive(archive, folder)
        yield
