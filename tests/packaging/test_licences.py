import re
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from downloads import licences, sources
from downloads.recipe import HERE, ROOT


@pytest.mark.parametrize("name", licences.dependencies())
def test_every_dependency_has_a_licence_to_ship(name):
    assert "copyright" in licences.of_package(metadata.distribution(name)).lower()


def test_the_libraries_inside_the_wheels_and_python_have_notices():
    notices = (HERE / "library-licences.txt").read_text(encoding="utf-8")
    libraries = ["brotli", "bzip2", "expat", "harfbuzz", "libffi", "sdl2_ttf", "sndfile", "wavpack", "xmp"]
    assert [name for name in libraries if f"===== {name} =====" not in notices] == []


# Libraries whose notices go by another name than their file's.
KNOWN_AS = {
    "brotlicommon": "brotli", "brotlidec": "brotli", "bz2": "bzip2", "ffi": "libffi", "ogg": "ogg-vorbis",
    "png16": "png", "sharpyuv": "webp", "vorbis": "ogg-vorbis", "vorbisenc": "ogg-vorbis",
    "vorbisfile": "ogg-vorbis", "webpdemux": "webp",
}  # fmt: skip


@pytest.mark.skipif(sys.platform != "linux", reason="only the wheels for Linux name their libraries so")
def test_every_library_in_the_wheels_for_linux_has_a_notice():
    notices = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("*library-licences.txt"))
    noticed = set(", ".join(re.findall("^===== (.*) =====$", notices.lower(), re.MULTILINE)).split(", "))
    packages = metadata.packages_distributions()
    files = [file for module in ("pygame", "prism") for file in metadata.files(packages[module][0])]
    shipped = {
        re.match(r"lib(.*?)-(\d+-|[0-9a-f]{8})", file.name)[1]
        for file in files
        if file.parent.suffix == ".libs"
    }
    assert len(shipped) > 30
    assert {KNOWN_AS.get(name, name.lower()) for name in shipped} - noticed == set()


def test_prism_ships_with_the_whole_of_its_licence():
    assert "Mozilla Public License Version 2.0" in licences.of_package(metadata.distribution("prismatoid"))


def test_a_download_names_the_archive_of_its_sources_and_makes_no_offer(tmp_path, monkeypatch):
    package = metadata.distribution("prismatoid")
    monkeypatch.setattr(metadata, "distribution", lambda name: package)  # PyInstaller need not be installed
    licences.gather("linux", tmp_path / "Licences")
    notice = (tmp_path / "Licences" / "SOURCES.txt").read_text(encoding="utf-8")
    assert f"prismatoid {package.version}" in notice and sources.ARCHIVE.name in notice
    assert "offer" not in notice.lower()
    assert (tmp_path / "Licences" / "linux-libraries.txt").exists()


@pytest.mark.parametrize(
    ("system", "machine", "python", "flavour"),
    [
        ("win32", "AMD64", "3.13", "pygame"),
        ("win32", "ARM64", "3.13", "pygame-ce"),
        ("darwin", "arm64", "3.11", "pygame-ce"),
        ("linux", "x86_64", "3.11", "pygame"),
        ("linux", "x86_64", "3.14", "pygame-ce"),
    ],
)
def test_each_system_gets_the_one_pygame_that_has_a_wheel_for_it(system, machine, python, flavour):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needs = [need for need in map(Requirement, project["dependencies"]) if need.name.startswith("pygame")]
    assert [need.name for need in needs if need.marker.evaluate(there)] == [flavour]


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: nameless\nVersion: 1\n")
    with pytest.raises(SystemExit, match="nameless has no licence"):
        licences.of_package(metadata.Distribution.at(tmp_path))
