"""The three people: portrait, name and total, tricks taken, and whatever they are saying."""

from thousand.engine.board import Phase
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.beats import Beat
from thousand.ui.table.layout import SIDE, Layout
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import call_name, level_names, number
from thousand.ui.words.scores import standing_note


def draw_person(
    canvas: Canvas, layout: Layout, seat: int, players: Players, mood: Mood, total: int, *, to_move: bool
) -> None:
    portrait, plate, colour = layout.portrait(seat), layout.plate(seat), theme.SEAT_COLOURS[seat]
    if to_move:
        canvas.halo(portrait.centre, portrait.w * 1.42, colour)
    else:
        canvas.shadow(portrait, portrait.w / 2)
    canvas.portrait(players[seat].face, mood, portrait.centre, portrait.w, colour, flipped=seat == 2)
    canvas.shadow(plate, plate.h / 2)
    canvas.fill(plate, theme.PANEL, plate.h / 2)
    canvas.outline(plate, colour if to_move else theme.EDGE, plate.h / 2, 2 if to_move else 1)
    style = theme.Style(18 * layout.zoom, colour, bold=True)
    figure, name = plate.inset(12, 0).cut_right(
        min(canvas.text_width(number(total), style), plate.w * 0.4), 4
    )
    canvas.label(players.name(seat), name, theme.Style(14 * layout.zoom, bold=True), may_cut=True)
    canvas.label(number(total), figure, style, "right", may_cut=True)


def draw_standing(canvas: Canvas, layout: Layout, seat: int, beat: Beat, players: Players) -> None:
    """The badge on a portrait, and the labels under its plate."""
    view = beat.view
    portrait, takings = layout.portrait(seat), layout.takings(seat)
    bidding = view.declarer is None
    if seat == (view.dealer if bidding else view.declarer):
        badges = (_("You deal"), _("Dealer")) if bidding else (_("You play"), _("Declarer"))
        text, ground = players.either(seat, *badges), theme.CREAM if bidding else theme.GOLD
        width, height = canvas.text_width(text, theme.TAG) + 16, canvas.line_height(theme.TAG) + 2
        badge = Box.around((portrait.centre[0], portrait.y - 2), width, height)
        canvas.fill(badge, ground, height / 2)
        canvas.label(text, badge, theme.TAG.inked(theme.INK), "centre")
    level, won = players[seat].level, view.tricks_won(seat)
    text = level_names()[level] if level else ""
    text = _taken(view, seat) if view.phase in (Phase.PLAY, Phase.OVER) else text
    if text:
        canvas.fill(takings, theme.INLAY, takings.h / 2)
        style = theme.TAG if won else theme.TAG._replace(bold=False)
        canvas.label(text, takings.inset(6, 0).cut_left(22 * bool(won))[1], style, "centre")
    if note := standing_note(beat.standings[seat], view.rules, bidding=bidding):
        _draw_note(canvas, takings.moved(0, takings.h + 4) if text else takings, note)


def draw_bubble(canvas: Canvas, layout: Layout, seat: int, text: str) -> None:
    portrait = layout.portrait(seat)
    style = theme.Style(18 if text.isdecimal() else 14, theme.INK, bold=True)
    inward = -SIDE[seat]
    mouth = portrait.centre[0] + inward * (portrait.w / 2 + 16)
    room = layout.own_corner.w - 24 if seat == PERSON else min(250, abs(layout.centre[0] - mouth) - 70)
    width = max(38, min(room, canvas.text_width(text, style) + 2))
    height = canvas.text_height(text, style, width)
    bubble = Box(0, 0, width + 24, height + 10)
    if seat == PERSON:
        bubble = bubble._replace(x=portrait.centre[0] - bubble.w / 2, y=portrait.y - 20 - bubble.h)
        x, y = bubble.centre[0], bubble.bottom
        tail = [(x - 7, y - 1), (x + 7, y - 1), (x, y + 8)]
    else:
        top = max(layout.bar.bottom - 2, portrait.y + 24 - bubble.h)
        bubble = bubble._replace(x=mouth - bubble.w * (seat == 2), y=top)
        y = min(bubble.bottom - 6, portrait.y + 30)
        tail = [(mouth + inward * 3, y - 14), (mouth + inward * 10, y + 2), (mouth - inward * 13, y + 7)]
    canvas.shadow(bubble, 14)
    canvas.fill(bubble, theme.CREAM, 14)
    canvas.line(tail, theme.CREAM, 0)
    canvas.paragraph(text, bubble.inset(12, 5), style, "centre")


def calls(view: View) -> dict[int, str]:
    """What each seat has last said in the auction."""
    said = {seat: call_name(amount) for seat, amount in view.calls}
    if view.went_dark and sum(call.seat == view.opener for call in view.calls) == 1:
        said[view.opener] = _("{amount}, dark").format(amount=said[view.opener])
    return said


def _taken(view: View, seat: int) -> str:
    won = view.tricks_won(seat)
    if not view.count(seat) and not won:
        return _("No tricks")
    return ngettext("{count} trick", "{count} tricks", won).format(count=won) + f" · {view.count(seat)}"


def _draw_note(canvas: Canvas, box: Box, note: str) -> None:
    canvas.fill(box, theme.INLAY, box.h / 2)
    canvas.caption(note, box.inset(6, 0), theme.TAG.inked(theme.BRIGHT_GOLD))
