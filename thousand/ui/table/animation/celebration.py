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
_LANDED = 0.4  # of the scoring: the points have reached the plaques, and the counting begins
_MET, _COUNTED = 0.25, 0.86  # of a marriage: the cards have met, and then their points have arrived


def totals_shown(beat: Beat, progress: float) -> list[float]:
    totals = [float(standing.total) for standing in beat.standings]
    if not isinstance(beat.event, moments.Scored):
        return totals
    counted = _between(progress, _LANDED, 0.9)
    return [total + beat.event.result.change(seat) * counted for seat, total in enumerate(totals)]


def counts_shown(beat: Beat, progress: float) -> list[int]:
    """A marriage is counted once its points have flown to their place."""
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
        """Returns whether the beat is such a moment."""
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
        canvas, layout, (seat, marriage) = self.page.canvas, self.layout, event.declaration
        told = announcement(event, self.beat.view, self.players)
        line = self._proclaim(_("A marriage!"), "  ".join(told))
        free = layout.words._replace(h=line.y - 6 - layout.words.y)
        width = min(layout.card_width, layout.reach * 2.1 / len(marriage.cards))
        x, y = layout.centre[0], max(layout.centre[1], free.y + width * 0.8)
        parting = _between(self.progress, _COUNTED, 1) if self.progress < 1 else 0
        met = ease(_between(self.progress, 0, _MET)) - parting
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
                canvas.picture(
                    canvas.deck.moving(card, pose.width * canvas.scale, pose.angle, 1), (pose.x, pose.y)
                )
        if met == 1:
            rings = Box.around((x, y + width * 0.62), width * 0.44, width * 0.44)
            draw_rings(canvas, rings)
        if 0 < (flight := _between(self.progress, _MET + 0.1, _COUNTED)) < 1:
            meter = layout.status.right - layout.status.h, layout.status.centre[1]
            goal = meter if seat == self.beat.view.declarer else layout.chairs[seat].takings.centre
            spot = _towards((x, y + width * 0.62), goal, flight**1.5)
            bow = math.copysign(width * 0.8 * math.sin(math.pi * flight), goal[0] - x)
            _chip(canvas, (spot[0] + bow, spot[1]), signed(marriage.points), theme.GOLD)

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
        share = ease(_between(self.progress, 0, _LANDED))
        for seat, chair in enumerate(self.layout.chairs):
            if change := result.change(seat):
                inward = -1 if chair.side == "right" else 1
                goal = chair.plaque.centre[0] + inward * (chair.plaque.w / 2 + 46), chair.plaque.centre[1]
                goal = chair.hand.centre if chair.side == "across" else goal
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
            spot, mood = (x, y - 70 * math.sin(math.pi * hop) - bounce), "proud"
            _burst(canvas, top, _between(progress, 0.45, 1))
        else:
            sway, drop = _between(progress, 0, 0.3), _between(progress, 0.3, 0.62)
            bounce = 16 * math.sin(math.pi * _between(progress, 0.62, 0.8))
            x = top[0] + 8 * math.sin(3 * math.pi * sway) + size * 0.9 * drop
            spot = x, top[1] + (barrel.bottom - face / 2 - top[1]) * drop**2 - bounce
            mood = "worried" if drop == 1 else mood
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
        canvas.portrait(
            self.players[seat].face, "happy", (x, y), 160 if won else 110, theme.SEAT_COLOURS[seat]
        )
        style, text = ink.TITLE._replace(size=40 if won else 26), ending_headline(winners, self.players)
        banner = Box.around(
            (x, y + (116 if won else 88)), min(canvas.text_width(text, style) + 80, window.w - 40), 80
        )
        sheet(canvas, banner, tulips=False)
        canvas.label(text, banner.inset(24, 0), style, "centre")

    def _proclaim(self, title: str, note: str) -> Box:
        """On a banner of paper at the foot of the room. Returns where it lies."""
        canvas, room = self.page.canvas, self.room
        larger = theme.LARGER_TEXT if canvas.appearance.large_text else 1
        loud, quiet = ink.TITLE._replace(size=23 / larger), ink.SMALL.inked(theme.INK)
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
    """The progress of one part of a moment."""
    return max(0, min(1, (progress - start) / (end - start)))


def _towards(start: Point, goal: Point, share: float) -> Point:
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


def _chip(canvas: Canvas, centre: Point, text: str, colour: theme.Colour) -> None:
    style = theme.Style(22, colour, face="display")
    chip = Box.around(centre, canvas.text_width(text, style) + 24, 34)
    draw_plaque(canvas, chip, colour, 1.5)
    canvas.label(text, chip, style, "centre")


def _burst(canvas: Canvas, centre: Point, progress: float) -> None:
    for index in range(_SPARKS if 0 < progress < 0.7 else 0):
        turn = math.pi * (index + 0.5) / _SPARKS
        reach = ease(progress / 0.7) * (1 + index % 3 * 0.22)
        spot = centre[0] + math.cos(turn) * reach * 200, centre[1] - math.sin(turn) * reach * 70
        canvas.star(spot, (8 + index % 3 * 4) * min(1, (0.7 - progress) * 5), theme.BRIGHT_GOLD)


def _fountain(canvas: Canvas, window: Box, progress: float) -> None:
    """The whole pack is thrown into the air, twice."""
    rng = Random(0)
    for index, card in enumerate(PACK * 2):
        drift = rng.uniform(0.3, 0.75) * (-1) ** index  # to either side, clear of the winner
        height, tilt = rng.uniform(0.6, 1.15), PACK.index(card) % 5 - 2
        flight = (progress - index * 0.012) / 0.4
        if 0 < flight < 1:
            x = window.centre[0] + window.w * drift * flight
            canvas.card(
                card, (x, window.h + 60 - window.h * height * 4 * flight * (1 - flight)), 60, tilt * 14
            )
