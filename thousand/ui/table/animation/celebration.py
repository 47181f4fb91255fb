"""The big moments. Each is drawn from its progress, 0 to 1; reduced motion shows only how it looks at 1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from thousand.engine import events
from thousand.engine.cards import PACK
from thousand.engine.scoring import Reason, Result
from thousand.engine.seats import Seat
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.cards.marks import draw_plaque, draw_rings
from thousand.ui.table.cards.places import Place, Pose
from thousand.ui.table.cards.sprites import ease
from thousand.ui.table.layout import Layout
from thousand.ui.table.panels.prompt_panel import draw_line
from thousand.ui.table.panels.status import verdict_colour
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet, slip
from thousand.ui.words.cast import Players
from thousand.ui.words.events import announcement
from thousand.ui.words.language import _
from thousand.ui.words.moments import ending_headline, fortune
from thousand.ui.words.names import signed

_SPARKS = 12
_FLOWERS = 30  # the room for one at each end of a banner's title
_LIGHTS_DOWN = (140, 140, 140)
# These are points in the progress of a moment.
_LANDED = 0.4  # the round's points have reached the plaques, and the totals begin to count
_MET = 0.25  # the cards of a marriage have met
_COUNTED = 0.86  # the points of a marriage have arrived


def totals_shown(beat: Beat, progress: float) -> list[float]:
    """Each seat's total. While a round is being scored, the totals count towards their new values."""
    totals = [float(standing.total) for standing in beat.standings]
    if not isinstance(beat.event, moments.Scored):
        return totals
    counted = _between(progress, _LANDED, 0.9)
    return [total + beat.event.result.change(seat) * counted for seat, total in enumerate(totals)]


def counts_shown(beat: Beat, progress: float) -> list[int]:
    """Each seat's points in this round. A marriage is counted once its points have flown to their place."""
    counts = [beat.view.count(seat) for seat in beat.view.seating.seats]
    if isinstance(beat.event, events.Declared) and progress < _COUNTED:
        counts[beat.event.declaration.seat] -= beat.event.declaration.marriage.points
    return counts


