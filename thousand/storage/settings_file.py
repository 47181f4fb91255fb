"""settings.json, which every running copy shares: each writes only what it has changed."""

import json
from collections import deque
from collections.abc import Callable
from functools import partial

from thousand.engine.fields import keyed
from thousand.storage.disk import Disk
from thousand.storage.notices import BadSettings
from thousand.storage.settings import Settings, read_settings
from thousand.storage.writing import unused


class SettingsFile:
    def __init__(self, disk: Disk, has_played: Callable[[], bool]) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.json"
        self._has_played = has_played
        self._changes: deque[Callable[[Settings], Settings]] = deque()
        self._told: tuple[str, ...] = ()

    def load(self) -> Settings:
        found = self._disk.read(self._path, "settings", self._parse)
        return found[0] if found else Settings()

    def note_change(self, before: Settings, after: Settings) -> None:
        self._changes.append(partial(Settings.merged, before=before, after=after))

    def note_replacement(self, settings: Settings) -> None:
        self._changes.append(lambda _: settings)

    def write(self) -> None:
        """Apply the changes to the file as it is now. Raises OSError."""
        settings, given = self._disk.read_or_raise(self._path, "settings", self._parse) or (Settings(), {})
        if given and self._told:  # a value that is nearly right may be worth mending by hand
            self._disk.write(unused(self._disk.folder / "set-aside" / self._path.name), _text(given))
        changes = list(self._changes)
        for change in changes:
            settings = change(settings)
        self._disk.write(self._path, _text(given | settings.to_json()))
        for _ in changes:
            self._changes.popleft()

    def _parse(self, data: object) -> tuple[Settings, dict[str, object]]:
        settings, bad = read_settings(data)
        given = keyed(data, "the settings")
        if bad and bad != self._told:
            self._disk.notices.append(BadSettings(bad))
        self._told = bad
        if "rules_chosen" not in given and self._has_played():  # the first release did not say
            settings = settings.changed(rules_chosen=True)
        return settings, given


def _text(data: dict[str, object]) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"
