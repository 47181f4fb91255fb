"""What surrounds the cards in one beat: the room, the people and their plates, and the marks on the cloth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from thousand.engine import events
from thousand.engine.board import Phase
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.deck import CORNER
from thousand.ui.paint.figures import Posture, draw_figure
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.cards.marks import capped_style, draw_plaque
from thousand.ui.table.driver import Topic
from thousand.ui.table.layout import Layout
from thousand.ui.table.layout.play import NAME_TAG
from thousand.ui.table.panels.contract import draw_contract, draw_trump
from thousand.ui.table.people.bubbles import calls, draw_bubble
from thousand.ui.table.people.plates import Plate
from thousand.ui.table.people.reactions import Reactions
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
    def trick_places(self) -> dict[Seat, Box]:
        """The places that are marked on the cloth: the leader's, and once a card is led, everyone's."""
        cards = self.beat.arrangement
        if cards.trick is None or isinstance(self.beat.event, events.Declared):
            return {}
        if cards.trick.cards:
            return {seat: self.layout.in_trick(seat) for seat in cards.trick.seats}
        if self.beat.view.phase is Phase.PLAY and any(cards.hands):
            return {seat: self.layout.in_trick(seat) for seat in cards.trick.seats[:1]}
        return {}

    def draw_figures(self, reactions: Reactions, held: Sequence[int], blinking: frozenset[Seat]) -> None:
        """`held` is the number of cards in each seat's fan."""
        for seat, figure in self.layout.figures.items():
            mood, to_move = reactions.mood(seat), seat == self.beat.turn
            posture = Posture(
                mood or ("thinking" if to_move else "calm"),
                held[seat],
                looking_up=to_move or mood is not None or not held[seat],
                blinking=seat in blinking,
                with_tea=seat == self.beat.view.seating.sits_out or self.layout.face_up,
            )
            face, plate = self.layout.chairs[seat].face, self.layout.chairs[seat].plate
            # A review's plate lies high on the figure, whose arms must not show below it.
            with self.page.canvas.clipped(self.layout.window.cut_top(plate.centre[1])[0]):
                draw_figure(self.page.canvas, figure, posture)
            self.page.claim(f"face {seat}", face.inset(face.w * 0.1))

    def draw_plates(self, totals: Sequence[float], reactions: Reactions) -> None:
        page, beat, players = self.page, self.beat, self.players
        for seat, chair in enumerate(self.layout.chairs):
            standing, count = beat.standings[seat], self.counts[seat]
            plate = Plate(page, chair.plate, seat, beat.view, standing, players, self.untaught, count)
            plate.draw(totals[seat], to_move=seat == beat.turn)
            whole = chair.plate.joined(chair.pile) if beat.arrangement.piles[seat] else chair.plate
            page.claim(f"plate {seat}", whole.joined(chair.face) if seat == PERSON else whole)
        face, mood = self.layout.chairs[PERSON].face, reactions.mood(PERSON) or "calm"
        page.canvas.shadow(face, face.w / 2)
        page.canvas.portrait(players[PERSON].face, mood, face.centre, face.w, theme.SEAT_COLOURS[PERSON])

    def draw_cloth(self) -> None:
        """The contract, the places of the trick, and the label of the cards that the last trick wins."""
        canvas, layout = self.page.canvas, self.layout
        view, cards = self.beat.view, self.beat.arrangement
        for seat, place in self.trick_places.items():
            self._draw_hollow(place, lit=seat == self.beat.turn)
        if cards.spare and not (cards.spare_shown or cards.talon):
            canvas.caption(_("For the last trick"), layout.spare_label, capped_style(canvas, 14, theme.CREAM))
            self.page.claim("for the last trick", layout.spare_label)
        too_early = cards.dealing or (cards.talon and view.phase is Phase.AUCTION)
        if view.declarer is not None and not too_early and "contract" not in self.untaught:
            draw_contract(canvas, layout.contract, view, self.counts[view.declarer], self.players)
            self.page.claim("contract", layout.contract)
        elif view.trump is not None:  # the first lesson teaches trumps before contracts
            draw_trump(canvas, layout.contract, view)

    def draw_names_in_the_trick(self) -> None:
        """Whose card is whose. The name of the seat that leads is filled with its colour."""
        for order, (seat, place) in enumerate(self.trick_places.items()):
            self._draw_name(place, seat, filled=order == 0)

    def draw_gift_places(self) -> None:
        """Two places for the cards to part with. For gifts, each shows who gets the card."""
        seating = self.beat.view.seating
        for index, seat in enumerate(seating.opponents(PERSON) if seating.talons == 1 else (None, None)):
            box = self.layout.gift(index)
            self._draw_hollow(box, lit=False)
            if seat is not None:
                face, colour = self.players[seat].face, theme.SEAT_COLOURS[seat]
                self.page.canvas.portrait(face, "calm", box.centre, box.w * 0.68, colour, flipped=index > 0)
            self.page.claim(f"gift {index}", self.layout.with_its_name(box))

    def draw_names_of_the_takers(self) -> None:
        seating = self.beat.view.seating
        if seating.talons == 1:
            for index, seat in enumerate(seating.opponents(PERSON)):
                self._draw_name(self.layout.gift(index), seat, filled=False)

    def draw_bubbles(self, remarks: Mapping[Seat, str], *, playing_on: bool) -> None:
        """Each seat's call in the auction, dots for an opponent who is thinking, and any remark."""
        beat = self.beat
        said = calls(beat.view) if beat.arrangement.talon else {}
        if beat.view.declarer is not None:
            said.pop(beat.view.declarer, None)  # the contract's marker shows that bid
        if beat.turn is not None and beat.turn != PERSON and playing_on and not (beat.view.played or remarks):
            said[beat.turn] = "• • •"
        said |= remarks
        rooms = [self.layout.chairs[seat].speech for seat in said]
        for seat, text in said.items():
            chair = self.layout.chairs[seat]
            if rooms.count(chair.speech) > 1:  # two of three opponents speak into the same gap
                left, right = chair.speech.columns(2, 2)
                chair = chair._replace(speech=right if chair.side == "right" else left)
            self.page.claim(f"speech {seat}", draw_bubble(self.page.canvas, chair, text))

    def _draw_hollow(self, box: Box, *, lit: bool) -> None:
        """The outline of a card on the cloth."""
        canvas, box, corner = self.page.canvas, box.inset(2), box.w * CORNER * 1.4
        felt = theme.FELTS[canvas.appearance.felt]
        canvas.tint(box, theme.SHADE, corner, 46)
        canvas.outline(box, theme.mixed(felt, theme.CREAM, 0.7 if lit else 0.25), corner, 1.6 if lit else 1)

    def _draw_name(self, card: Box, seat: Seat, *, filled: bool) -> None:
        """A seat's name on a tag under a card's place, unless the coach's words cover it."""
        canvas, colour, name = self.page.canvas, theme.SEAT_COLOURS[seat], self.players.name(seat)
        style = capped_style(canvas, 13, theme.INK if filled else colour)
        arrow_width = 11 if filled else 0
        width = min(card.w * 0.9, canvas.text_width(name, style) + arrow_width + NAME_TAG)
        tag = Box.around((card.centre[0], card.bottom + self.layout.measures.name_drop), width, NAME_TAG)
        if "words" in self.page.claimed and self.page.claimed["words"].meets(tag):
            return
        draw_plaque(canvas, tag, colour, ground=colour if filled else theme.PLAQUE)
        arrow, words = tag.inset(6, 0).cut_left(arrow_width)
        if filled:
            canvas.icon("play", arrow.centre, 10, theme.INK)
        canvas.label(name, words, style, "centre", may_cut=True)
