"""The cards on the table: keeps the sprites in their places, draws them, and offers the hand."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

from thousand.coach.advice import Figures, Mark
from thousand.coach.reasons import Reason
from thousand.engine.cards import PACK, Card, Cards
from thousand.engine.events import Declared
from thousand.engine.marriages import married_cards
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.animation.beats import GLIDE, Beat
from thousand.ui.table.cards.arrangement import Arrangement
from thousand.ui.table.cards.marks import draw_marks, draw_new, draw_ring, draw_tag
from thousand.ui.table.cards.own_order import moved
from thousand.ui.table.cards.places import Place, places
from thousand.ui.table.cards.sprites import Sprite, Sprites
from thousand.ui.table.drafts import CardDraft, Draft, Playing, Taking
from thousand.ui.table.driver import Topic
from thousand.ui.table.layout import LIFT, Layout
from thousand.ui.widgets.controls import Control, Controls
from thousand.ui.widgets.page import Page
from thousand.ui.words.coaching import grade_name
from thousand.ui.words.language import _
from thousand.ui.words.names import card_name

_LIFT_SECONDS = 0.12
_NARROWEST_TAG = 60


def card_id(card: Card) -> str:
    return f"card:{card}"


def _zones(places: Sequence[Place]) -> dict[str, Box]:
    """The box round each face-up hand, the trick, the talon and the spare cards."""
    zones: dict[str, Box] = {}
    for (zone, seat, _index), face, pose in places:
        # A face-down fan may be covered. The piles and the gifts are claimed by the scenery.
        if zone in ("talon", "trick", "spare") or (zone == "hand" and face):
            name = f"hand {seat}" if zone == "hand" else zone
            zones[name] = pose.box.joined(zones.get(name, pose.box))
    return zones


def _clickable_part(place: Place, hand: Sequence[Place], window: Box) -> Box:
    """The strip of a card that the next one does not cover, with the room above into which it lifts."""
    box = place.pose.box
    covered_from = [other.pose.box.x for other in hand if other.pose.x > place.pose.x]
    right = min([box.right, *covered_from])
    bottom = min(box.bottom, window.bottom)
    return Box(box.x, box.y - LIFT, right - box.x, bottom - box.y + LIFT)


class TableCards:
    def __init__(self, controls: Controls, refuse: Callable[[], None]) -> None:
        self.sprites = Sprites()
        self.places: list[Place] = []  # at rest, before any lifting or dragging
        self._controls = controls
        self._refuse = refuse
        self._arranged: tuple[Arrangement, HandOrder, Cards] | None = None
        self._own_order: Cards = ()
        self.usual_order: Cards = ()  # in place of the settings' order, until the person moves a card
        self._layout: Layout | None = None
        self._sent: list[Place] = []
        self.pointed_out: Collection[Card] = ()  # by the coach; they stand up from the hand
        self.faulted: Collection[Card] = ()  # by the coach; they have a red edge
        self.marks: dict[Card, Mark] = {}  # the coach's judgement of each card
        self.tags: Mapping[Card, str] = {}
        self.zones: dict[str, Box] = {}  # what each hand, the trick and the talon take up at rest

    def show_marks(self, figures: Figures, draft: Draft | None) -> None:
        """Each card gets the mark of what a click on it would do."""
        self.marks = figures.by_card(declaring=not isinstance(draft, Playing) or draft.declaring)

    @property
    def figures(self) -> dict[Card, str]:
        """The text on each card: its mark, or a lesson's tag."""
        graded = {card: grade_name(mark.grade) for card, mark in self.marks.items()}
        return graded or dict(self.tags)

    def follow(
        self,
        layout: Layout,
        arrangement: Arrangement,
        draft: Draft | None,
        order: HandOrder,
        motion: float,
    ) -> None:
        """Send every card to where it now belongs."""
        if isinstance(draft, CardDraft):
            arrangement = replace(arrangement, offered=tuple(draft.offered))
        if arrangement.dealing:
            self._own_order = ()
        own_order = self._own_order or self.usual_order
        rearranged = (arrangement, order, own_order) != self._arranged
        resized = self._layout is None or layout.window != self._layout.window
        # A new deal starts at once from the deck, without gathering the piles of the round before.
        after_a_round = self._arranged is not None and not any(self._arranged[0].hands)
        new_deal = rearranged and after_a_round and arrangement.deck == len(PACK)
        if rearranged or layout is not self._layout:
            self.places = places(layout, arrangement, order, own_order)
            self.zones = _zones(self.places)
            self._arranged = arrangement, order, own_order
            self._layout = layout
        lit = self._controls.lit_id
        wanted = [self._dragged_or_lifted(place, draft, lit) for place in self.places]
        if resized or new_deal:
            self.sprites.snap(wanted)
        elif wanted != self._sent:
            seconds = GLIDE if rearranged else _LIFT_SECONDS
            self.sprites.send(wanted, 0 if self._controls.dragged else seconds * motion)
        self._sent = wanted

    def draw(self, page: Page, beat: Beat, draft: Draft | None, untaught: frozenset[Topic]) -> None:
        canvas, table, view = page.canvas, beat.arrangement, beat.view
        held = [card for card in table.hands[PERSON] if card]
        married = () if "rings" in untaught else married_cards(held, view.rules)
        trump = None if "crowns" in untaught else view.trump
        celebrated = beat.event.declaration.marriage.cards if isinstance(beat.event, Declared) else ()
        for sprite in self.sprites.uncovered():
            if sprite.face in celebrated:  # the celebration draws these cards itself
                continue
            if sprite.place.in_a_fan and not sprite.moving:  # the figure that holds it draws it
                continue
            card = sprite.face
            if card is None or sprite.turning:
                sprite.draw(canvas, dimmed=False)
                continue
            self._draw_borders(canvas, sprite, card, glowing=card in (*self.pointed_out, table.winning_card))
            if sprite.place.in_own_hand:
                sprite.draw(canvas, dimmed=isinstance(draft, CardDraft) and draft.forbids(card))
                new = card in table.received and "badges" not in untaught
                draw_marks(canvas, sprite.pose, trump=card.suit is trump, married=card in married, new=new)
            else:
                sprite.draw(canvas, dimmed=False)
                if card in table.received and sprite.place.slot.zone == "hand":
                    draw_new(canvas, sprite.pose)
        self._draw_tags(canvas)
        for name, box in self.zones.items():
            page.claim(name, box)

    def held_by(self, seat: Seat) -> int:
        """How many cards have arrived in an opponent's fan."""
        arrived = [sprite.place for sprite in self.sprites.all if not sprite.moving]
        return sum(place.in_a_fan and place.slot.seat == seat for place in arrived)

    def _draw_borders(self, canvas: Canvas, sprite: Sprite, card: Card, *, glowing: bool) -> None:
        """Blue for the keyboard's focus, gold for a card that wins or is pointed out, red for a mistake."""
        if not self._controls.pointer.in_use and self._controls.lit_id == card_id(card):
            draw_ring(canvas, sprite.pose, sprite.place.pose, theme.SKY, 8 if glowing else 4)
        if glowing:
            draw_ring(canvas, sprite.pose, sprite.place.pose, theme.GOLD)
        elif card in self.faulted:
            draw_ring(canvas, sprite.pose, sprite.place.pose, theme.LIT_CRIMSON)

    def _draw_tags(self, canvas: Canvas) -> None:
        """Where too little of each card shows, neighbours with the same mark share one tag."""
        texts = self.figures
        held = [sprite for sprite in self.sprites.all if sprite.place.in_own_hand and not sprite.turning]
        held.sort(key=lambda sprite: sprite.place.pose.x)

        step = min(
            (right.place.pose.x - left.place.pose.x for left, right in pairwise(held)), default=math.inf
        )

        def shared(sprite: Sprite) -> object:
            mark = self.marks.get(sprite.face) if sprite.face and step < _NARROWEST_TAG else None
            return mark.grade if mark else sprite.face

        for _key, group in groupby(held, shared):
            first, *others = group
            if first.face in texts and self._layout:
                last = others[-1] if others else first
                foot = 1 if self.marks else 0
                left = first.pose.point(0.02, foot)[0]
                right = last.pose.point(0, foot)[0] + (
                    min(step, last.pose.width) if self.marks else last.pose.width
                )
                y = self._layout.marks if self.marks else self._layout.hand_top - LIFT / 2
                strip = Box(left, y, right - left, 0)
                grade = self.marks[first.face].grade if self.marks else "fine"
                draw_tag(canvas, strip, texts[first.face], grade, is_shared=bool(others))

    def offer_talons(self, page: Page, layout: Layout, draft: Taking) -> None:
        """Make each talon a button, with a glow under it. Call this before the cards are drawn."""
        for index, action in enumerate(draft.talons()):
            box = layout.talon(index, choosing=True).inset(-14, -12)
            lit = self._controls.lit_id == action.id
            page.canvas.tint(box, theme.BRIGHT_GOLD, 14, 130 if lit or action.primary else 40)
            page.offer(action.control(box))

    @property
    def spoken_of(self) -> Point | None:
        """Where the coach points: at the one card that is pointed out, unless a tag marks it."""
        poses = [place.pose for place in self._own_hand() if place.face in self.pointed_out]
        if len(poses) != 1 or self.figures:
            return None
        return poses[0]._replace(y=poses[0].y - LIFT).point(0.3, 0)

    def draw_dragged(self, canvas: Canvas) -> None:
        """Draw the dragged card again, so that it lies over the prompt."""
        for sprite in self.sprites.all:
            if sprite.face and self._controls.dragged == card_id(sprite.face):
                sprite.draw(canvas, dimmed=False)

    def offer(self, page: Page, layout: Layout, draft: Draft, explain: Callable[[Reason], str]) -> None:
        """Make the person's cards controls. Even when no card is asked for, the keys can go through them."""
        first = self._focused_at_first(draft) if isinstance(draft, CardDraft) else None
        held = self._own_hand()
        gifts = [place for place in self.places if place.slot.zone == "gift"]
        for place in (*held, *gifts):
            card = place.face
            if card is None:
                continue
            box = _clickable_part(place, held, layout.window) if place.in_own_hand else place.pose.box
            control = Control(
                card_id(card),
                box,
                label=card_name(card),
                role="card",
                ring=False,
                enabled=False,
                drop=partial(self._drop, layout, draft, card),
            )
            if isinstance(draft, CardDraft):
                why = self.marks[card].why if card in self.marks else None
                control = replace(
                    control,
                    run=partial(self._pick, draft, card, None),
                    enabled=True,
                    on=True if card in draft.offered else None,
                    value=_("Cannot be played") if draft.forbids(card) else "",
                    default=card == first,
                    tip=partial(explain, why) if why else None,
                )
            page.offer(control)

    @property
    def hand(self) -> list[Card]:
        """The person's cards, from left to right."""
        return [place.face for place in self._own_hand() if place.face]

    def move_in_hand(self, card: Card, place: int) -> None:
        """The order lasts until the next deal."""
        if place != self.hand.index(card):
            self._own_order = moved(self.hand, card, place)

    def _own_hand(self) -> list[Place]:
        return [place for place in self.places if place.in_own_hand]

    def _focused_at_first(self, draft: CardDraft) -> Card | None:
        """The coach's card, or else a harmless one. None if a button should have the focus instead."""
        harmless = draft.harmless()
        if harmless is None or (draft.hinted and not self.pointed_out):
            return None
        return next((card for card in self.pointed_out if card not in draft.offered), harmless)

    def _pick(self, draft: CardDraft, card: Card, towards: int | None) -> None:
        draft.pick(card, towards)
        if draft.forbids(card):
            self._refuse()
        else:
            self._controls.chosen = None  # the focus moves on to the next harmless thing

    def _drop(self, layout: Layout, draft: Draft, card: Card, point: Point) -> None:
        """A card dropped on the table is picked, and one dropped on the hand goes to that place in it."""
        is_on_the_table = point[1] < layout.words.bottom
        if isinstance(draft, CardDraft) and is_on_the_table:
            self._pick(draft, card, 1 if point[0] < layout.centre[0] else 2)
        elif isinstance(draft, CardDraft) and card in draft.offered:
            self._pick(draft, card, None)
        elif not is_on_the_table:
            held = self._own_hand()
            strips = [_clickable_part(place, held, layout.window) for place in held]
            self.move_in_hand(card, sum(strip.right <= point[0] for strip in strips[:-1]))

    def _dragged_or_lifted(self, place: Place, draft: Draft | None, lit: str | None) -> Place:
        """A dragged card follows the pointer, one that is pointed at rises, and a forbidden one sinks.

        While there are tags, nothing rises into them.
        """
        card, pose = place.face, place.pose
        if card is None:
            return place
        if self._controls.dragged == card_id(card):
            x, y = self._controls.pointer.at
            return place._replace(pose=pose._replace(x=x, y=y))
        is_forbidden = isinstance(draft, CardDraft) and draft.forbids(card)
        is_lit = isinstance(draft, CardDraft) and not is_forbidden and card_id(card) == lit
        if (card in self.pointed_out or is_lit) and place.in_own_hand and not self.tags:
            return place._replace(pose=pose._replace(y=pose.y - LIFT))
        if place.in_own_hand and is_forbidden:
            return place._replace(pose=pose._replace(y=pose.y + LIFT))
        return place
