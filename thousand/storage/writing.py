"""Writing a file so that it is whole at every moment, and a record so that it is quick and readable."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from thousand.engine.record import MOST_ROUNDS
from thousand.engine.round import Round
from thousand.storage.match import Match
from thousand.storage.reading import MOST_BYTES


def record_file(folder: Path, id: str) -> Path:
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


def unused(wanted: Path) -> Path:
    """This path, or the first numbered one beside it that is free."""
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


class RecordWriter:
    """Spells a match with one round to a line, and spells again only the rounds that have changed."""

    def __init__(self) -> None:
        self._spelled: list[tuple[Round, str]] = []

    def text(self, match: Match, **more: object) -> str | None:
        """None if the reader would refuse it for its length."""
        game = match.game
        same = 0
        for (spelled, _), now in zip(self._spelled, game.rounds, strict=False):
            if spelled is not now:
                break
            same += 1
        changed = game.rounds[same:]
        record = replace(match, game=replace(game, rounds=changed)).to_record()
        self._spelled[same:] = zip(changed, map(_json, record.pop("rounds")), strict=True)
        head = "".join(f'  "{key}": {_json(value)},\n' for key, value in (record | more).items())
        rounds = ",\n    ".join(line for _, line in self._spelled)
        text = f'{{\n{head}  "rounds": [\n    {rounds}\n  ]\n}}\n'
        return text if len(game.rounds) <= MOST_ROUNDS and len(encoded(text)) <= MOST_BYTES else None


def encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # a lone surrogate becomes its JSON escape


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
