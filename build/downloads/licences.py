"""Gathers the licence of everything that goes into a download."""

import re
import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from downloads import sources
from downloads.recipe import HERE, ROOT, version

LICENCE_FILE = re.compile(r"(licen[cs]e|copying|lgpl)(?!.*\.(py|pyc|html)$)", re.IGNORECASE)


def of_python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to ship.")


def of_package(package: metadata.Distribution) -> str:
    """All the licence files that an installed package carries, as one text."""
    files = [file for file in package.files or [] if LICENCE_FILE.match(file.name) or _declared(file)]
    if not files:
        raise SystemExit(f"The package {package.name} has no licence file to ship.")
    texts = [f"===== {file} =====\n\n{file.read_binary().decode(errors='replace')}" for file in files]
    return "\n\n".join([f"{package.name} {package.version}", *texts])


def _declared(file: metadata.PackagePath) -> bool:
    return file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"


def dependencies() -> list[str]:
    """The packages that the game needs on this system, with pygame-ce if that is in pygame's place."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = map(Requirement, project["dependencies"])
    names = [need.name for need in needs if need.marker is None or need.marker.evaluate()]
    if any(metadata.distributions(name="pygame-ce")):
        return ["pygame-ce" if name == "pygame" else name for name in names]
    return names


def gather(system: str, folder: Path) -> None:
    folder.mkdir()
    for name, path in {
        "Thousand": ROOT / "LICENSE",
        "cards": ROOT / "assets" / "cards" / "LICENSE.txt",
        "satin-cards": ROOT / "assets" / "cards" / "satin" / "LICENSE.txt",
        "faces": ROOT / "assets" / "faces" / "LICENSE.txt",
        "art": ROOT / "assets" / "art" / "LICENSE.txt",
        "font": ROOT / "assets" / "fonts" / "LICENSE.txt",
        "sounds": ROOT / "assets" / "sounds" / "LICENSE.txt",
        "Python": of_python(),
        "libraries": HERE / "library-licences.txt",
    }.items():
        shutil.copy(path, folder / f"{name}.txt")
    shutil.copy(ROOT / "build" / "assets" / "atlasnye.svgz", folder)  # the LGPL asks for the source
    if system == "linux":
        shutil.copy(HERE / "linux-library-licences.txt", folder / "linux-libraries.txt")
    packages = {name: metadata.distribution(name) for name in [*dependencies(), "cffi", "pyinstaller"]}
    for name, package in packages.items():
        (folder / f"{name}.txt").write_text(of_package(package), encoding="utf-8")
    versions = ", ".join(f"{name} {packages[name].version}" for name in dependencies())
    template = (HERE / "sources.txt").read_text(encoding="utf-8")
    notice = template.format(thousand=version(), packages=versions, archive=sources.ARCHIVE.name)
    (folder / "SOURCES.txt").write_text(notice, encoding="utf-8")
