import hashlib
import tarfile
from importlib import metadata

import pytest

from downloads import sources
from downloads.recipe import HERE
from downloads.sources import Source

CODE = b"the source"
RPM = b"\xed\xab\xee\xdb util-linux-2.37"


def source_of(name, *addresses):
    return Source("game==1", name, hashlib.sha256(CODE).hexdigest(), addresses=addresses)


@pytest.fixture
def served(tmp_path):
    """The address of a file with this content."""

    def served(content):
        path = tmp_path / f"served-{hashlib.sha256(content).hexdigest()}"
        path.write_bytes(content)
        return path.as_uri()

    return served


@pytest.fixture
def installed(tmp_path):
    def installed(name, version, *files):
        (tmp_path / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
        (tmp_path / "RECORD").write_text("".join(f"{tmp_path.name}/{file},,\n" for file in files))
        for file in files:
            (tmp_path / file).touch()
        return [metadata.Distribution.at(tmp_path)]

    return installed


def test_each_source_comes_from_the_first_address_that_has_it(tmp_path, served):
    (tmp_path / "kept.tar.gz").write_bytes(CODE)
    (tmp_path / "fetched.tar.gz").write_bytes(CODE[:3])
    wanted = [
        source_of("kept.tar.gz"),
        source_of("fetched.tar.gz", (tmp_path / "gone").as_uri(), served(b"<html>"), served(CODE)),
        Source(
            "game==1", "util-linux-2.37.src.rpm", addresses=[served(RPM[4:]), served(RPM[:4]), served(RPM)]
        ),
    ]
    sources.gather(wanted, tmp_path, tmp_path / "all.tar")
    with tarfile.open(tmp_path / "all.tar") as archive:
        packed = {member.name: archive.extractfile(member).read() for member in archive}
    assert packed == {"all/kept.tar.gz": CODE, "all/fetched.tar.gz": CODE, "all/util-linux-2.37.src.rpm": RPM}


def test_a_missing_or_altered_source_is_named_and_leaves_no_archive(tmp_path, served):
    (tmp_path / "all.tar").write_text("an older one")
    wanted = [
        source_of("good.tar.gz", served(CODE)),
        source_of("gone.tar.gz", (tmp_path / "gone").as_uri()),
        source_of("altered.tar.gz", served(CODE + b"!")),
    ]
    with pytest.raises(SystemExit, match=r"(?s)^gone\.tar\.gz is missing.*altered\.tar\.gz is missing"):
        sources.gather(wanted, tmp_path, tmp_path / "all.tar")
    assert not (tmp_path / "all.tar").exists()


def test_the_sources_are_those_of_the_pinned_versions():
    pinned = (HERE / "pinned.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert {source.package for source in sources.listed()} == set(pinned)
    assert {source.package for source in sources.listed() if not source.addresses} == set(pinned)


def test_only_a_source_rpm_goes_without_a_checksum():
    assert all(source.sha256 or source.file.endswith(".src.rpm") for source in sources.listed())


def test_every_library_with_a_source_has_a_notice_that_names_the_lgpl():
    assert {library for source in sources.listed() for library in source.libraries} <= sources.under_lgpl()


@pytest.mark.parametrize(
    ("package", "missing"),
    [
        (("pygame-ce", "2.5.9", "libmpg123.0.dylib", "libasound-2b3a3662.so.2.0.0", "libpng16.dylib"), []),
        (("pygame", "2.6.1", "SDL2.dll", "libogg-0.dll"), []),
        (("platformdirs", "9"), []),
        (("pygame-ce", "9"), ["pygame-ce==9"]),
        (("pygame", "2.6.1", "libmpg123-0.dll"), ["libmpg123-0.dll in pygame==2.6.1"]),
        (("pygame", "2.6.1", "libgpg-error-3f.so.0.1"), ["libgpg-error-3f.so.0.1 in pygame==2.6.1"]),
        (("pygame", "2.6.1", "libdw-0-78.176.so"), ["libdw-0-78.176.so in pygame==2.6.1"]),
        (("numpy", "2.2", "libquadmath-abcdef.so.0"), ["libquadmath-abcdef.so.0 in numpy==2.2"]),
    ],
)
def test_what_a_release_would_hold_without_its_source_is_named(installed, package, missing):
    assert sources.unlisted(installed(*package)) == missing
