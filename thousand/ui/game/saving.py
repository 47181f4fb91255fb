"""Saves the match after every move, and offers its record for a bug report."""

import json
from collections.abc import Callable
from dataclasses import replace

from thousand.engine import Game
from thousand.engine.round import Round
from thousand.players import PERSON
from thousand.storage.match import Match
from thousand.storage.store import Store
from thousand.ui.play.turns import Turns
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.system import copy_text
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _


class Saving:
    def __init__(
        self, match: Match, turns: Turns, store: Store, go: Go, hand_in: Callable[[str, Round], None]
    ) -> None:
        """`hand_in` is called with a unique name and the round, for each round that ends with no help."""
        self.match = match
        self._hand_in = hand_in
        self._turns = turns
        self._store = store
        self._go = go
        # A record opened from a file is not saved until the person makes a move of their own in it.
        self._only_looking = match.opened and not store.has_save(match)
        turns.watchers.append(self._save)
        if not match.game.winners:  # a finished record is only looked at, and joins no statistics
            self._save()

    def mark_assisted(self) -> None:
        """Mark the game as assisted, and keep this round out of the person's bests and level."""
        rounds = self.match.assisted_rounds | {len(self.match.game.rounds)}
        self.match = replace(self.match, assisted=True, assisted_rounds=rounds)
        self.mark_helped()

    def mark_helped(self) -> None:
        """Keep this round out of the person's level."""
        self.match = replace(self.match, helped_in=len(self.match.game.rounds))
        self._save()

    def menu(self) -> list[Action]:
        return [
            Action("copy", _("Copy the record"), self._copy, rare=True),
            Action("export", _("Save the record"), self._export, rare=True),
        ]

    def _save(self) -> None:
        before = self.match.game
        self.match = replace(self.match, game=self._turns.game)
        if self._only_looking and _person_chose(before, self.match.game):
            self._only_looking = False
        if not self._only_looking:
            self._store.save(self.match)
        if len(self.match.game.results) > len(before.results):
            self._round_ended()

    def _round_ended(self) -> None:
        rounds = self.match.game.rounds
        if rounds[-1].scored and self.match.helped_in != len(rounds) and not self.match.opened:
            self._hand_in(f"{self.match.id} {len(rounds)}", rounds[-1])

    def _copy(self) -> None:
        if copy_text(json.dumps(self.match.to_record())):
            note = _("The record is on the clipboard, ready to paste into a bug report.")
            self._go(to.Message(_("Copied"), note))
        else:
            self._export()

    def _export(self) -> None:
        self._go(to.Export(self.match))


def _person_chose(before: Game, after: Game) -> bool:
    """Whether the person has just moved. A forced move does not count, as it may have been automatic."""
    moved = len(after.rounds[-1].moves) > len(before.rounds[-1].moves)
    return moved and before.to_move == PERSON and before.view(PERSON).has_choice
