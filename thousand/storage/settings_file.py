"""settings.json. A key that is bad or missing keeps its default, and one that is unknown is left alone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from thousand.bots import LEVELS
from thousand.engine import RecordError
from thousand.engine.fields import keyed, listed, number, one_of, typed
from thousand.engine.record import read_rules, write_rules
from thousand.engine.rules import Rules
from thousand.players import opponents_at
from thousand.storage import fields
from thousand.storage.documents import Document
from thousand.storage.reading import read_json
from thousand.storage.salvage import Salvage
from thousand.storage.settings import MAX_TABLE_NAME, SavedRules, Settings, one_per_name

FORMAT = 3
LONGEST_SIDE = 32_767


class StoredSettings(NamedTuple):
    settings: Settings
    given: dict[str, object]  # the file as it was found, so that unknown keys can be written back


def settings_file(has_played: Callable[[], bool]) -> Document[StoredSettings]:
    return Document(
        name="settings.json",
        format=FORMAT,
        empty=StoredSettings(Settings(), {}),
        parse=partial(_parse, has_played),
        to_json=_to_json,
        kind="settings",
        indent=2,
    )


def stored_language(folder: Path) -> str | None:
    """The language in the settings. Unlike a Store, this moves no file aside, even a damaged one."""
    document = settings_file(has_played=lambda: False)
    try:
        return document.from_json(read_json(folder / document.name), Salvage()).settings.language
    except RecordError:
        return None


def _to_json(stored: StoredSettings) -> dict[str, Any]:
    settings = stored.settings
    # Earlier releases wrote "levels", which "opponents" has replaced.
    as_found = {key: value for key, value in stored.given.items() if key != "levels"}
    return {
        **as_found,
        **vars(settings),
        "format": FORMAT,
        "rules": write_rules(settings.rules),
        "tables": [{"name": name, "rules": write_rules(rules)} for name, rules in settings.tables],
    }


def _parse(has_played: Callable[[], bool], given: dict[str, object], salvage: Salvage) -> StoredSettings:
    read = {}
    for key in [*vars(Settings()), "levels"]:
        if key not in given:
            continue
        try:
            read[key] = _read_setting(key, given[key], salvage)
        except RecordError:
            salvage.note(key)
    if "levels" in read:  # the first release stored only the opponents' levels
        read.setdefault("opponents", opponents_at(read.pop("levels")))
    if "rules_chosen" not in given:  # the first release did not store this
        read["rules_chosen"] = has_played()
    return StoredSettings(Settings(**read), given)


def _read_setting(key: str, value: object, salvage: Salvage) -> Any:
    """Most settings are checked by their annotations in Settings. Raises RecordError."""
    match key:
        case "window" if value is not None:
            return tuple(number(side, 1, LONGEST_SIDE, key) for side in listed(value, key, exactly=2))
        case "name":
            return fields.name(value, key)
        case "levels":
            return fields.per_opponent(value, LEVELS, key, None)
        case "opponents":
            return fields.opponents(value, key)
        case "tables":
            return one_per_name(list(salvage.entries(key, value, partial(_read_table, salvage))))
        case "rules":
            return _read_rules(key, value, salvage)
    kind: Any = Settings.__annotations__[key]
    if kind == tuple[str, ...]:
        return salvage.entries(key, value, lambda entry: typed(entry, str, key))
    return _of_type(kind, value, key)


def _of_type(kind: Any, value: object, key: str) -> Any:
    """Check a value against a plain type, a Literal, `Annotated[type, options]` or `X | None`."""
    origin, parts = get_origin(kind), get_args(kind)
    if NoneType in parts:
        return None if value is None else _of_type(parts[0], value, key)
    if origin is Literal:
        return one_of(value, parts, key)
    if origin is Annotated:
        return one_of(value, parts[1], key)
    return typed(value, kind, key)


def _read_table(salvage: Salvage, value: object) -> SavedRules:
    given = keyed(value, "tables")
    name = fields.name(given.get("name"), "tables.name", MAX_TABLE_NAME)
    return SavedRules(name, _read_rules("tables", given.get("rules"), salvage))


def _read_rules(key: str, value: object, salvage: Salvage) -> Rules:
    """A bad switch is left as the preset has it."""
    sound = {}
    for switch, chosen in keyed(value, key).items():
        if salvage.value(key, partial(read_rules, {switch: chosen}), None):
            sound[switch] = chosen
    return read_rules(sound)
