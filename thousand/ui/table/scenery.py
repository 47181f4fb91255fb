"""What surrounds the cards in one beat: the felt and its labels, the people, and what they say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from thousand.engine.board import Phase
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.cards.marks import capped_style
from thousand.ui.table.driver import Topic
from thousand.ui.table.layout import Layout
from thousand.ui.table.panels.status import draw_status
from thousand.ui.table.people.bubbles import calls, draw_bubble
from thousand.ui.table.people.reactions import Reactions
from thousand.ui.table.people.seats import describe_seat, draw_badge, draw_count, draw_person, draw_tallies
from thousand.ui.widgets.page import Page
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _


@dataclass(frozen=True)
class Scenery:
    page: Page
    layout: Layout
    beat: Beat
    players: Players
    untaught: frozenset[Topic]
    counts: Sequence[int | None]  # the points that each seat has taken, unless the person counts unaided

    @property
    def has_ring(self) -> bool:
        """Whether the trick's ring is drawn, as it is from the first lead until the last trick is won."""
        cards = self.beat.arrangement
        if cards.trick and cards.trick.cards:
            return True
        return self.beat.view.phase is Phase.PLAY and any(cards.hands)

    def draw_table(self) -> None:
        """The felt, with the trick's ring, the sign of trumps and the contract on it."""
        canvas, layout = self.page.canvas, self.layout
        view, cards = self.beat.view, self.beat.arrangement
        canvas.room()
        if self.has_ring:
            ring, felt = layout.trick_ring, theme.FELTS[canvas.appearance.felt]
            if not layout.face_up:  # face-up hands would overlap the ring
                canvas.outline(ring, (felt[0] + 70, felt[1] + 34, felt[2]), layout.trick_width * 0.3, 1.4)
            if view.trump is not None:
                canvas.pressed_sign(view.trump, ring.centre, layout.trick_width * 0.94)
        if cards.spare and not (cards.spare_shown or cards.talon):
            below = layout.spare.cut_bottom(30)[0].moved(0, 33).inset(-14, 0)
            canvas.caption(_("For the last trick"), below, capped_style(canvas, 14, theme.CREAM))
            self.page.claim("for the last trick", below)
        too_early = cards.dealing or (cards.talon and view.phase is Phase.AUCTION)
        if view.declarer is not None and not too_early and "contract" not in self.untaught:
            draw_status(canvas, layout.status, view, self.counts[view.declarer], self.players)
            self.page.claim("contract", layout.status)

    def draw_people(self, totals: Sequence[float], reactions: Reactions) -> None:
        for seat, chair in enumerate(self.layout.chairs):
            to_move = seat == self.beat.turn
            away = seat == self.beat.view.seating.sits_out
            mood = reactions.mood(seat) or ("thinking" if to_move and seat != PERSON else "calm")
            total = round(totals[seat])
            draw_person(self.page.canvas, chair, seat, self.players, mood, total, to_move=to_move, away=away)
            self._draw_things_at(seat)

    def _draw_things_at(self, seat: Seat) -> None:
        page, canvas, players, beat = self.page, self.page.canvas, self.players, self.beat
        chair = self.layout.chairs[seat]
        if "badges" not in self.untaught:
            draw_badge(canvas, chair, seat, beat.view, players)
        draw_tallies(canvas, chair, beat.standings[seat], beat.view)
        draw_count(
            canvas,
            chair,
            self.counts[seat],
            has_pile=bool(beat.arrangement.piles[seat]),
            married=bool(beat.view.marriages(seat)),
        )
        describe_seat(page, chair, seat, beat.standings[seat], beat.view, players, self.counts[seat])
        page.claim(f"plaque {seat}", chair.plaque)
        page.claim(f"face {seat}", chair.portrait.inset(chair.portrait.w * 0.14))
        if self.counts[seat] or beat.arrangement.piles[seat]:
            page.claim(f"takings {seat}", chair.takings)

    def draw_gift_places(self) -> None:
        """Two hollows in the felt for the cards to part with. For gifts, each shows who gets the card."""
        canvas, seating = self.page.canvas, self.beat.view.seating
        felt = theme.FELTS[canvas.appearance.felt]
        takers = seating.opponents(PERSON) if seating.talons == 1 else (None, None)
        for index, seat in enumerate(takers):
            box = self.layout.gift(index)
            corner = box.w * CORNER * 1.4
            canvas.fill(box.moved(0, 1.5), theme.mixed(felt, theme.CREAM, 0.22), corner)  # the lit lower edge
            canvas.fill(box, theme.shaded(felt, 0.5), corner)
            canvas.fill(box.cut_top(3)[1].inset(1, 0), theme.shaded(felt, 0.68), corner)
            if seat is not None:
                face, colour = self.players[seat].face, theme.SEAT_COLOURS[seat]
                canvas.portrait(face, "calm", box.centre, box.w * 0.68, colour, flipped=index > 0)
                box = box._replace(h=box.h + 22)  # room for the name
                name = box.cut_bottom(20)[0].inset(-10, 0)
                canvas.label(self.players.name(seat), name, capped_style(canvas, 16, theme.CREAM), "centre")
            self.page.claim(f"gift {index}", box)

    def draw_bubbles(self, remarks: Mapping[Seat, str], *, playing_on: bool) -> None:
        """Each seat's call in the auction, dots for an opponent who is thinking, and any remark."""
        beat = self.beat
        said = calls(beat.view) if beat.arrangement.talon else {}
        if beat.view.declarer is not None:
            said.pop(beat.view.declarer, None)  # the contract's plaque shows that bid
        if beat.turn is not None and beat.turn != PERSON and playing_on and not (beat.view.played or remarks):
            said[beat.turn] = "• • •"
        for seat, text in {**said, **remarks}.items():
            self.page.claim(f"speech {seat}", draw_bubble(self.page.canvas, self.layout.chairs[seat], text))
