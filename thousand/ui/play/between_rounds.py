"""The buttons that every game of several rounds has."""

from collections.abc import Callable
from functools import partial

from thousand.engine import Game
from thousand.ui.intents import Key
from thousand.ui.shell import to
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _


def score_sheet(go: to.Go, game: Game, players: Players) -> Action:
    # The last card is scored at once, but the sheet must not give the result away while it is in flight.
    show = None if game.to_move is None else partial(go, to.ScoreSheet(game, players))
    return Action("scores", _("Score sheet"), show, icon="notepad", key=Key.SCORES)


def after_a_round(
    go: to.Go, game: Game, players: Players, menu: to.Actions, label: str, go_on: Callable[[], None]
) -> list[Action]:
    """The buttons under a round's result. `label` and `go_on` are those of the one that continues."""
    return [
        Action("menu", _("Menu"), partial(go, to.Menu(game.rules, menu)), icon="list", key=Key.BACK),
        Action("review", _("Review the round"), partial(go, to.Review(game, players, len(game.rounds) - 1))),
        Action("continue", label, go_on, primary=True, default=True),
    ]
