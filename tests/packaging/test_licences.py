from importlib import metadata

import pytest

from downloads import licences
from downloads.recipe import HERE


@pytest.mark.parametrize("name", licences.dependencies())
def test_every_dependency_has_a_licence_to_ship(name):
    assert "copyright" in licences.of_package(metadata.distribution(name)).lower()


def test_the_libraries_inside_the_wheels_and_python_have_notices():
    notices = (HERE / "library-licences.txt").read_text(encoding="utf-8")
    libraries = ["brotli", "bzip2", "expat", "harfbuzz", "libffi", "sdl2_ttf", "sndfile", "wavpack", "xmp"]
    assert [name for name in libraries if f"===== {name} =====" not in notices] == []


def test_exactly_one_pygame_is_installed_with_the_game():
    assert len({"pygame", "pygame-ce"} & set(licences.dependencies())) == 1


def test_a_package_with_no_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: nameless\nVersion: 1\n")
    with pytest.raises(SystemExit, match="nameless has no licence"):
        licences.of_package(metadata.Distribution.at(tmp_path))
