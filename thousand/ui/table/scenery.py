"""What surrounds the cards in one beat: the felt and its labels, the people, and what they say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from thousand.engine.board import Phase
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.beats import Beat
from thousand.ui.table.layout import Layout
from thousand.ui.table.reactions import Reactions
from thousand.ui.table.seats import calls, draw_bubble, draw_person, draw_standing
from thousand.ui.table.status import draw_plaque, draw_status
from thousand.ui.words.cast import Players


@dataclass(frozen=True)
class Scenery:
    canvas: Canvas
    layout: Layout
    beat: Beat
    players: Players

    def draw_table(self, caption: str) -> None:
        canvas, layout, view, cards = self.canvas, self.layout, self.beat.view, self.beat.arrangement
        canvas.room()
        draw_plaque(canvas, layout, view, caption)
        if view.phase is Phase.PLAY:
            canvas.tint(layout.trick_circle, theme.SHADE, layout.trick_circle.w, 30)
        if not cards.dealing and (any(cards.talon) or not cards.talon):
            draw_status(canvas, layout.status, view, self.players)

    def draw_people(self, totals: Sequence[float], reactions: Reactions) -> None:
        canvas, layout, players = self.canvas, self.layout, self.players
        for seat in self.beat.view.seating.seats:
            to_move = seat == self.beat.turn
            mood = reactions.mood(seat) or ("thinking" if to_move and seat != PERSON else "calm")
            draw_person(canvas, layout, seat, players, mood, round(totals[seat]), to_move=to_move)
            draw_standing(canvas, layout, seat, self.beat, players)

    def draw_gift_places(self) -> None:
        for seat, text in ((1, "← {}"), (2, "{} →")):
            box = self.layout.gift(seat)
            self.canvas.tint(box, theme.SHADE, box.w * CORNER, 60)
            self.canvas.outline(box, theme.SEAT_COLOURS[seat], box.w * CORNER, 1.5)
            below = box.cut_bottom(22)[0].moved(0, 26).inset(-14, 0)
            self.canvas.label(text.format(self.players.name(seat)), below, theme.STRONG, "centre")

    def draw_bubbles(self, remarks: Mapping[int, str], *, playing_on: bool) -> None:
        beat = self.beat
        said = calls(beat.view) if beat.arrangement.talon else {}
        if beat.turn is not None and beat.turn != PERSON and playing_on and not beat.view.played:
            said[beat.turn] = "• • •"
        for seat, text in {**said, **remarks}.items():
            draw_bubble(self.canvas, self.layout, seat, text)
