"""The big moments. Each is drawn from its progress, 0 to 1; reduced motion shows only how it looks at 1."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from thousand.engine import events
from thousand.engine.cards import PACK
from thousand.engine.scoring import Reason, Result
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.animation.effects import between, draw_banner, draw_points, draw_sparks, towards
from thousand.ui.table.cards.marks import draw_rings
from thousand.ui.table.cards.places import Place, Pose
from thousand.ui.table.cards.sprites import ease
from thousand.ui.table.layout import Layout
from thousand.ui.table.panels.contract import verdict_colour
from thousand.ui.table.panels.prompt_panel import draw_line
from thousand.ui.widgets.laurels import draw_laurels
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import sheet
from thousand.ui.words.cast import Players
from thousand.ui.words.events import announcement
from thousand.ui.words.language import _
from thousand.ui.words.moments import ending_headline, fortune
from thousand.ui.words.names import signed

_STAMP = 300, 64
_LARGE, _SMALL = 1.0, 0.8  # a married pair and the four aces, against a card in the hand
_LIGHTS_DOWN = (140, 140, 140)
# These are points in the progress of a moment.
_LANDED = 0.4  # the round's points have reached the plates, and the totals begin to count
_MET = 0.25  # the cards of a marriage have met
_READ = 0.58  # their points set off
_COUNTED = 0.86  # the points of a marriage have arrived


def totals_shown(beat: Beat, progress: float) -> list[float]:
    """Each seat's total. While a round is being scored, the totals count towards their new values."""
    totals = [float(standing.total) for standing in beat.standings]
    if not isinstance(beat.event, moments.Scored):
        return totals
    counted = between(progress, _LANDED, 0.9)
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
    places: Sequence[Place]
    beat: Beat
    players: Players
    progress: float

    @property
    def has_words(self) -> bool:
        """Whether the beat is a big moment, whose own words take the place of the prompt."""
        event = self.beat.event
        is_small = isinstance(event, moments.OpenedForYou | moments.NoChoice)
        return isinstance(event, events.Declared | moments.Moment) and not is_small

    def draw(self) -> None:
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

    def _marry(self, event: events.Declared) -> None:
        """The card that was led rises to meet its partner, and their points fly to their owner's plate."""
        canvas, layout = self.page.canvas, self.layout
        seat, marriage = event.declaration
        told = announcement(event, self.beat.view, self.players)
        banner = draw_banner(self.page, layout, _("A marriage!"), "  ".join(told))
        width = layout.card_width * (_LARGE if len(marriage.cards) == 2 else _SMALL)
        x, y = layout.centre[0], min(layout.centre[1] + 14, banner.y - width * ASPECT / 2 - 16)
        parting = between(self.progress, _COUNTED, 1) if self.progress < 1 else 0
        met = ease(between(self.progress, 0, _MET)) - parting  # 0 in their own places, 1 side by side
        lying = {place.face: place.pose for place in self.places}
        unseen = Pose(*layout.chairs[seat].plate.centre, width / 4)  # where a card starts that lies face down
        for index, card in enumerate(marriage.cards):
            offset = index - (len(marriage.cards) - 1) / 2
            together = Pose(x + offset * width * 0.86, y, width, offset * 14)
            pose = lying.get(card, unseen).towards(together, met)
            if met == 1:
                canvas.card(card, (pose.x, pose.y), pose.width, pose.angle)
            else:
                canvas.moving_card(card, (pose.x, pose.y), pose.width, pose.angle)
        rings = Box.around((x - width * 0.22, y + width * 0.6), width * 0.36, width * 0.36)
        flight = between(self.progress, _READ, _COUNTED) if self.progress < 1 else 0
        if flight < 1 and self.progress >= _MET:
            start = rings.right + 26, rings.centre[1]
            spot = towards(start, layout.chairs[seat].plate.centre, flight**2)
            draw_points(canvas, spot, signed(marriage.points), theme.SEAT_COLOURS[seat])
        if met == 1:
            draw_rings(canvas, rings)

    def _stamp(self, declarer: Seat, *, made: bool) -> None:
        canvas, place = self.page.canvas, self.layout.above_the_hand(*_STAMP)
        if made and declarer == self.beat.view.seat:
            draw_sparks(canvas, place.centre, self.progress)
        colour = verdict_colour(declarer, succeeded=made)
        style = theme.Style(28, colour, face="display", grows=False)
        zoom = 1 + 0.7 * (1 - ease(between(self.progress, 0, 0.25)))
        canvas.stamp(_("Contract made!") if made else _("Contract missed"), place.centre, style, 4, zoom)
        self.page.claim("stamp", place)

    def _show_the_talon(self, event: moments.TalonScored) -> None:
        layout, talon = self.layout, self.beat.view.talon
        sentences = (
            _("You sat out, and score {points} from the talon"),
            _("{name} scores {points} from the talon"),
        )
        told = self.players.either(event.seat, *sentences, points=signed(event.points))
        self.page.claim("words", draw_line(self.page.canvas, layout.words, told, ""))
        width, spread = layout.trick_width * 0.9, ease(between(self.progress, 0, 0.25))
        for index in range(layout.seating.talon_size):
            offset = (index - (layout.seating.talon_size - 1) / 2) * width * 0.9 * spread
            self.page.canvas.card(
                talon[index] if talon else None, (layout.centre[0] + offset, layout.centre[1]), width
            )

    def _fly_points(self, result: Result) -> None:
        """Each seat's gain or loss flies from the middle of the table to beside its total."""
        share = ease(between(self.progress, 0, _LANDED))
        for seat, chair in enumerate(self.layout.chairs):
            if change := result.change(seat):
                plate = chair.plate
                goal = plate.right - 30, plate.y - 22 if seat == PERSON else plate.bottom + 22
                colour = verdict_colour(seat, succeeded=change > 0)
                spot = towards(self.layout.centre, goal, share)
                draw_points(self.page.canvas, spot, signed(change), colour)

    def _ride_the_barrel(self, seat: Seat, reason: Reason) -> None:
        """A face hops from its seat on to the barrel, or sways on it and tumbles off."""
        canvas, progress = self.page.canvas, self.progress
        banner = draw_banner(self.page, self.layout, *fortune(seat, reason, self.players))
        free = self.layout.trick._replace(h=banner.y - 6 - self.layout.trick.y)
        size = free.h / 1.6
        barrel = Box.around((free.centre[0], free.centre[1] + size * 0.29), size, size)
        face = size * 0.68
        top = barrel.centre[0], barrel.y - face * 0.36
        mood: Mood = "surprised"
        if reason is Reason.RESET_AT_555:
            spot = free.centre
        elif reason is Reason.CLIMBED:
            hop = between(progress, 0, 0.5)
            x, y = towards(self.layout.chairs[seat].face.centre, top, hop)
            bounce = 10 * math.sin(math.pi * between(progress, 0.5, 0.68))
            spot = x, y - 70 * math.sin(math.pi * hop) - bounce
            mood = "proud"
            draw_sparks(canvas, top, between(progress, 0.45, 1))
        else:
            sway, drop = between(progress, 0, 0.3), between(progress, 0.3, 0.62)
            bounce = 16 * math.sin(math.pi * between(progress, 0.62, 0.8))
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
            draw_laurels(canvas, (x, y), 160, ease(between(self.progress, 0, 0.2)))
        seat = self.beat.view.seat if won else winners[0]
        face_size = 160 if won else 110
        canvas.portrait(self.players[seat].face, "happy", (x, y), face_size, theme.SEAT_COLOURS[seat])
        style = ink.TITLE._replace(size=40) if won else ink.TITLE
        text = ending_headline(winners, self.players)
        width = min(canvas.text_width(text, style) + 80, window.w - 40)
        banner = Box.around((x, y + (116 if won else 88)), width, 80)
        sheet(canvas, banner, tulips=False)
        canvas.label(text, banner.inset(24, 0), style, "centre")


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
