"""Writes a file atomically, and lays out the text of a record."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from thousand.engine.record import MOST_ROUNDS
from thousand.engine.round import Round
from thousand.storage.match import Match
from thousand.storage.reading import MOST_BYTES


def record_file(folder: Path, id: str) -> Path:
    """Always directly in `folder`, even if the id has a slash in it."""
    return folder / Path(f"{id}.json").name


def write_atomically(path: Path, contents: bytes) -> None:
    """Leave the file as it was or with these contents, whenever the process dies. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def unused_path(wanted: Path) -> Path:
    """This path, or the first numbered one beside it that is free."""
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


class RecordWriter:
    """Gives a match as JSON with one round to a line. It reuses the lines of unchanged rounds."""

    def __init__(self) -> None:
        self._round_lines: list[tuple[Round, str]] = []  # from the last call

    def text(self, match: Match, **extra_keys: object) -> str | None:
        """None if the record would be too long to be read again."""
        game = match.game
        unchanged = self._count_unchanged(game.rounds)
        new_rounds = game.rounds[unchanged:]
        record = replace(match, game=replace(game, rounds=new_rounds)).to_record()
        new_lines = [_json(entry) for entry in record.pop("rounds")]
        self._round_lines[unchanged:] = zip(new_rounds, new_lines, strict=True)

        head = "".join(f'  "{key}": {_json(value)},\n' for key, value in (record | extra_keys).items())
        rounds = ",\n    ".join(line for _, line in self._round_lines)
        text = f'{{\n{head}  "rounds": [\n    {rounds}\n  ]\n}}\n'
        if len(game.rounds) > MOST_ROUNDS or len(encoded(text)) > MOST_BYTES:
            return None
        return text

    def _count_unchanged(self, rounds: Sequence[Round]) -> int:
        """How many of the first rounds are the very objects that the last call was given."""
        count = 0
        for (before, _), now in zip(self._round_lines, rounds, strict=False):
            if before is not now:
                break
            count += 1
        return count


def encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # a lone surrogate becomes its JSON escape


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
