"""The voice and its library, against a real speech-dispatcher."""

import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

from tests.ui.dispatcher import Dispatcher, eventually
from thousand.ui.speech import voice as voice_module
from thousand.ui.speech.voice import SystemVoice
from thousand.ui.system import screen_reader
from thousand.ui.worker import Worker

with_a_server = pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="it is not installed")


@pytest.fixture
def server(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        server = Dispatcher(Path(folder))
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(voice_module, "BETWEEN_TRIES", 0.3)
        yield server
        server.kill()
        # A thread that reads the environment in C can crash the process when the next test changes it.
        eventually(lambda: not voice_threads())


def voice_threads():
    return [thread for thread in threading.enumerate() if thread.name == "voice"]


@pytest.fixture
def voice(server):
    server.start()
    voice = SystemVoice(readers_only=False)
    voice.say("Ready.", "en")
    eventually(lambda: server.said() == ["Ready."] and not voice.speaking)
    yield voice
    voice.close()


@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        ("<silence msec='9000'/>Ann", "silence msec='9000'/ Ann"),
        ("[[volm 0]]Ann", "volm 0 Ann"),
        ("A\0n\r\n.\r\nn\ud800", "A n . n"),
        ("Żaneta & さくら", "Żaneta & さくら"),
    ],
)
def test_a_name_cannot_be_markup(typed, spoken):
    assert voice_module.plain(typed) == spoken


@with_a_server
def test_each_message_is_said_whole_and_in_turn(server, voice):
    voice.say("Дама червей.", "ru")
    eventually(lambda: len(server.said()) == 2)
    voice.say("<b>Żaneta</b>, ハートのクイーン.", "ru")
    assert voice.speaking
    eventually(lambda: not voice.speaking)
    assert server.said()[1:] == ["Дама червей.", "b Żaneta /b , ハートのクイーン."]


@with_a_server
def test_stopping_drops_what_was_waiting(server, voice):
    voice.say("First.", "en")
    eventually(lambda: "First." in server.said())
    voice.say("Never.", "en")
    voice.stop()
    voice.say("Next.", "en")
    eventually(lambda: "Next." in server.said())
    assert server.said() == ["Ready.", "First.", "Next."]


@with_a_server
def test_the_workers_clean_up_leaves_speech_alone(server, voice, tmp_path):
    worker = Worker(tmp_path)
    assert worker.ask(abs, -1).result(60) == 1
    worker.close()
    voice.say("Still here.", "en")
    eventually(lambda: "Still here." in server.said())


@with_a_server
def test_with_no_server_it_fails(server):
    voice = SystemVoice(readers_only=False)
    voice.say("Anyone?", "en")
    eventually(lambda: voice.failed)
    assert not voice.speaking


@with_a_server
def test_the_systems_voice_does_not_stand_in_for_a_reader_that_may_not_be_there(server, voice):
    doubtful = SystemVoice(readers_only=True)
    doubtful.say("Anyone?", "en")
    eventually(lambda: doubtful.failed)
    assert server.said() == ["Ready."]


@with_a_server
def test_a_server_that_dies_is_given_up(server, voice):
    server.kill()
    voice.say("Anyone?", "en")
    eventually(lambda: voice.failed)
    assert not voice.speaking


@with_a_server
def test_a_server_that_is_restarted_is_found_again(server, voice):
    server.kill()
    server.start()
    voice.say("Again.", "en")
    eventually(lambda: "Again." in server.said())


@with_a_server
def test_nothing_waits_for_a_server_that_hangs(server, voice, monkeypatch):
    monkeypatch.setattr(voice_module, "HUNG", 1.5)
    server.process.send_signal(signal.SIGSTOP)
    voice.say("Anyone?", "en")
    eventually(lambda: not voice.speaking)
    eventually(lambda: voice.failed)


@with_a_server
def test_a_closed_voice_does_not_reconnect(server, voice, monkeypatch):
    opened = []
    monkeypatch.setattr(voice_module, "BackEnd", opened.append)
    server.process.send_signal(signal.SIGSTOP)
    voice.say("Anyone?", "en")
    eventually(lambda: not voice.speaking)
    voice.close()
    server.kill()
    eventually(lambda: not voice_threads())
    assert opened == []


@pytest.mark.skipif(sys.platform != "linux", reason="Orca is Linux's")
def test_orca_is_noticed(tmp_path):
    if screen_reader() == "running":
        pytest.skip("a real one is running")
    (tmp_path / "orca").symlink_to(shutil.which("cat"))
    with subprocess.Popen([tmp_path / "orca"], stdin=subprocess.PIPE) as orca:
        eventually(lambda: screen_reader() == "running")
        orca.kill()
    assert screen_reader() == "none"
