"""What each system's build is configured with, read by running its spec file against a recorder."""

import plistlib
import runpy
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from downloads.recipe import ROOT, write_spec
from thousand import __version__

BINARIES = ["libSDL2.so", "libstdc++.so.6", "ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll", "python311.dll"]
DATAS = [("pygame/freesansbold.ttf",), ("pygame/pygame_icon.bmp",)]


def configured(system, work):
    """The arguments of each PyInstaller step, by the step's name."""
    steps = {}

    def recorder(step):
        def record(*inputs, **options):
            steps[step] = SimpleNamespace(inputs=inputs, **options)
            return SimpleNamespace(pure=[], scripts=[], datas=DATAS, binaries=[(name,) for name in BINARIES])

        return record

    recorders = {step: recorder(step) for step in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    runpy.run_path(str(write_spec(system, work, work / "Licences")), recorders)
    return steps


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_every_build_is_one_folder_with_the_assets_and_no_console(system, tmp_path):
    steps = configured(system, tmp_path)
    assert (str(ROOT / "assets"), "thousand/assets") in steps["Analysis"].datas
    assert steps["EXE"].exclude_binaries
    assert not steps["EXE"].console
    assert not steps["EXE"].upx
    assert not steps["COLLECT"].upx
    assert ("BUNDLE" in steps) == (system == "darwin")


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_every_build_has_the_library_of_speech_and_lets_pygame_be_replaced(system, tmp_path):
    analysis = configured(system, tmp_path)["Analysis"]
    assert any(Path(file).name.startswith("_prism_cffi") for file, _folder in analysis.binaries)
    assert analysis.module_collection_mode == {"pygame": "pyc"}


def test_libraries_that_belong_to_the_system_are_left_out(tmp_path):
    _, binaries, _ = configured("linux", tmp_path)["COLLECT"].inputs
    assert binaries == [("libSDL2.so",), ("python311.dll",)]


def test_the_font_that_comes_with_pygame_is_left_out(tmp_path):
    _, _, datas = configured("win32", tmp_path)["COLLECT"].inputs
    assert datas == [("pygame/pygame_icon.bmp",)]


def test_the_windows_program_has_an_icon_and_a_version(tmp_path):
    program = configured("win32", tmp_path)["EXE"]
    assert program.name == "Thousand"
    assert Path(program.icon).read_bytes().startswith(b"\0\0\1\0")
    assert f"('ProductVersion', '{__version__}')" in Path(program.version).read_text(encoding="utf-8")


def test_the_windows_program_is_dpi_aware(tmp_path):
    manifest = ElementTree.parse(configured("win32", tmp_path)["EXE"].manifest)
    assert manifest.findtext(".//{*}dpiAwareness").startswith("PerMonitorV2")


def test_the_mac_app_is_identified_sharp_on_retina_and_signed_ad_hoc(tmp_path):
    steps = configured("darwin", tmp_path)
    app = steps["BUNDLE"]
    assert (app.name, app.bundle_identifier) == ("Thousand.app", "app.thousand.Thousand")
    assert app.version == __version__
    assert Path(app.icon).read_bytes().startswith(b"icns")
    information = plistlib.loads(plistlib.dumps(app.info_plist))
    assert information["NSHighResolutionCapable"] is True
    assert information["LSMinimumSystemVersion"] == "11.0"
    assert information["NSPrincipalClass"] == "NSApplication"
    assert steps["EXE"].codesign_identity is None


def test_the_mac_app_holds_the_licences(tmp_path):
    assert (str(tmp_path / "Licences"), "Licences") in configured("darwin", tmp_path)["Analysis"].datas
