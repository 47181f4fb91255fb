import configparser
import os
import subprocess
import sys

import pytest

from downloads import archives
from downloads.recipe import program
from thousand import __version__


def packed(system, folder):
    """A download of a stand-in program."""
    executable = folder / "frozen" / program(system)
    executable.parent.mkdir(parents=True)
    executable.write_text("the program")
    licences = folder / "Licences"
    licences.mkdir()
    (licences / "Thousand.txt").write_text("the licence")
    archive = folder / archives.archive_name(system)
    archives.pack(system, folder / "frozen", licences, archive)
    return archive


@pytest.mark.parametrize(
    ("system", "processor", "ending"),
    [
        ("win32", "AMD64", "windows-x86_64.zip"),
        ("darwin", "arm64", "macos-arm64.dmg"),
        ("darwin", "x86_64", "macos-x86_64.dmg"),
        ("linux", "x86_64", "linux-x86_64.tar.xz"),
    ],
)
def test_a_download_is_named_for_its_version_system_and_processor(system, processor, ending):
    assert archives.archive_name(system, processor) == f"Thousand-{__version__}-{ending}"


@pytest.mark.parametrize("system", ["win32", "linux"])
def test_a_download_is_one_folder_with_the_program_and_its_licences(system, tmp_path):
    games = tmp_path / "games"
    with archives.unpacked(packed(system, tmp_path), games):
        assert [path.name for path in games.iterdir()] == ["Thousand"]
        assert (games / program(system)).read_text() == "the program"
        assert (games / "Thousand" / "Licences" / "Thousand.txt").read_text() == "the licence"


@pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux desktops")
def test_the_menu_entry_points_to_wherever_the_folder_is_kept(tmp_path):
    games = tmp_path / "Мои игры 100%"
    with archives.unpacked(packed("linux", tmp_path), games):
        environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
        subprocess.run([games / "Thousand" / "add-to-menu.sh"], env=environment, check=True)
    menu = configparser.ConfigParser(interpolation=None)
    menu.read(tmp_path / "applications" / "thousand.desktop", encoding="utf-8")
    entry = menu["Desktop Entry"]
    assert tmp_path.joinpath(entry["Path"], entry["Exec"].split()[-1]).read_text() == "the program"
    assert tmp_path.joinpath(entry["Icon"]).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("kind", "megabytes"), [("zip", 51), ("exe", 51), ("tar.xz", 51), ("dmg", 61)])
def test_a_download_that_is_too_large_is_refused(kind, megabytes, tmp_path):
    archive = tmp_path / f"Thousand.{kind}"
    archive.touch()
    os.truncate(archive, megabytes * 1_000_000)
    archives.refuse_if_too_large(archive)
    os.truncate(archive, megabytes * 1_000_000 + 1)
    with pytest.raises(SystemExit, match=f"{megabytes},000,001 bytes"):
        archives.refuse_if_too_large(archive)
