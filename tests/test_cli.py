import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import thousand
from tests.games import record
from thousand.cli import main
from thousand.resources import asset


def saved(tmp_path, data):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    return str(path)


def run(tmp_path, *words, code="from thousand.cli import main"):
    """In a process of its own, with no display."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"THOUSAND_HOME": str(tmp_path / "home"), "XDG_RUNTIME_DIR": str(tmp_path)}
    command = [sys.executable, "-c", f"import sys\n{code}\nsys.exit(main())", *words]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, check=False)


def test_replay_json_prints_the_position(tmp_path, capsys):
    assert (
        main(["replay", "--json", saved(tmp_path, record("bid 100, pass, pass, give 9H JD, play AS"))]) == 0
    )
    position = {"totals": [0, 0, 0], "winners": [], "to_move": 1, "legal": ["play QS", "play KS"]}
    assert json.loads(capsys.readouterr().out) == position


def test_replay_prints_the_score_sheet(tmp_path, capsys):
    main(["replay", saved(tmp_path, record("bid 100, pass, pass, concede", preset="russian"))])
    assert capsys.readouterr().out.splitlines()[-1].split() == [
        "1",
        "seat",
        "0,",
        "100,",
        "write-off",
        "(+0)",
        "0",
        "(+60)",
        "60",
        "(+60)",
        "60",
    ]


def test_a_bad_record_exits_1_with_one_line(tmp_path, capsys):
    assert main(["replay", saved(tmp_path, record("pass"))]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "round 1, move 1: 'pass' is illegal" in line


def test_a_bad_record_opens_no_window_that_nobody_could_see(tmp_path):
    unseen = "import os\nos.environ['SDL_VIDEODRIVER'] = 'dummy'\nfrom thousand.cli import main"
    done = run(tmp_path, saved(tmp_path, record("pass")), code=unseen)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "game.json: round 1, move 1: 'pass' is illegal" in line


def test_replay_names_a_missing_file(tmp_path, capsys):
    missing = tmp_path / "gone.json"
    assert main(["replay", str(missing)]) == 1
    assert capsys.readouterr().err == f"thousand: {missing}: there is no such file\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize(
    ("redirect", "cause"), [(">&-", "it is closed"), (">/dev/full", "No space left on device")]
)
def test_replay_says_when_its_output_cannot_be_written(tmp_path, redirect, cause):
    replay = [sys.executable, "-m", "thousand", "replay", saved(tmp_path, record())]
    done = subprocess.run(
        ["sh", "-c", f'"$@" {redirect}', "sh", *replay], capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr) == (1, f"thousand: the output cannot be written: {cause}\n")


def test_replay_ends_quietly_when_its_reader_has_gone(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    replay = [sys.executable, "-m", "thousand", "replay", saved(tmp_path, record())]
    done = subprocess.run(replay, stdout=writing, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writing)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr


def test_replay_needs_neither_pygame_nor_numpy(tmp_path):
    blocked = "sys.modules['pygame'] = sys.modules['numpy'] = None\nfrom thousand.cli import main"
    assert run(tmp_path, "replay", saved(tmp_path, record()), code=blocked).returncode == 0


def test_the_first_frame_waits_for_neither_the_table_the_coach_nor_speech(tmp_path):
    later = ("prism", "thousand.coach.reasons", "thousand.ui.table.scene")
    code = f"import thousand.ui.launch\ndef main(): print(*(name for name in {later} if name in sys.modules))"
    done = run(tmp_path, code=code)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits_1(tmp_path):
    done = run(tmp_path)
    assert done.returncode == 1
    assert done.stderr.splitlines() == ["thousand: there is no display to open a window on"]


def test_check_in_a_window_refuses_an_unseen_one(tmp_path):
    code = "import os\nos.environ['SDL_VIDEODRIVER'] = 'dummy'\nfrom thousand.cli import main"
    done = run(tmp_path, "check", "--window", str(tmp_path / "window.png"), code=code)
    assert done.returncode == 1
    assert "opens no real window" in done.stderr
    assert not (tmp_path / "window.png").exists()


@pytest.mark.slow
def test_check_passes_and_leaves_the_players_folder_alone(tmp_path):
    done = run(tmp_path, "check")
    assert (done.returncode, done.stderr) == (0, "")
    assert not (tmp_path / "home").exists()


IN_THE_WINDOWS_FORMAT = """
import pygame
from tests.ui.mac import give_windows_alpha
from thousand.ui.paint import room
give_windows_alpha()
room.opaque = lambda size: pygame.Surface(size).convert()
"""
SHADOWS_COPIED = """
import pygame
from thousand.ui.paint import deck
shadow = deck._shadow
deck._shadow = lambda width: pygame.Surface(shadow(width).get_size()).convert_alpha()
"""
NO_CARDS = """
import pygame
from thousand.ui.paint import deck
deck.printed = lambda face, pack: pygame.Surface((5, 7), pygame.SRCALPHA)
"""


@pytest.mark.parametrize(
    ("fault", "seen"),
    [(IN_THE_WINDOWS_FORMAT, "see-through"), (SHADOWS_COPIED, "black patches"), (NO_CARDS, "its cards")],
)
@pytest.mark.slow
def test_check_looks_at_its_own_picture(tmp_path, fault, seen):
    done = run(tmp_path, "check", code=f"{fault}from thousand.cli import main")
    assert done.returncode == 1
    assert seen in done.stderr


@pytest.mark.parametrize("missing", ["faces/vera-proud.png", "locale/pl.mo", "bots"])
def test_check_fails_and_names_a_missing_asset(tmp_path, missing):
    copy = tmp_path / "thousand"
    shutil.copytree(Path(thousand.__file__).parent, copy, ignore=shutil.ignore_patterns("assets"))
    shutil.copytree(asset(), copy / "assets")
    (copy / "assets" / missing).rename(tmp_path / "gone")
    done = run(
        tmp_path, "check", code=f"sys.path.insert(0, {str(tmp_path)!r})\nfrom thousand.cli import main"
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert missing.split("/")[-1] in line
