"""A game's story as a chart, with its turning point marked and named."""

from collections.abc import Callable

from thousand.coach.story import Story
from thousand.engine import Game
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.widgets.buttons import HEIGHT, Action, button
from thousand.ui.widgets.chart import Series, line_chart
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline

_BUTTON = ink.STRONG._replace(size=14)


def draw_story(
    page: Page, box: Box, story: Story, game: Game, players: Players, review: Callable[[], None]
) -> None:
    canvas = page.canvas
    caption, rest = box.cut_top(canvas.line_height(ink.SMALL), 2)
    canvas.label(_("The chance to win, round by round"), caption, ink.SMALL)
    told, chart = rest.cut_bottom(canvas.line_height(ink.STRONG) + canvas.line_height(ink.SMALL) + 10, 6)
    series = [
        Series(players.name(seat), [chances[seat] for chances in story.chances], theme.SEAT_INKS[seat])
        for seat in range(len(story.chances[0]))
    ]
    line_chart(canvas, chart, series, {share: f"{share:.0%}" for share in (0, 0.5, 1)}, story.turning_point)
    canvas.fill(told, theme.HONEY, 8)
    action = Action("turning-point", _("Review the round"), review)
    link, words = told.inset(12, 5).cut_right(min(canvas.text_width(action.label, _BUTTON) + 28, 200), 10)
    button(page, Box.around(link.centre, link.w, HEIGHT - 4), action, _BUTTON)
    first, second = words.cut_top(canvas.line_height(ink.STRONG))
    named = _("The turning point: round {number}").format(number=story.turning_point)
    canvas.label(named, first, ink.STRONG.inked(theme.CRIMSON))
    deed = headline(game.rounds[story.index], game.results[story.index], players)
    before, after = story.swing
    swing = f"{players.name(story.winner)}: {before:.0%} → {after:.0%}"
    canvas.label(f"{deed} · {swing}", second, ink.SMALL.inked(theme.INK), may_cut=True)
