"""The cards on the table: keeps the sprites in their places, draws them, and offers the hand."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from thousand.engine.cards import Card
from thousand.storage.match import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import CORNER
from thousand.ui.table.arrangement import Arrangement
from thousand.ui.table.beats import GLIDE
from thousand.ui.table.decisions import CardDecision, Decision
from thousand.ui.table.layout import LIFT, Layout, Place
from thousand.ui.table.sprites import Sprite, Sprites
from thousand.ui.widgets.controls import Control, Controls
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

_LIFT_SECONDS = 0.12


def card_id(card: Card) -> str:
    return f"card:{card}"


class TableCards:
    def __init__(self, controls: Controls) -> None:
        self.sprites = Sprites()
        self.places: list[Place] = []  # at rest, before any lifting or dragging
        self._controls = controls
        self._arranged: tuple[Arrangement, HandOrder] | None = None
        self._layout: Layout | None = None
        self._sent: list[Place] = []
        self.pointed_out: Collection[Card] = ()  # by the coach; they stand up from the hand

    def follow(
        self,
        layout: Layout,
        arrangement: Arrangement,
        decision: Decision | None,
        order: HandOrder,
        motion: float,
    ) -> bool:
        """Send every card to where it now belongs. Returns whether any had to go."""
        if decision:
            hand = tuple(card for card in arrangement.hands[PERSON] if card not in decision.offered)
            arrangement = replace(arrangement.with_hand(PERSON, hand), offered=tuple(decision.offered))
        rearranged = (arrangement, order) != self._arranged
        resized = layout is not self._layout
        if rearranged or resized:
            self.places, self._arranged, self._layout = (
                layout.places(arrangement, order),
                (arrangement, order),
                layout,
            )
        lit = self._controls.lit_id
        wanted = [self._handled(place, decision, lit) for place in self.places]
        if resized:
            self.sprites.snap(wanted)
        elif wanted != self._sent:
            seconds = 0 if self._controls.dragged else GLIDE if rearranged else _LIFT_SECONDS
            self.sprites.send(wanted, seconds * motion)
        changed, self._sent = wanted != self._sent, wanted
        return changed

    def draw(self, canvas: Canvas, arrangement: Arrangement, decision: Decision | None) -> None:
        glowing = {*self.pointed_out, arrangement.winning_card}
        focus = None if self._controls.pointer.in_use else self._controls.lit_id
        for sprite in self.sprites.uncovered():
            card = sprite.place.face
            in_hand = sprite.place.slot[:2] == ("hand", PERSON)
            dimmed = bool(in_hand and card and isinstance(decision, CardDecision) and decision.forbids(card))
            sprite.draw(canvas, dimmed)
            if card is None or card != sprite.face:
                continue
            if card in glowing:
                _ring(canvas, sprite, theme.GOLD, 2.5)
            if focus == card_id(card):
                _ring(canvas, sprite, theme.SKY, 6 if card in glowing else 2.5)
            if card in arrangement.received and sprite.place.slot[0] == "hand":
                _tag(canvas, sprite, in_hand)

    def draw_dragged(self, canvas: Canvas) -> None:
        """Once more, over the prompt."""
        for sprite in self.sprites.all:
            if sprite.face and self._controls.dragged == card_id(sprite.face):
                sprite.draw(canvas, dimmed=False)

    def offer(self, page: Page, layout: Layout, decision: CardDecision) -> None:
        first = decision.harmless()
        if first:  # but the coach's card, where there is one, is an Enter away
            first = next((card for card in self.pointed_out if card not in decision.offered), first)
        held = [place for place in self.places if place.slot[:2] == ("hand", PERSON)]
        for place in (*held, *(place for place in self.places if place.slot[0] == "gift")):
            box = place.pose.box
            if place in held:  # only the part that shows, and the room that it lifts into
                ends = [other.pose.box.x for other in held if other.pose.x > place.pose.x]
                box = Box(box.x, box.y - LIFT, min([box.right, *ends]) - box.x, box.h + LIFT)
            if card := place.face:
                pick = partial(self._pick, decision, card, None)
                drop = partial(self._drop, layout, decision, card)
                page.offer(Control(card_id(card), box, pick, default=card == first, ring=False, drop=drop))

    def _pick(self, decision: CardDecision, card: Card, towards: int | None) -> None:
        decision.pick(card, towards)
        if not decision.forbids(card):
            self._controls.chosen = None  # the focus moves on to the next harmless thing

    def _drop(self, layout: Layout, decision: CardDecision, card: Card, point: Point) -> None:
        if point[1] < layout.hand.y - LIFT:
            self._pick(decision, card, 1 if point[0] < layout.centre[0] else 2)
        elif card in decision.offered:
            self._pick(decision, card, None)

    def _handled(self, place: Place, decision: Decision | None, lit: str | None) -> Place:
        """The place of a card that is being dragged, pointed at or about to be led."""
        card, pose = place.face, place.pose
        if card is None:
            return place
        if self._controls.dragged == card_id(card):
            x, y = self._controls.pointer.at
            return place._replace(pose=pose._replace(x=x, y=y))
        lifted = card in self.pointed_out
        if isinstance(decision, CardDecision) and not decision.forbids(card):
            lifted |= card == decision.raised or card_id(card) == lit
        if lifted and place.slot[:2] == ("hand", PERSON):
            return place._replace(pose=pose._replace(y=pose.y - LIFT))
        return place


def _ring(canvas: Canvas, sprite: Sprite, colour: theme.Colour, reach: float) -> None:
    canvas.outline(sprite.pose.box.inset(-reach), colour, sprite.pose.width * CORNER + reach, 3.5)


def _tag(canvas: Canvas, sprite: Sprite, roomy: bool) -> None:
    box = sprite.pose.box
    text = _("new") if roomy else "+"
    tag = Box(
        box.x + 3, box.bottom - 23, min(52, canvas.text_width(text, theme.TAG) + 12) if roomy else 13, 19
    )
    canvas.fill(tag, theme.GOLD, 9)
    canvas.label(text, tag.inset(2, 0), theme.TAG.inked(theme.INK), "centre")