@dataclass(frozen=True)
class Celebration:
    page: Page
    layout: Layout
    room: Box  # all that is free between the cards in the middle and the hand
    places: Sequence[Place]
    beat: Beat
    players: Players
    progress: float

    def draw(self) -> bool:
        """Draw the beat's big moment. Returns whether it has one."""
        match self.beat.event:
            case events.Declared() as event:
                self._marry(event)
            case moments.Decided(declarer, made):
                self._stamp(declarer, made=made)
            case moments.TalonScored() as event:
                self._show_the_talon(event)
            case moments.Scored(result):
                self._fly_points(result)
            case moments.FortuneTurned(seat, reason):
                self._ride_the_barrel(seat, reason)
            case moments.GameEnded(winners):
                self._end_the_game(winners)
            case _:
                return False
        return True

    def _marry(self, event: events.Declared) -> None:
        """The card that was led rises to meet its partner, and their points fly to the meter or the pile."""
        canvas, layout = self.page.canvas, self.layout
        seat, marriage = event.declaration
        told = announcement(event, self.beat.view, self.players)
        line = self._proclaim(_("A marriage!"), "  ".join(told))
        free = layout.words._replace(h=line.y - 6 - layout.words.y)
        width = min(layout.card_width, layout.reach * 2.1 / len(marriage.cards))
        x, y = layout.centre[0], max(layout.centre[1], free.y + width * 0.8)
        parting = _between(self.progress, _COUNTED, 1) if self.progress < 1 else 0
        met = ease(_between(self.progress, 0, _MET)) - parting  # 0 in their own places, 1 side by side
        _burst(canvas, (x, y + width * 0.3), _between(self.progress, _MET * 0.7, 1))
        lying = {place.face: place.pose for place in self.places}
        in_the_fan = Pose(*layout.chairs[seat].hand.centre, width * 0.4)
        for index, card in enumerate(marriage.cards):
            offset = index - (len(marriage.cards) - 1) / 2
            together = Pose(x + offset * width * 0.86, y, width, offset * 14)
            pose = lying.get(card, in_the_fan).towards(together, met)
            if met == 1:
                canvas.card(card, (pose.x, pose.y), pose.width, pose.angle)
            else:
                canvas.moving_card(card, (pose.x, pose.y), pose.width, pose.angle)
        below = x, y + width * 0.62
        if met == 1:
            draw_rings(canvas, Box.around(below, width * 0.44, width * 0.44))
        self._fly_marriage_points(seat, marriage.points, below, swing=width * 0.8)

    def _fly_marriage_points(self, seat: Seat, points: int, start: Point, swing: float) -> None:
        """They fly in a curve: a declarer's to the contract's meter, and a defender's to their pile."""
        flight = _between(self.progress, _MET + 0.1, _COUNTED)
        if not 0 < flight < 1:
            return
        status = self.layout.status
        if seat == self.beat.view.declarer:
            goal = status.right - status.h, status.centre[1]
        else:
            goal = self.layout.chairs[seat].takings.centre
        x, y = _towards(start, goal, flight**1.5)
        x += math.copysign(swing * math.sin(math.pi * flight), goal[0] - start[0])
        _chip(self.page.canvas, (x, y), signed(points), theme.GOLD)

    def _stamp(self, declarer: Seat, *, made: bool) -> None:
        canvas = self.page.canvas
        spot = self.room.cut_bottom(90)[0].centre
        if made and declarer == self.beat.view.seat:
            _burst(canvas, spot, self.progress)
        style = theme.Style(28 * self.layout.zoom, verdict_colour(declarer, succeeded=made), face="display")
        zoom = 1 + 0.7 * (1 - ease(_between(self.progress, 0, 0.25)))
        canvas.stamp(_("Contract made!") if made else _("Contract missed"), spot, style, 4, zoom)
        self.page.claim("stamp", Box.around(spot, 300, 84))

    def _show_the_talon(self, event: moments.TalonScored) -> None:
        layout, talon = self.layout, self.beat.view.talon
        sentences = (
            _("You sat out, and score {points} from the talon"),
            _("{name} scores {points} from the talon"),
        )
        told = self.players.either(event.seat, *sentences, points=signed(event.points))
        self.page.claim("words", draw_line(self.page.canvas, self.room, told, ""))
        width, spread = layout.trick_width * 0.9, ease(_between(self.progress, 0, 0.25))
        for index in range(layout.seating.talon_size):
            offset = (index - (layout.seating.talon_size - 1) / 2) * width * 0.9 * spread
            self.page.canvas.card(
                talon[index] if talon else None, (layout.centre[0] + offset, layout.centre[1]), width
            )

    def _fly_points(self, result: Result) -> None:
        """Each seat's gain or loss flies from the middle of the table to beside its plaque."""
        share = ease(_between(self.progress, 0, _LANDED))
        for seat, chair in enumerate(self.layout.chairs):
            if change := result.change(seat):
                inward = -1 if chair.side == "right" else 1
                goal = chair.plaque.centre[0] + inward * (chair.plaque.w / 2 + 46), chair.plaque.centre[1]
                if chair.side == "across":
                    goal = chair.hand.centre
                colour = verdict_colour(seat, succeeded=change > 0)
                _chip(self.page.canvas, _towards(self.layout.centre, goal, share), signed(change), colour)

    def _ride_the_barrel(self, seat: Seat, reason: Reason) -> None:
        """A face hops from its seat on to the barrel, or sways on it and tumbles off."""
        canvas, progress = self.page.canvas, self.progress
        line = self._proclaim(*fortune(seat, reason, self.players))
        free = self.room.cut_bottom(line.h, 8)[1]
        size = min(140, free.h / 1.6)
        barrel = Box.around((free.centre[0], free.centre[1] + size * 0.29), size, size)
        face = size * 0.68
        top = barrel.centre[0], barrel.y - face * 0.36
        mood: Mood = "surprised"
        if reason is Reason.RESET_AT_555:
            spot = free.centre
        elif reason is Reason.CLIMBED:
            hop = _between(progress, 0, 0.5)
            x, y = _towards(self.layout.chairs[seat].portrait.centre, top, hop)
            bounce = 10 * math.sin(math.pi * _between(progress, 0.5, 0.68))
            spot = x, y - 70 * math.sin(math.pi * hop) - bounce
            mood = "proud"
            _burst(canvas, top, _between(progress, 0.45, 1))
        else:
            sway, drop = _between(progress, 0, 0.3), _between(progress, 0.3, 0.62)
            bounce = 16 * math.sin(math.pi * _between(progress, 0.62, 0.8))
            x = top[0] + 8 * math.sin(3 * math.pi * sway) + size * 0.9 * drop
            spot = x, top[1] + (barrel.bottom - face / 2 - top[1]) * drop**2 - bounce
            if drop == 1:
                mood = "worried"
        if reason is not Reason.RESET_AT_555:
            canvas.barrel(barrel)
        canvas.portrait(self.players[seat].face, mood, spot, face, theme.SEAT_COLOURS[seat])

    def _end_the_game(self, winners: tuple[Seat, ...]) -> None:
        canvas, window = self.page.canvas, self.layout.window
        won = self.beat.view.seat in winners
        x, y = window.centre[0], window.h * 0.53
        canvas.dim(_LIGHTS_DOWN)
        if won:
            _fountain(canvas, window, self.progress)
            draw_laurels(canvas, (x, y), 160, ease(_between(self.progress, 0, 0.2)))
        seat = self.beat.view.seat if won else winners[0]
        face_size = 160 if won else 110
        canvas.portrait(self.players[seat].face, "happy", (x, y), face_size, theme.SEAT_COLOURS[seat])
        style = ink.TITLE._replace(size=40) if won else ink.TITLE
        text = ending_headline(winners, self.players)
        width = min(canvas.text_width(text, style) + 80, window.w - 40)
        banner = Box.around((x, y + (116 if won else 88)), width, 80)
        sheet(canvas, banner, tulips=False)
        canvas.label(text, banner.inset(24, 0), style, "centre")

    def _proclaim(self, title: str, note: str) -> Box:
        """Draw a paper banner with a title and a note, just above the hand. Returns the banner's box."""
        canvas, room = self.page.canvas, self.room
        loud = ink.TITLE._replace(size=23 / canvas.text_growth)  # it is large enough already
        quiet = ink.SMALL.inked(theme.INK)
        widest = max(canvas.text_width(title, loud) + 2 * _FLOWERS, canvas.text_width(note, quiet) + 2)
        width = min(room.w - 40, widest)
        head = canvas.line_height(loud)
        height = head + canvas.text_height(note, quiet, width) + 16
        banner = Box.around(room.centre, width + 40, room.h).cut_bottom(height)[0]
        slip(canvas, banner)
        canvas.outline(banner.inset(4), theme.RULE, 9, 1.4)
        heading, rest = banner.inset(20, 7).cut_top(head)
        canvas.label(title, heading.inset(_FLOWERS, 0), loud, "centre", may_cut=True)
        reach = min(canvas.text_width(title, loud), heading.w - 2 * _FLOWERS) / 2 + _FLOWERS * 0.6
        for side in (-1, 1):
            canvas.tulip((heading.centre[0] + side * reach, heading.centre[1]), 22, -90 * side)
        canvas.paragraph(note, rest, quiet, "centre")
        self.page.claim("words", banner)
        return banner


