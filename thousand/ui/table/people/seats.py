"""Draws a seat: the face, the plaque with the name and total, the points taken, and the tallies."""

from typing import Literal

from thousand.engine.rules import Rules
from thousand.engine.seats import Seat
from thousand.engine.standing import STRIKES, Standing
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.art import Icon
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.cards.marks import capped_style, draw_plaque, draw_rings, number_style
from thousand.ui.table.layout import Chair
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import level_names, number
from thousand.ui.words.scores import standing_note

Tally = Icon | Literal["try", "spent", "fall"]
_AWAY = 130  # how far the face of a dealer who sits out is veiled


def draw_person(
    canvas: Canvas,
    chair: Chair,
    seat: Seat,
    players: Players,
    mood: Mood,
    total: int,
    *,
    to_move: bool,
    away: bool,
) -> None:
    portrait, plaque, colour = chair.portrait, chair.plaque, theme.SEAT_COLOURS[seat]
    if to_move:
        canvas.halo(portrait.centre, portrait.w * 1.42, colour)
    else:
        canvas.shadow(portrait, portrait.w / 2)
    flipped = chair.side == "right"
    canvas.portrait(players[seat].face, mood, portrait.centre, portrait.w, colour, flipped=flipped)
    if away:
        canvas.tint(portrait, theme.PLAQUE, portrait.w / 2, _AWAY)
    draw_plaque(canvas, plaque, theme.BRASS if away else colour, 2.5 if to_move else 1.3)
    style = number_style(canvas, plaque.h * 0.62, colour)
    total_width = min(canvas.text_width(number(total), style), plaque.w * 0.38)
    figure, name = plaque.inset(plaque.h * 0.38, 0).cut_right(total_width, 4)
    canvas.label(players.name(seat), name, theme.Style(plaque.h * 0.45, bold=True), may_cut=True)
    canvas.label(number(total), figure, style, "right", may_cut=True)


def draw_badge(canvas: Canvas, chair: Chair, seat: Seat, view: View, players: Players) -> None:
    """A badge above the face, such as "Dealer" or "Declarer"."""
    if text := _role(seat, view, players):
        style = capped_style(canvas, 14, theme.INK)
        badge = Box.around(
            (chair.portrait.centre[0], chair.portrait.y), canvas.text_width(text, style) + 16, 18
        )
        canvas.fill(badge, theme.GOLD if seat == view.declarer else theme.PAPER, badge.h / 2)
        canvas.label(text, badge, style, "centre")


def draw_count(canvas: Canvas, chair: Chair, count: int | None, *, has_pile: bool, married: bool) -> None:
    """The points taken, beside the tricks won. Rings stand in for the pile if a marriage came first."""
    if count is None or not (has_pile or (count and married)):
        return
    pile, room = chair.takings.cut_left(chair.takings.h * 1.12 + 4, 12)
    if not has_pile:
        size = pile.h * 0.76
        draw_rings(canvas, Box.around((pile.right - size / 2 + 4, pile.centre[1]), size, size))
    canvas.label(str(count), room, number_style(canvas, chair.takings.h * 0.5), may_cut=True)


def draw_tallies(canvas: Canvas, chair: Chair, standing: Standing, view: View) -> None:
    """A row of small signs under the plaque: tries on the barrel, falls, bolts and so on."""
    tallies = _tallies(standing, view.rules, bidding=view.declarer is None)
    if not tallies:
        return
    size = min(chair.tallies.h, chair.tallies.w / len(tallies))
    row = Box.around(chair.tallies.centre, size * len(tallies), size)
    for tally, cell in zip(tallies, row.columns(len(tallies)), strict=True):
        match tally:
            case "try" | "spent" | "fall":
                canvas.barrel(cell, faded=tally == "spent", fallen=tally == "fall")
            case icon:
                draw_plaque(canvas, cell.inset(0.5))
                canvas.icon(icon, cell.centre, size * 0.62, theme.BRIGHT_GOLD)


def describe_seat(
    page: Page, chair: Chair, seat: Seat, standing: Standing, view: View, players: Players, count: int | None
) -> None:
    """Offer the seat as a control, whose tooltip and spoken value explain the things drawn at it."""
    note = standing_note(standing, view.rules, bidding=view.declarer is None)
    facts = [_takings_text(view.tricks_won(seat), count), note]
    if falls := _falls(standing, view.rules):
        facts.append(_("Falls from the barrel: {count}").format(count=falls))
    level = players[seat].level
    heading = f"{players.name(seat)} · {level_names()[level]}" if level else ""
    tip = "\n".join(filter(None, [heading, *facts]))
    page.offer(
        Control(
            f"seat:{seat}",
            chair.portrait.joined(chair.plaque, chair.tallies),
            label=players.name(seat),
            role="text",
            value="\n".join(filter(None, [number(standing.total), _role(seat, view, players), *facts])),
            enabled=False,
            focusable=bool(note),
            tip=(lambda: tip) if tip else None,
        )
    )


def _takings_text(won: int, count: int | None) -> str:
    tricks = ngettext("{count} trick", "{count} tricks", won).format(count=won)
    if count:
        points = ngettext("{count} point", "{count} points", count).format(count=count)
        return f"{tricks} · {points}"
    return tricks if won else ""


def _role(seat: Seat, view: View, players: Players) -> str:
    if seat == view.seating.sits_out:
        return players.either(seat, _("You sit out"), _("Sits out"))
    if seat == view.declarer:
        return players.either(seat, _("Your contract"), _("Declarer"))
    if seat == view.dealer and view.declarer is None:
        return players.either(seat, _("You deal"), _("Dealer"))
    return ""


def _tallies(standing: Standing, rules: Rules, *, bidding: bool) -> list[Tally]:
    counts: dict[Tally, int] = {"fall": _falls(standing, rules)}
    if standing.on_barrel(rules):
        counts = {"try": standing.tries_left, "spent": standing.tries, **counts}
    else:
        if standing.locked(rules):
            counts["lock-key"] = 1
        if bidding and standing.barred(rules):
            counts["minus"] = 1
        counts["lightning"] = standing.bolts % STRIKES
        if rules.concede == "bomb":
            counts["bomb"] = min(standing.concessions, STRIKES)
        elif rules.concede == "write_off":
            counts["notepad"] = standing.concessions % STRIKES
    return [tally for tally, count in counts.items() for _each in range(count)]


def _falls(standing: Standing, rules: Rules) -> int:
    """The falls from the barrel to show. They matter only if the third one resets the total."""
    return standing.falls % STRIKES if rules.three_falls_reset else 0
