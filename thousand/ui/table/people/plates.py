"""A player's plate: the name and total, the race to 1000, this round's points, and the tallies."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from thousand.engine.board import Phase
from thousand.engine.marriages import Marriage
from thousand.engine.outlook import contract_outcome
from thousand.engine.seats import Seat
from thousand.engine.standing import BARREL, GOAL, Standing
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import capped_style, draw_plaque, draw_rings, draw_suit_chip
from thousand.ui.table.driver import Topic
from thousand.ui.table.layout.play import plate_rows
from thousand.ui.table.people.tallies import Tally, draw_tallies, falls_shown, tallies_of
from thousand.ui.widgets.controls import Control
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import level_names, number
from thousand.ui.words.scores import standing_note

CORNER = 11
_RACE = 4  # the thickness of its line
_BARREL = 36  # the size of the one that stands on that line


@dataclass(frozen=True)
class Plate:
    page: Page
    box: Box
    seat: Seat
    view: View
    standing: Standing
    players: Players
    untaught: frozenset[Topic]
    count: int | None  # the points taken in this round, unless the person counts unaided

    def draw(self, total: float, *, to_move: bool) -> None:
        canvas, colour = self.page.canvas, theme.SEAT_COLOURS[self.seat]
        heading, this_round = plate_rows(self.box)
        box = self.box
        if not (self._tallies or self._badge or self._shows_count):
            box = box._replace(h=heading.bottom + 4 - box.y)
        if to_move:
            canvas.tint(box.inset(-3), colour, CORNER + 3, 70)
        rim = colour if to_move else theme.mixed(colour, theme.PLAQUE, 0.55)
        draw_plaque(canvas, box, rim, 2 if to_move else 1.2, CORNER)
        self._draw_heading(heading, round(total))
        self._draw_race(box.inset(CORNER, _RACE).cut_top(_RACE)[0], total)
        self._draw_this_round(this_round)
        self._describe()

    @cached_property
    def _tallies(self) -> list[Tally]:
        return tallies_of(self.standing, self.view.rules, bidding=self.view.declarer is None)

    @property
    def _shows_count(self) -> bool:
        is_under_way = self.view.phase is Phase.PLAY or bool(self.view.tricks)
        return self.count is not None and is_under_way and self.seat in self.view.seating.playing

    @property
    def _badge(self) -> str:
        """The declarer's points against the contract, or a role while there are no points to show."""
        if not self._shows_count:
            is_crowded_out = self.standing.barred(self.view.rules) and self.view.declarer is None
            return "" if "badges" in self.untaught or is_crowded_out else self._role
        if self.seat == self.view.declarer and "contract" not in self.untaught:
            return f"{self.count} / {self.view.contract}"
        return ""

    def _draw_heading(self, row: Box, total: int) -> None:
        canvas = self.page.canvas
        style = theme.Style(row.h * 0.86, bold=True, grows=False)
        figure, name = row.cut_right(min(canvas.text_width(number(total), style), row.w * 0.4), 6)
        canvas.label(number(total), figure, style, "right", may_cut=True)
        style = style.scaled(0.86).inked(theme.SEAT_COLOURS[self.seat])
        canvas.label(self.players.name(self.seat), name, style, may_cut=True)

    def _draw_race(self, track: Box, total: float) -> None:
        """A line that fills on the way to 1000. Its last stretch, past the barrel or the lock, is set off."""
        canvas, rules = self.page.canvas, self.view.rules
        hurdle = rules.lock_at if rules.barrel == "lock" else BARREL
        x = track.x + track.w * hurdle / GOAL
        canvas.fill(track, theme.mixed(theme.PLAQUE, theme.CREAM, 0.14), _RACE / 2)
        if "barrel" not in self.untaught:
            canvas.fill(track.cut_right(track.right - x)[0], theme.WOOD, _RACE / 2)
        run = track._replace(w=track.w * max(0, min(total, GOAL)) / GOAL)
        canvas.fill(run, theme.mixed(theme.SEAT_COLOURS[self.seat], theme.PLAQUE, 0.25), _RACE / 2)
        if self.standing.on_barrel(rules):
            canvas.barrel(Box(x - _BARREL / 2, track.bottom - _BARREL, _BARREL, _BARREL))

    def _draw_this_round(self, row: Box) -> None:
        """The badge or the count at the left, and the tallies and marriages in the room that is left."""
        canvas, rest = self.page.canvas, row
        if self._badge:
            rest = self._draw_badge(row)
        elif self._shows_count:
            rest = self._draw_count(row)
        marriages = self.view.marriages(self.seat) if self._shows_count else ()
        self._draw_marriages(
            draw_tallies(canvas, rest, self._tallies, len(marriages) * (row.h - 4)), marriages
        )

    def _draw_marriages(self, room: Box, marriages: Sequence[Marriage]) -> None:
        """The suit of each at the right of the room, and the rings if they fit too."""
        canvas, size = self.page.canvas, room.h - 4
        for marriage in reversed(marriages):
            if marriage.suit is not None and room.w >= size:
                cell, room = room.cut_right(size, 2)
                draw_suit_chip(canvas, marriage.suit, cell.inset(0, 2))
        if marriages and room.w >= size:
            draw_rings(canvas, Box.around(room.cut_right(room.h)[0].centre, room.h, room.h))

    def _draw_count(self, row: Box) -> Box:
        """Returns the rest of the row."""
        canvas = self.page.canvas
        style = theme.Style(row.h * 0.86, bold=True, grows=False)
        figure, rest = row.cut_left(canvas.text_width(str(self.count), style), 5)
        canvas.label(str(self.count), figure, style)
        if self._tallies or len(self.view.marriages(self.seat)) > 1:
            return rest
        style = capped_style(canvas, 14, theme.MUTED)._replace(bold=False)
        words, rest = rest.cut_left(canvas.text_width(_("this round"), style), 5)
        canvas.label(_("this round"), words.moved(0, 1), style)
        return rest

    def _draw_badge(self, row: Box) -> Box:
        """The declarer's badge has the seat's colour. Returns the rest of the row."""
        canvas, view = self.page.canvas, self.view
        style = theme.Style(15 if self._shows_count else 13, theme.INK, bold=True, grows=False)
        widest = row.w * 0.55 if self._tallies else row.w
        badge, rest = row.cut_left(min(widest, canvas.text_width(self._badge, style) + 12), 5)
        colour = theme.SEAT_COLOURS[self.seat] if self.seat == view.declarer else theme.MUTED
        is_counted = self.count == view.count(self.seat)  # no marriage's points are still on their way
        if self.seat == view.declarer == PERSON and is_counted and contract_outcome(view):
            colour = theme.GOOD
        canvas.fill(badge.inset(0, 1), colour, 5)
        canvas.label(self._badge, badge.inset(2, 0), style, "centre")
        return rest

    @property
    def _role(self) -> str:
        seat, view, players = self.seat, self.view, self.players
        if seat == view.seating.sits_out:
            return players.either(seat, _("You sit out"), _("Sits out"))
        if seat == view.declarer:
            return players.either(seat, _("Your contract"), _("Declarer"))
        if seat == view.dealer and view.declarer is None:
            return players.either(seat, _("You deal"), _("Dealer"))
        return ""

    def _describe(self) -> None:
        """Offer the plate as a control, whose tooltip and spoken value explain what is drawn on it."""
        seat, view, standing, players = self.seat, self.view, self.standing, self.players
        note = standing_note(standing, view.rules, bidding=view.declarer is None)
        facts = [_takings_text(view.tricks_won(seat), self.count), note]
        if falls := falls_shown(standing, view.rules):
            facts.append(_("Falls from the barrel: {count}").format(count=falls))
        level = players[seat].level
        heading = f"{players.name(seat)} · {level_names()[level]}" if level else ""
        tip = "\n".join(filter(None, [heading, *facts]))
        self.page.offer(
            Control(
                f"seat:{seat}",
                self.box,
                label=players.name(seat),
                role="text",
                value="\n".join(filter(None, [number(standing.total), self._role, *facts])),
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
