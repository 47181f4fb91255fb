"""Reads a JSON file in any usual encoding, and raises a one-line RecordError for whatever is wrong."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from thousand.engine.errors import Cause, RecordError, quoted
from thousand.storage.match import UNDATED, Match, fresh_id
from thousand.storage.notices import obstacle_of

MOST_BYTES = 5_000_000
PAUSE = 0.05  # seconds between tries
TRIES = 20

T = TypeVar("T")


def retry_if_busy(attempt: Callable[[], T], tries: int = TRIES) -> T:
    """Antivirus and sync programs hold files for a moment, so a refusal is tried again. Raises OSError."""
    for _ in range(tries):
        try:
            return attempt()
        except OSError as error:
            if obstacle_of(error) != "refused":
                raise
        time.sleep(PAUSE)
    return attempt()


def read_match(path: Path) -> Match:
    """The match in a file, under a fresh id, so that playing on overwrites no stored game."""
    match = Match.from_record(read_json(path), undated=_time_modified(path))
    return replace(match, id=fresh_id(), opened=True)


def read_json(path: Path) -> object:
    try:
        contents = retry_if_busy(partial(read_bytes, path))
    except (FileNotFoundError, NotADirectoryError):
        raise RecordError("there is no such file", Cause.NO_FILE) from None
    except OSError as error:
        raise RecordError(f"the file cannot be read: {error.strerror}", Cause.UNREADABLE) from error
    return parse_json(contents)


def read_bytes(path: Path) -> bytes:
    """Raises OSError if the file cannot be read, and RecordError if it is a folder or too large."""
    if path.is_dir():  # Windows would report this as a PermissionError
        raise RecordError("this is a folder, not a file", Cause.FOLDER)
    with path.open("rb") as file:
        contents = file.read(MOST_BYTES + 1)
    if len(contents) > MOST_BYTES:
        raise RecordError(f"the file is over the limit of {MOST_BYTES // 1_000_000} MB", Cause.TOO_LARGE)
    return contents


def _decode(contents: bytes) -> str:
    try:
        text = contents.decode(json.detect_encoding(contents))
    except UnicodeDecodeError:
        # Older code pages cannot be told apart, and a guess would garble names and suit symbols.
        raise RecordError("the file is not UTF-8 or UTF-16 text: save it as UTF-8", Cause.NOT_TEXT) from None
    return text.lstrip("\ufeff")


def parse_json(contents: bytes) -> object:
    text = _decode(contents)
    if not text.strip():
        raise RecordError("the file is empty", Cause.EMPTY)
    try:
        return json.loads(text, object_pairs_hook=_refuse_repeated_keys)
    except json.JSONDecodeError as error:
        fault, cause = _fault(error)
        complaint = f"line {error.lineno}, column {error.colno}: {fault}"
        raise RecordError(complaint, cause, subject=str(error.lineno)) from None
    except RecursionError:
        raise RecordError("the brackets are nested too deeply", Cause.TOO_LARGE) from None
    except RecordError:
        raise
    except ValueError:  # Python's own limit on the digits of a number
        raise RecordError("a number has too many digits", Cause.TOO_LARGE) from None


def _fault(error: json.JSONDecodeError) -> tuple[str, Cause]:
    """What is wrong with the JSON, in words for whoever wrote it."""
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "the file is cut short", Cause.CUT_SHORT
    if rest[0] in "'“”„«‘":
        return f'not valid JSON: write plain double quotes ("), not {rest[0]}', Cause.NOT_JSON
    return f"not valid JSON: {error.msg.removesuffix(' at')}, at {quoted(rest[:20])}", Cause.NOT_JSON


def _refuse_repeated_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"{quoted(key)} is given twice", Cause.GIVEN_TWICE, subject=quoted(key))
        found[key] = value
    return found


def _time_modified(path: Path) -> str:
    with suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(int(path.stat().st_mtime)).astimezone().isoformat()
    return UNDATED
