"""Saving: the match as it stands, on the disk after every move, and copied for a bug report."""

import json
from dataclasses import replace

from thousand.storage.match import Match
from thousand.storage.store import Store
from thousand.ui.play.turns import Turns
from thousand.ui.shell.navigator import Navigator
from thousand.ui.system import copy_text
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _


class Saving:
    def __init__(self, match: Match, turns: Turns, store: Store, go: Navigator) -> None:
        self.match = match
        self._turns = turns
        self._store = store
        self._go = go
        turns.watchers.append(self._save)
        if not match.game.winners:  # a finished record is only looked at, and joins no statistics
            self._save()

    def mark_assisted(self) -> None:
        self.match = replace(self.match, assisted=True)
        self._save()

    def menu(self) -> list[Action]:
        return [
            Action("copy", _("Copy the record"), self._copy),
            Action("export", _("Save the record"), self._export),
        ]

    def _save(self) -> None:
        self.match = replace(self.match, game=self._turns.game)
        self._store.start_saving(self.match)

    def _copy(self) -> None:
        if copy_text(json.dumps(self.match.to_record())):
            note = _("The record is on the clipboard, ready to paste into a bug report.")
            self._go.message(_("Copied"), note)
        else:
            self._export()

    def _export(self) -> None:
        path = self._store.export(self.match)
        title = _("The record is saved") if path else _("The record could not be saved")
        self._go.message(title, str(path or self._store.folder))
