from types import SimpleNamespace

import pytest

from downloads import mac


def hdiutil_that_fails(times, monkeypatch):
    calls = []

    def run(command):
        calls.append(command)
        return SimpleNamespace(returncode=int(len(calls) <= times))

    monkeypatch.setattr(mac, "subprocess", SimpleNamespace(run=run))
    monkeypatch.setattr(mac, "PAUSE", 0)
    return calls


def test_a_busy_disk_image_is_tried_again(monkeypatch):
    calls = hdiutil_that_fails(2, monkeypatch)
    mac.hdiutil("create", "Thousand.dmg")
    assert calls == [["hdiutil", "create", "Thousand.dmg"]] * 3


def test_a_disk_image_that_stays_busy_stops_the_build(monkeypatch):
    hdiutil_that_fails(mac.TRIES, monkeypatch)
    with pytest.raises(SystemExit, match="hdiutil create` failed 6 times"):
        mac.hdiutil("create", "Thousand.dmg")


def test_a_library_that_needs_more_than_macos_11_stops_the_build(tmp_path):
    needs = {"Python": (10, 13), "sdl.dylib": (11, 0)}
    (tmp_path / "LICENSE.txt").write_text("not a program")
    for name in needs:
        (tmp_path / name).write_bytes(mac.MACH_O[1])
    mac.refuse_if_too_new(tmp_path, lambda path: needs[path.name])
    needs["numpy.so"] = (14, 0)
    (tmp_path / "numpy.so").write_bytes(mac.MACH_O[0])
    with pytest.raises(SystemExit, match=r"numpy\.so needs macOS 14, and the app promises 11"):
        mac.refuse_if_too_new(tmp_path, lambda path: needs[path.name])
