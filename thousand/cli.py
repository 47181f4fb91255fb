"""The command line. pygame is imported only by the commands that need it."""

import argparse
import io
import json
import multiprocessing
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from thousand import __version__
from thousand.engine import Game, RecordError
from thousand.engine.sheet import score_sheet
from thousand.imports import PYGAME_EXTRAS, gc_paused, hiding
from thousand.storage.disk import home_folder
from thousand.storage.lock import AlreadyOpen, only_window_on
from thousand.storage.match import Match
from thousand.storage.reading import read_json, read_match
from thousand.storage.settings import LANGUAGES

_OTHER_COMMANDS = """other commands (each has its own --help):
  thousand replay FILE  print the score sheet of a record
  thousand check        prove this installation
  thousand arena        measure the bots against each other"""
_INTERRUPTED = 130  # the usual exit status after Ctrl+C


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a windowed build has none
            stream.reconfigure(errors="backslashreplace")
    arguments = list(sys.argv[1:] if argv is None else argv)
    commands = {"replay": _replay, "check": _check, "arena": _arena}
    try:
        if arguments and arguments[0] in commands:
            return commands[arguments[0]](arguments[1:])
        return _play(arguments)
    except RecordError as error:
        return _fail(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as in `thousand replay FILE | head`
        _discard_output()
        return 1


def _play(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        "thousand",
        description="Play the card game 1000 against computer opponents.",
        epilog=_OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a record to open; it is not changed"
    )
    parser.add_argument("--seed", metavar="N", type=int, help="fix the shuffles")
    parser.add_argument("--lang", choices=LANGUAGES, help="the language, for this run")
    parser.add_argument("--version", action="version", version=f"Thousand {__version__}")
    options = parser.parse_args(arguments)
    status = 0
    opening = None
    if options.file:
        found = _open(options.file, options.seed)
        opening = (options.file, found)
        if isinstance(found, RecordError):
            # The window opens anyway and shows the error, since someone who double-clicked has no terminal.
            status = _fail(_about(options.file, found))

    with hiding(*PYGAME_EXTRAS), gc_paused():
        from thousand.ui.launch import CannotRun, launch, say_already_open

    folder = home_folder()
    try:
        with only_window_on(folder):
            launch(folder, opening, options.seed, options.lang)
    except AlreadyOpen:
        if status == 0:  # only the first error is printed
            status = _fail(_about(folder, "the game is already open in another window"))
        say_already_open(folder, options.lang)
    except CannotRun as error:
        if status == 0:
            status = _fail(error)
    return status


def _open(path: Path, seed: int | None) -> Match | RecordError:
    try:
        match = read_match(path)
    except RecordError as error:
        return error
    return match if seed is None else replace(match, seed=seed)


def _about(path: Path, fault: object) -> str:
    name = str(path)
    return f"{name if name.isprintable() else repr(name)}: {fault}"


def _replay(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("thousand replay", description="Print the score sheet of a record.")
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--json", action="store_true", help="print the position as JSON instead")
    options = parser.parse_args(arguments)
    try:
        record = read_json(options.file)
    except RecordError as error:
        return _fail(_about(options.file, error))
    game = Game.from_record(record)
    if not options.json:
        return _print_or_fail(score_sheet(game))
    legal = [str(move) for move in game.legal_moves()]
    position = {"totals": game.totals, "winners": game.winners, "to_move": game.to_move, "legal": legal}
    return _print_or_fail(json.dumps(position))


def _check(arguments: list[str]) -> int:
    about = "Load every asset and play a whole game, with no screen or speaker."
    parser = argparse.ArgumentParser("thousand check", description=about)
    shown = "play a round in a real window instead, and save a picture of it"
    parser.add_argument("--window", metavar="PICTURE.png", type=Path, help=shown)
    options = parser.parse_args(arguments)
    try:
        from thousand.ui.check import check

        print(check(options.window))
    except Exception as error:  # whatever is broken, the answer is its cause and not a traceback
        return _fail(f"check failed: {type(error).__name__}: {error}")
    return 0


def _arena(arguments: list[str]) -> int:
    from thousand.bots import arena_command

    parser = argparse.ArgumentParser("thousand arena", description="Measure the bots against each other.")
    arena_command.add_arguments(parser)
    return arena_command.run(parser.parse_args(arguments))


def _print_or_fail(text: str) -> int:
    if sys.stdout is None:
        return _fail("the output cannot be written: it is closed")
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        _discard_output()
        return _fail(f"the output cannot be written: {error.strerror}")
    return 0


def _discard_output() -> None:
    """Send stdout nowhere. Python flushes it again on exit, and would report the same error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(cause: object) -> int:
    """Print the cause, and return the exit status for a failure."""
    print(f"thousand: {cause}", file=sys.stderr)
    return 1
