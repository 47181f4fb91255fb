"""Hands each finished round to the album, and remembers which feats the latest one won."""

from collections.abc import Callable
from typing import NamedTuple

from thousand.album.feats import FEATS, Feat
from thousand.album.occasion import Occasion
from thousand.engine.view import View
from thousand.ui.play.turns import Turns
from thousand.ui.services import Services


class Merit(NamedTuple):
    """What the round under way may win."""

    round_counts: bool = True
    game_counts: bool = False  # it is part of a whole game with no help


class Collecting:
    def __init__(self, turns: Turns, services: Services, merit: Callable[[], Merit] = Merit) -> None:
        self.won: tuple[Feat, ...] = ()
        self._turns = turns
        self._collection = services.collection
        self._now = services.now
        self._merit = merit
        self._collection.read()
        turns.watchers.append(self._look)
        turns.reasons_to_play_on.append(self._has_a_feat_open)

    def _has_a_feat_open(self, view: View) -> bool:
        lacking = self._collection.album.lacking(FEATS)
        return self._merit().round_counts and any(feat.is_open(view) for feat in lacking)

    def _look(self) -> None:
        game, merit = self._turns.game, self._merit()
        if not self._turns.view.scored:
            self.won = ()
        elif merit.round_counts:
            players = self._turns.players.seated
            occasion = Occasion.of(game, len(game.rounds) - 1, players, is_whole_game=merit.game_counts)
            self.won += self._collection.hand_in(occasion, self._now().date())
