"""A game's story, chalked on the felt. Its turning point is ringed, and told below."""

from functools import partial

from thousand.coach.story import Story
from thousand.engine import Game
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.chart import Mark, Series, line_chart
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.dialog import close_button, draw_dialog
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import LARGE_GAP, SMALL_GAP, Drawing, Label, Widget, portrait
from thousand.ui.widgets.wrappers import Centred
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline

_FACE = 64
_RING = 30
_CHART_HEIGHT = 280


class HowItWent(Dialog):
    is_a_glance = True

    def __init__(self, go: to.Go, game: Game, players: Players) -> None:
        super().__init__()
        self._go = go
        self._game = game
        self._players = players
        self._story = Story.of(game, PERSON)

    def draw(self, page: Page) -> None:
        story, game, players = self._story, self._game, self._players
        body = Column(
            Label(_("The chance to win, round by round"), ink.SMALL, "centre"),
            Drawing(_CHART_HEIGHT, partial(_draw_chances, story, players)),
            Centred(_turning_point(story, game, players)),
        )
        review = Action(
            "turning-point", _("Review the round"), partial(self._go, to.Review(game, players, story.index))
        )
        draw_dialog(page, _("How it went"), body, [review, close_button(self.close)])


def _turning_point(story: Story, game: Game, players: Players) -> Widget:
    played = game.rounds[story.index]
    seat = story.winner if played.declarer is None else played.declarer
    mood: Mood = "proud" if seat == story.winner else "worried"
    words = Column(
        Label(_("The turning point: round {number}").format(number=story.turning_point), ink.HEADING),
        Label(headline(played, game.results[story.index], players), may_cut=True),
        gap=SMALL_GAP,
    )
    return Row(portrait(players[seat].face, mood, _FACE, theme.SEAT_COLOURS[seat]), words, gap=LARGE_GAP)


def _draw_chances(story: Story, players: Players, canvas: Canvas, box: Box) -> None:
    series = [
        Series(players.name(seat), chances, theme.SEAT_COLOURS[seat], players[seat].face)
        for seat, chances in enumerate(zip(*story.chances, strict=True))
    ]
    marks = {1.0: Mark("", "trophy"), 1 / len(series): Mark(_("even")), 0.0: Mark("")}
    plot = line_chart(canvas, box, series, marks, on_felt=True)
    turn = plot.at(story.turning_point, story.chances[story.turning_point][story.winner])
    canvas.outline(Box.around(turn, _RING, _RING), theme.CREAM, _RING, width=2)
    canvas.star(turn, _RING * 0.36, theme.BRIGHT_GOLD)
