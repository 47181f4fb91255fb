"""The sources of the libraries under the LGPL and the MPL, which a release carries beside its downloads."""

import hashlib
import re
import tarfile
import tomllib
from collections.abc import Iterable, Sequence
from http.client import HTTPException
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.request import Request, urlopen

from packaging.utils import canonicalize_name

from downloads.archives import without_owner
from downloads.recipe import DIST, HERE, NAME, version

ARCHIVE = DIST / f"{NAME}-{version()}-sources.tar"
_PATIENCE = 120  # seconds of silence from a server
_RPM_MAGIC = b"\xed\xab\xee\xdb"


class Source(NamedTuple):
    """One entry of sources.toml, which explains the fields."""

    package: str
    file: str
    sha256: str | None = None
    libraries: Sequence[str] = ()
    addresses: Sequence[str] = ()

    def matches(self, content: bytes) -> bool:
        if self.sha256 is None:
            return content.startswith(_RPM_MAGIC) and self.file.removesuffix(".src.rpm").encode() in content
        return hashlib.sha256(content).hexdigest() == self.sha256


def listed() -> list[Source]:
    entries = tomllib.loads((HERE / "sources.toml").read_text(encoding="utf-8"))["source"]
    return [Source(**entry) for entry in entries]


def under_lgpl() -> set[str]:
    """The names of the libraries whose notices say so."""
    names = {"quadmath"}  # in older wheels of numpy, which carry its notice themselves
    for path in HERE.glob("*library-licences.txt"):
        parts = re.split("^===== (.*) =====$", path.read_text(encoding="utf-8").lower(), flags=re.MULTILINE)
        for heading, notice in zip(parts[1::2], parts[2::2], strict=True):
            if re.search(r"lesser\s+general\s+public", notice):
                names.update(heading.split(", "))
    return names


def unlisted(packages: Iterable[metadata.Distribution]) -> list[str]:
    """Whatever in these installed packages needs its source in a release, and is not in sources.toml."""
    sources, lgpl = listed(), under_lgpl()
    missing = []
    for package in packages:
        name = canonicalize_name(package.name)
        pin = f"{name}=={package.version}"
        own = [source for source in sources if source.package == pin]
        if not own and any(source.package.startswith(f"{name}==") for source in sources):
            missing.append(pin)
        wanting = lgpl - {library for source in own for library in source.libraries}
        for file in package.files or []:
            found = re.fullmatch(r"(?:lib)?(\w+(?:-[a-z]+(?=[-.]))?).*\.(?:so[.0-9]*|dylib|dll)", file.name)
            if found and {found[1], found[1].partition("-")[0]} & wanting:
                missing.append(f"{file.name} in {pin}")
    return missing


def gather(sources: Sequence[Source], folder: Path, archive: Path) -> None:
    """Fetches into `folder` what is not there yet, and packs it all. Without every file it packs nothing."""
    archive.unlink(missing_ok=True)
    faults = [fault for source in sources for fault in _fetch(source, folder / source.file)]
    if faults:
        advice = f"Mend its addresses in sources.toml, or put the file in {folder} yourself."
        raise SystemExit("\n".join([*faults, advice]))
    with tarfile.open(archive, "w") as tarball:
        for source in sources:
            tarball.add(folder / source.file, f"{archive.stem}/{source.file}", filter=without_owner)


def _fetch(source: Source, path: Path) -> list[str]:
    """Returns what went wrong, which is nothing if the right file is now at `path`."""
    if path.is_file() and source.matches(path.read_bytes()):
        return []
    faults = [f"{source.file} is missing, or is not the file that is listed."]
    for address in source.addresses:
        try:
            with urlopen(Request(address, headers={"User-Agent": NAME}), timeout=_PATIENCE) as answer:
                content = answer.read()
        except (OSError, HTTPException) as error:
            faults.append(f"  {address}: {error}")
            continue
        if source.matches(content):
            path.write_bytes(content)
            return []
        faults.append(f"  {address}: this is another file")
    return faults
