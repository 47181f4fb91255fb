"""Ceremony: the points counted onto the totals, the barrel, and the win."""

from thousand.ui.play.turns import Turns
from thousand.ui.table.beats import closing_beats


def add_ceremony(turns: Turns) -> None:
    def close_the_round() -> None:
        if turns.view.scored:
            turns.stage.add(closing_beats(turns.view, turns.game.results[-1]))

    turns.watchers.append(close_the_round)
