"""The cards on the table: keeps the sprites in their places, draws them, and offers the hand."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from thousand.coach.advice import Worth
from thousand.engine.cards import PACK, Card
from thousand.engine.events import Declared
from thousand.engine.marriages import married_cards
from thousand.engine.moves import Marry, Play
from thousand.engine.seats import Seat
from thousand.players import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.animation.beats import GLIDE, Beat
from thousand.ui.table.cards.arrangement import Arrangement
from thousand.ui.table.cards.marks import draw_marks, draw_new, draw_ring, draw_tag, draw_worth
from thousand.ui.table.cards.places import Place, places
from thousand.ui.table.cards.sprites import Sprite, Sprites
from thousand.ui.table.drafts import CardDraft, Draft, Playing, Taking
from thousand.ui.table.driver import Topic, cards_of
from thousand.ui.table.layout import LIFT, Layout
from thousand.ui.widgets.controls import Control, Controls
from thousand.ui.widgets.page import Page
from thousand.ui.words.coaching import loss_text, worth_text
from thousand.ui.words.language import _
from thousand.ui.words.names import card_name

_LIFT_SECONDS = 0.12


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
        self._arranged: tuple[Arrangement, HandOrder] | None = None
        self._layout: Layout | None = None
        self._sent: list[Place] = []
        self.pointed_out: Collection[Card] = ()  # by the coach; they stand up from the hand
        self.worths: dict[Card, Worth] = {}  # the coach's judgement of each card, shown above it
        self.tags: Mapping[Card, str] = {}
        self.zones: dict[str, Box] = {}  # what each hand, the trick and the talon take up at rest

    def show_worths(self, worths: Sequence[Worth], draft: Draft | None) -> None:
        """Each card gets the worth of what a click on it would do, or of the best gift that it is in."""
        declaring = draft.declaring if isinstance(draft, Playing) else True
        married = [worth.move.card for worth in worths if isinstance(worth.move, Marry)]
        not_by_a_click = [Play(card) if declaring else Marry(card) for card in married]
        self.worths = {}
        for worth in sorted(worths, key=lambda worth: -worth.loss):  # the best comes last, and so stays
            if worth.move not in not_by_a_click:
                for card in cards_of(worth.move):
                    self.worths[card] = worth

    @property
    def figures(self) -> dict[Card, str]:
        """The text above each card."""
        if self.worths:
            return {card: loss_text(worth.loss, worth.percent) for card, worth in self.worths.items()}
        return dict(self.tags)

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
        rearranged = (arrangement, order) != self._arranged
        resized = self._layout is None or layout.window != self._layout.window
        # A new deal starts at once from the deck, without gathering the piles of the round before.
        after_a_round = self._arranged is not None and not any(self._arranged[0].hands)
        new_deal = rearranged and after_a_round and arrangement.deck == len(PACK)
        if rearranged or layout is not self._layout:
            self.places = places(layout, arrangement, order)
            self.zones = _zones(self.places)
            self._arranged = arrangement, order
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
        """Blue for the keyboard's focus, and gold for a card that wins the trick or is pointed out."""
        if not self._controls.pointer.in_use and self._controls.lit_id == card_id(card):
            draw_ring(canvas, sprite.pose, sprite.place.pose, theme.SKY, 8 if glowing else 4)
        if glowing:
            draw_ring(canvas, sprite.pose, sprite.place.pose, theme.GOLD)

    def _draw_tags(self, canvas: Canvas) -> None:
        for sprite in self.sprites.all:
            if sprite.face is None or sprite.turning:
                continue
            if sprite.face in self.worths:
                draw_worth(canvas, sprite.pose, self.worths[sprite.face])
            elif sprite.face in self.tags:
                draw_tag(canvas, sprite.pose, self.tags[sprite.face])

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

    def offer(self, page: Page, layout: Layout, draft: Draft) -> None:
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
                card_id(card), box, label=card_name(card), role="card", ring=False, enabled=False
            )
            if isinstance(draft, CardDraft):
                worth = self.worths.get(card)
                control = replace(
                    control,
                    run=partial(self._pick, draft, card, None),
                    enabled=True,
                    on=True if card in draft.offered else None,
                    value=_("Cannot be played") if draft.forbids(card) else "",
                    default=card == first,
                    drop=partial(self._drop, layout, draft, card),
                    tip=partial(worth_text, worth, draft.view) if worth and worth.loss else None,
                )
            page.offer(control)

    def focus_on_a_suit(self, step: int) -> None:
        """Move the focus to the first card of the next suit (step 1) or the previous (-1), wrapping round."""
        held = [place.face for place in self._own_hand() if place.face]
        if not held:
            return
        suits = list(dict.fromkeys(card.suit for card in held))
        focus = self._controls.focus
        focused = next((card for card in held if focus and focus.id == card_id(card)), None)
        if focused:
            suit = suits[(suits.index(focused.suit) + step) % len(suits)]
        else:
            suit = suits[0] if step > 0 else suits[-1]
        self._controls.chosen = card_id(next(card for card in held if card.suit is suit))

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

    def _drop(self, layout: Layout, draft: CardDraft, card: Card, point: Point) -> None:
        """A card dropped on the table is picked. A gift dropped back on the hand is taken back."""
        if point[1] < layout.words.bottom:
            self._pick(draft, card, 1 if point[0] < layout.centre[0] else 2)
        elif card in draft.offered:
            self._pick(draft, card, None)

    def _dragged_or_lifted(self, place: Place, draft: Draft | None, lit: str | None) -> Place:
        """A dragged card follows the pointer, one that is pointed at rises, and a forbidden one sinks.

        A tag would rise into the words above. So where the coach's card has one, the others sink instead.
        """
        card, pose = place.face, place.pose
        if card is None:
            return place
        if self._controls.dragged == card_id(card):
            x, y = self._controls.pointer.at
            return place._replace(pose=pose._replace(x=x, y=y))
        lifted = card in self.pointed_out and not self.figures
        if isinstance(draft, CardDraft) and not draft.forbids(card):
            lifted |= card_id(card) == lit
        if lifted and place.in_own_hand:
            return place._replace(pose=pose._replace(y=pose.y - LIFT))
        is_passed_over = self.figures and self.pointed_out and card not in self.pointed_out
        if place.in_own_hand and (is_passed_over or (isinstance(draft, CardDraft) and draft.forbids(card))):
            return place._replace(pose=pose._replace(y=pose.y + LIFT))
        return place
