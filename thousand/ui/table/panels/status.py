"""The plaque at the top of the table: the contract, its trump, and how much of it the declarer has taken."""

from thousand.engine.board import Ending, Phase
from thousand.engine.outlook import contract_outcome
from thousand.engine.seats import Seat
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import number_style
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _


def verdict_colour(seat: Seat, *, succeeded: bool) -> theme.Colour:
    """Green and red are for the person's own fortunes. Another's success has the colour of their seat."""
    if seat == PERSON:
        return theme.GOOD if succeeded else theme.BAD
    return theme.SEAT_COLOURS[seat] if succeeded else theme.CREAM


def draw_status(canvas: Canvas, box: Box, view: View, count: int | None, players: Players) -> None:
    """`count` is the declarer's points so far, or None if the person counts without help."""
    assert view.declarer is not None
    canvas.fill(box, theme.mixed(theme.FELTS[canvas.appearance.felt], theme.SHADE, 0.72), box.h / 2)
    if view.doubled:
        canvas.outline(box, theme.GOLD, box.h / 2, 1.5)
    rest = box.inset(box.h / 2, 0)
    if view.trump is not None:
        sign, rest = box.cut_right(box.h / 2)[1].cut_left(box.h, 6)
        canvas.fill(sign.inset(3), theme.PAPER, box.h)
        canvas.sign(view.trump, sign.centre, sign.h * 0.56)
    may_raise = view.phase in (Phase.TAKING, Phase.GIVING, Phase.NAMING) and view.rules.raise_after_talon
    if may_raise or view.ending is Ending.CONCEDED:
        sentences = _("Your bid: {amount}"), _("{name}'s bid: {amount}")
    else:
        sentences = _("You play for {amount}"), _("{name} plays for {amount}")
    sentence = players.either(view.declarer, *sentences, amount=view.contract)
    strong = theme.Style(box.h * 0.4, bold=True)
    if count is None or not (view.phase is Phase.PLAY or view.tricks):  # there is nothing to count
        canvas.label(sentence, rest, strong, "centre")
        return
    # While a marriage's points are still flying to the meter, the outcome is not shown yet.
    outcome = contract_outcome(view) if count == view.count(view.declarer) else None
    colour = theme.GOLD if outcome is None else verdict_colour(view.declarer, succeeded=outcome)
    bar, line = rest.cut_bottom(box.h * 0.3)
    line = line.moved(0, 1.5)
    bar = bar._replace(y=bar.y + 1.5, h=4.5)
    style = number_style(canvas, box.h * 0.47, colour)
    text = str(count)
    if outcome is False:
        text = _("Missed")
        style = theme.Style(box.h * 0.36, colour, bold=True)
    figure, words = line.cut_right(min(canvas.text_width(text, style), line.w * 0.34), 4)
    if outcome:
        mark, words = words.cut_right(15, 2)
        canvas.icon("check", mark.centre, 14, colour)
    canvas.label(sentence, words, strong)
    canvas.label(text, figure, style, "right")
    canvas.tint(bar, theme.CREAM, 2, 56)
    canvas.fill(bar._replace(w=bar.w * min(1, count / view.contract)), colour, 2)