def _between(progress: float, start: float, end: float) -> float:
    """The progress, from 0 to 1, of the part of a moment that runs from `start` to `end`."""
    return max(0, min(1, (progress - start) / (end - start)))


def _towards(start: Point, goal: Point, share: float) -> Point:
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _chip(canvas: Canvas, centre: Point, text: str, colour: theme.Colour) -> None:
    """A number of points on a small plaque."""
    style = theme.Style(22, colour, face="display")
    chip = Box.around(centre, canvas.text_width(text, style) + 24, 34)
    draw_plaque(canvas, chip, colour, 1.5)
    canvas.label(text, chip, style, "centre")


def _burst(canvas: Canvas, centre: Point, progress: float) -> None:
    """Stars fly outward in an arc, and shrink away."""
    if not 0 < progress < 0.7:
        return
    for index in range(_SPARKS):
        turn = math.pi * (index + 0.5) / _SPARKS
        reach = ease(progress / 0.7) * (1 + index % 3 * 0.22)
        spot = centre[0] + math.cos(turn) * reach * 200, centre[1] - math.sin(turn) * reach * 70
        canvas.star(spot, (8 + index % 3 * 4) * min(1, (0.7 - progress) * 5), theme.BRIGHT_GOLD)


def _fountain(canvas: Canvas, window: Box, progress: float) -> None:
    """The whole pack is thrown into the air, twice."""
    rng = Random(0)
    for index, card in enumerate(PACK * 2):
        drift = rng.uniform(0.3, 0.75)
        if index % 2:  # the cards go to each side in turn, clear of the winner
            drift = -drift
        height = rng.uniform(0.6, 1.15)
        tilt = (PACK.index(card) % 5 - 2) * 14
        flight = (progress - index * 0.012) / 0.4
        if 0 < flight < 1:
            x = window.centre[0] + window.w * drift * flight
            y = window.h + 60 - window.h * height * 4 * flight * (1 - flight)
            canvas.card(card, (x, y), 60, tilt)
