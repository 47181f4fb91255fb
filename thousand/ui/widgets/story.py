"""A game's story as a chart, with its turning point marked and named."""

from thousand.coach.story import Story
from thousand.engine import Game
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline


def draw_story(canvas: Canvas, box: Box, story: Story, game: Game, players: Players) -> None:
    caption, rest = box.cut_top(canvas.line_height(ink.SMALL), 6)
    canvas.label(_("The chance to win, round by round"), caption, ink.SMALL, "centre")
    told, rest = rest.cut_bottom(canvas.line_height(ink.BODY) + 4)
    named, chart = rest.cut_bottom(canvas.line_height(ink.HEADING), 10)
    series = [
        Series(
            players.name(seat),
            [chances[seat] for chances in story.chances],
            theme.SEAT_INKS[seat],
            players[seat].face,
        )
        for seat in game.rules.seats
    ]
    line_chart(canvas, chart, series, {share: f"{share:.0%}" for share in (0, 0.5, 1)}, story.turning_point)
    point = _("The turning point: round {number}").format(number=story.turning_point)
    canvas.label(point, named, ink.HEADING, "centre")
    deed = headline(game.rounds[story.index], game.results[story.index], players)
    before, after = story.swing
    swing = f"{players.name(story.winner)}: {before:.0%} → {after:.0%}"
    canvas.label(f"{deed} · {swing}", told, ink.BODY, "centre", may_cut=True)
