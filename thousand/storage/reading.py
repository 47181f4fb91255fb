"""Reading a file as people really save it. Nothing but a one-line RecordError comes out."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from thousand.engine.errors import RecordError, quoted
from thousand.storage.match import UNDATED, Match, fresh_id

MOST_BYTES = 5_000_000


def read_match(path: Path) -> Match:
    """The match in a file, under a fresh id, so that playing on overwrites neither it nor a kept game."""
    return replace(Match.from_record(read_json(path), undated=_modified(path)), id=fresh_id())


def read_json(path: Path) -> object:
    return parse_json(read_text(path))


def read_text(path: Path) -> str:
    contents = _contents(path)
    try:
        text = contents.decode(json.detect_encoding(contents))
    except UnicodeDecodeError:
        # Older code pages cannot be told apart, and a guess would garble names and suit symbols.
        raise RecordError("the file is not UTF-8 or UTF-16 text: save it as UTF-8") from None
    return text.lstrip("\ufeff")


def parse_json(text: str) -> object:
    if not text.strip():
        raise RecordError("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise RecordError(f"line {error.lineno}, column {error.colno}: {_fault(error)}") from None
    except RecursionError:
        raise RecordError("the brackets are nested too deeply") from None
    except RecordError:
        raise
    except ValueError:  # Python's own limit on the digits of a number
        raise RecordError("a number has too many digits") from None


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():  # Windows would call this a matter of permission
            raise RecordError("this is a folder, not a file")
        with path.open("rb") as file:
            contents = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise RecordError("there is no such file") from None
    except OSError as error:
        raise RecordError(f"the file cannot be read: {error.strerror}") from None
    if len(contents) > MOST_BYTES:
        raise RecordError(f"the file is over the limit of {MOST_BYTES // 1_000_000} MB")
    return contents


def _fault(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "the file is cut short"
    if rest[0] in "'“”„«‘":
        return f'not valid JSON: write plain double quotes ("), not {rest[0]}'
    return f"not valid JSON: {error.msg.removesuffix(' at')}, at {quoted(rest[:20])}"


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"{quoted(key)} is given twice")
        found[key] = value
    return found


def _modified(path: Path) -> str:
    with suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(int(path.stat().st_mtime)).astimezone().isoformat()
    return UNDATED
