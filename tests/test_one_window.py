"""One window to a folder."""

import errno
import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.games import record
from tests.storage.obstacles import refuse
from thousand.cli import main
from thousand.storage.store import Store
from thousand.ui.words.language import use_language

A_WINDOW = """
import sys
from thousand.cli import main
from thousand.ui import launch
launch.run = lambda app: print("open", flush=True) or sys.stdin.read()
sys.exit(main([]))
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("THOUSAND_HOME", str(tmp_path / "Папка"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    monkeypatch.setattr("gc.freeze", lambda: None)
    yield tmp_path / "Папка"
    use_language("en")


@pytest.fixture
def opened(monkeypatch):
    """The folders on which this process has opened a window."""
    folders = []
    monkeypatch.setattr("thousand.ui.launch.launch", lambda folder, *options: folders.append(folder))
    return folders


@contextmanager
def another_window():
    with subprocess.Popen([sys.executable, "-c", A_WINDOW], stdin=-1, stdout=-1, text=True) as process:
        assert process.stdout.readline() == "open\n"
        yield process


def test_a_second_window_is_refused_until_the_first_is_killed(home, opened, monkeypatch, capsys, tmp_path):
    boxes = []
    monkeypatch.setattr("thousand.ui.launch.alert", boxes.append)
    with another_window() as first:
        (home / "settings.json").write_text('{"format": 1, "language": "pl", "volume": "loud"}')
        before = sorted(home.rglob("*"))
        assert main(["--lang", "en"]) == 1
        assert capsys.readouterr().err == f"thousand: {home}: the game is already open in another window\n"
        assert main([]) == 1
        assert boxes[0].startswith("Thousand is already open.") and "już" in boxes[1]
        assert opened == [] and sorted(home.rglob("*")) == before

        (tmp_path / "game.json").write_text(json.dumps(record()))
        assert main(["replay", str(tmp_path / "game.json")]) == 0
        assert main(["arena", "easy", "easy", "--deals", "2"]) == 0

        first.kill()
        first.wait()
        assert main([]) == main([]) == 0 and opened == [home, home]


@pytest.mark.slow
def test_check_runs_beside_a_window(home):
    with another_window():
        done = subprocess.run([sys.executable, "-m", "thousand", "check"], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES, errno.ENOSPC])
def test_a_folder_that_allows_no_lock_still_plays(home, opened, monkeypatch, code):
    home.mkdir()
    refuse(monkeypatch, os, "open", code, only=lambda path: str(path).endswith(".lock"))
    assert main([]) == 0 and opened == [home]


def test_what_a_kill_or_an_earlier_release_left_is_cleared_and_nothing_else(home):
    ours = [
        "journey.json.77.tmp", "days/2026-01-01+1.json.8.tmp", "history/unfinished/game.json.9.tmp",
        "saves/0123456789abcdef.json.10.tmp", "saves/0123456789abcdef.lock", "documents.lock",
    ]  # fmt: skip
    others = [".syncthing.journey.json.tmp", "notes.tmp", "photos/a.json.1.tmp", "window.lock"]
    for name in (*ours, *others):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
    store = Store(home)
    store.remove_leftovers()
    store.close()
    assert sorted(path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()) == others
