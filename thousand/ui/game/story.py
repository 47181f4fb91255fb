"""A game's story, chalked on the felt. Its turning point is ringed, and told below."""

from thousand.coach.story import Story
from thousand.engine import Game
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.widgets.chart import Mark, Series, line_chart
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline

_FACE = 64
_RING = 30


def draw_story(canvas: Canvas, box: Box, story: Story, game: Game, players: Players) -> None:
    caption, rest = box.cut_top(canvas.line_height(ink.SMALL), 6)
    canvas.label(_("The chance to win, round by round"), caption, ink.SMALL, "centre")
    foot, chart = rest.cut_bottom(
        max(_FACE, canvas.line_height(ink.HEADING) + canvas.line_height(ink.BODY)), 10
    )
    series = [
        Series(
            players.name(seat),
            [chances[seat] for chances in story.chances],
            theme.SEAT_COLOURS[seat],
            players[seat].face,
        )
        for seat in game.rules.seats
    ]
    marks = {1.0: Mark("", "trophy"), 0.5: Mark(_("even")), 0.0: Mark("")}
    plot = line_chart(canvas, chart, series, marks, on_felt=True)
    turn = plot.at(story.turning_point, story.chances[story.turning_point][story.winner])
    canvas.outline(Box.around(turn, _RING, _RING), theme.CREAM, _RING, 2)
    canvas.star(turn, _RING * 0.36, theme.BRIGHT_GOLD)
    point = _("The turning point: round {number}").format(number=story.turning_point)
    played = game.rounds[story.index]
    deed = headline(played, game.results[story.index], players)
    width = max(canvas.text_width(point, ink.HEADING), canvas.text_width(deed, ink.BODY)) + _FACE + 16
    face, words = Box.around(foot.centre, min(foot.w, width), foot.h).cut_left(_FACE, 14)
    seat = story.winner if played.declarer is None else played.declarer
    mood: Mood = "proud" if seat == story.winner else "worried"
    canvas.portrait(players[seat].face, mood, face.centre, _FACE, theme.SEAT_COLOURS[seat])
    named, told = words.inset(0, 4).rows(2)
    canvas.label(point, named, ink.HEADING)
    canvas.label(deed, told, ink.BODY, may_cut=True)
