"""A game that counts: saved after every move, and dealt on to its end."""

import json
from dataclasses import replace

from thousand.engine import Game
from thousand.storage.match import PERSON, Match
from thousand.ui.app import App
from thousand.ui.controllers.assisted_play import AssistedPlay
from thousand.ui.controllers.review import open_review
from thousand.ui.intents import Key
from thousand.ui.scenes.game_over import GameOver
from thousand.ui.scenes.message import Message
from thousand.ui.scenes.round_result import RoundResult
from thousand.ui.scenes.score_sheet import ScoreSheet
from thousand.ui.system import copy_text
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.language import _
from thousand.ui.words.names import Players


class MatchPlay(AssistedPlay):
    def __init__(self, app: App, match: Match) -> None:
        match = match if match.game.rounds else match.dealt()
        super().__init__(app, match.game, Players(match.name, match.levels), match.seed)
        self.match = app.match = match
        self.assisted = match.assisted
        if not match.game.rounds[-1].moves:
            self.deal(match.game)
        elif not match.game.winners:  # a finished record is only looked at, and joins no statistics
            self._save()

    def caption(self) -> str:
        return _("Round {number}").format(number=len(self.game.rounds))

    def tools(self) -> list[Action]:
        # The last card is scored at once, but the sheet must not give the result away while it is in flight.
        scores = None if self.game.to_move is None else self._show_scores
        return [Action("scores", _("Score sheet"), scores, key=Key.SCORES), *super().tools()]

    def menu(self) -> list[Action]:
        app = self.app
        return [
            Action("new-game", _("New game"), lambda: app.push(app.routes.new_game(app))),
            Action("copy", _("Copy the record"), self._copy_record),
            Action("export", _("Save the record"), self._export_record),
            Action("leave", _("Title screen"), app.go_home),
        ]

    def round_over(self) -> None:
        ending = self.view.ending
        if ending and ending.is_redeal:
            self.deal(self.match.dealt().game)
        else:
            self.app.push(RoundResult(self.app, self.game, self.players, self.caption, self._after_a_round))

    def ask_for_hint(self) -> None:
        super().ask_for_hint()
        self._save()

    def move_to(self, game: Game) -> None:
        super().move_to(game)
        self._save()

    def _save(self) -> None:
        self.match = self.app.match = replace(self.match, game=self.game, assisted=self.assisted)
        self.app.store.start_saving(self.match)

    def _after_a_round(self) -> list[Action]:
        onward = _("Continue") if self.game.winners else _("Next round")
        return [
            Action("menu", _("Menu"), self.open_menu, key=Key.BACK),
            Action("review", _("Review the round"), lambda: self._review(len(self.game.rounds) - 1)),
            Action("continue", onward, self._go_on, primary=True, default=True),
        ]

    def _go_on(self) -> None:
        self.app.pop()
        if self.game.winners:
            self.app.speaker.play("win" if PERSON in self.game.winners else "loss")
            self.app.push(GameOver(self.app, self.match, self.players, self._show_scores))
        else:
            self.deal(self.match.dealt().game)

    def _show_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.game, self.players, self._review))

    def _review(self, index: int) -> None:
        open_review(self.app, self.game, self.players, index)

    def _copy_record(self) -> None:
        if copy_text(json.dumps(self.match.to_record())):
            note = _("The record is on the clipboard, ready to paste into a bug report.")
            self.app.push(Message(self.app, _("Copied"), note))
        else:
            self._export_record()

    def _export_record(self) -> None:
        path = self.app.store.export(self.match)
        title = _("The record is saved") if path else _("The record could not be saved")
        self.app.push(Message(self.app, title, str(path or self.app.store.folder)))
