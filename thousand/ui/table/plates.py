"""Each seat's name plate, and what it has called in the auction."""

from thousand.engine.board import Phase
from thousand.engine.seats import SEATS
from thousand.engine.view import View
from thousand.storage.match import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.layout import Layout
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import call_name, level_names, marriage_name, number, rules_name
from thousand.ui.words.scores import standing_note

_ROW = 22


def draw_plates(canvas: Canvas, layout: Layout, view: View, players: Players, turn: int | None) -> None:
    for seat in SEATS:
        note = standing_note(view.standings[seat], view.rules)
        side = layout.side(seat)
        plate = (side.cut_bottom if seat == PERSON else side.cut_top)(88 + (_ROW if note else 0))[0]
        canvas.panel(plate, *((theme.GOLD, 2.5) if seat == turn else (theme.EDGE, 1)))
        heading, rest = plate.inset(11, 7).cut_top(28, 1)
        total, name = heading.cut_right(58, 2)
        marker = "▶ " if seat == turn else ""
        canvas.label(marker + players.name(seat), name, theme.Style(17, bold=True), may_cut=True)
        canvas.label(
            number(view.standings[seat].total), total, theme.Style(21, theme.GOLD, bold=True), "right"
        )
        roles, rest = rest.cut_top(_ROW, 2)
        _draw_roles(
            canvas,
            roles,
            view,
            seat,
            rules_name(view.rules) if seat == PERSON else level_names()[players[seat].level or ""],
        )
        takings, rest = rest.cut_top(_ROW)
        _draw_takings(canvas, takings, view, seat)
        canvas.label(note, rest, theme.TAG.inked(theme.BRIGHT_GOLD))


def draw_calls(canvas: Canvas, layout: Layout, view: View) -> None:
    """Speech bubbles over the opponents' cards."""
    for seat, amount in dict(view.calls).items():
        if seat != PERSON:
            style = theme.Style(19, theme.INK if amount else theme.CREAM, bold=True)
            x, y = layout.fan_centre(seat)
            text = call_name(amount)
            bubble = Box.around(
                (x, y + layout.card_height * 0.31 + 32), canvas.text_width(text, style) + 36, 36
            )
            canvas.fill(bubble, theme.CREAM if amount else theme.PANEL, 18)
            canvas.label(text, bubble, style, "centre")


def _draw_roles(canvas: Canvas, row: Box, view: View, seat: int, aside: str) -> None:
    roles = []
    if seat == view.declarer:
        roles.append((_("Declarer"), theme.GOLD, theme.INK))
    if seat == view.dealer:
        roles.append((_("Dealer"), theme.RAISED, theme.CREAM))
    widths = [canvas.text_width(text, theme.TAG) + 14 for text, _ground, _ink in roles]
    squeeze = min(1, (row.w - 4) / (sum(widths) or 1))
    for (text, ground, ink), width in zip(roles, widths, strict=True):
        chip, row = row.cut_left(width * squeeze, 4)
        canvas.fill(chip.inset(0, 1.5), ground, 9)
        canvas.label(text, chip.inset(4, 0), theme.TAG.inked(ink), "centre")
    if canvas.text_width(aside, theme.SMALL) < row.w - 4:  # the roles matter more
        canvas.label(aside, row, theme.SMALL, "right" if roles else "left")


def _draw_takings(canvas: Canvas, row: Box, view: View, seat: int) -> None:
    style = theme.SMALL.inked(theme.CREAM)
    calls = dict(view.calls)
    if view.phase is Phase.AUCTION:
        amount = calls.get(seat)
        said = _("Has bid {amount}").format(amount=amount) if amount else _("Has passed")
        canvas.label(
            said if seat in calls else _("Yet to call"), row, style if seat in calls else theme.SMALL
        )
        return
    won, points = view.tricks_won(seat), view.points_won(seat)
    tricks = ngettext("{count} trick", "{count} tricks", won).format(count=won)
    marriages = view.marriages(seat)
    named = " ".join(map(marriage_name, marriages))
    spare = row.w - 6 - canvas.text_width(named, theme.TAG)
    with_points = f"{tricks} · " + ngettext("{count} point", "{count} points", points).format(count=points)
    if won and canvas.text_width(with_points, style) <= spare:
        tricks = with_points
    elif canvas.text_width(tricks, style) > spare:
        signs = "".join("A" if marriage.suit is None else marriage.suit.symbol for marriage in marriages)
        named = f"{signs} {sum(marriage.points for marriage in marriages)}"
    left, right = row.cut_left(canvas.text_width(tricks, style), 6)
    canvas.label(tricks, left, style)
    canvas.label(named, right, theme.TAG, "right")
