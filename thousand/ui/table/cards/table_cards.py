"""The cards on the table: keeps the sprites in their places, draws them, and offers the hand."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from thousand.coach.advice import Worth
from thousand.engine.cards import PACK, Card
from thousand.engine.events import Declared
from thousand.engine.marriages import married_cards
from thousand.engine.moves import Marry, Play
from thousand.players import PERSON
from thousand.storage.settings import HandOrder
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.animation.beats import GLIDE, Beat
from thousand.ui.table.cards.arrangement import Arrangement
from thousand.ui.table.cards.marks import draw_marks, draw_new, draw_ring, draw_tag, draw_worth
from thousand.ui.table.cards.places import Place, places
from thousand.ui.table.cards.sprites import Sprites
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
    zones: dict[str, Box] = {}
    for (zone, seat, _index), face, pose in places:
        # An opponent's fan shows nothing but backs, and a pile and a gift have their own places.
        if zone in ("talon", "trick", "spare") or (zone == "hand" and face):
            name = f"hand {seat}" if zone == "hand" else zone
            zones[name] = pose.box.joined(zones.get(name, pose.box))
    return zones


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
        self.worths: dict[Card, Worth] = {}
        self.tags: Mapping[Card, str] = {}
        self.zones: dict[str, Box] = {}  # what each hand, the trick and the talon take up at rest

    def show_worths(self, worths: Sequence[Worth], draft: Draft | None) -> None:
        """Each card gets the worth of what a click on it would do, or of the best gift that it is in."""
        declaring = draft.declaring if isinstance(draft, Playing) else True
        married = [worth.move.card for worth in worths if isinstance(worth.move, Marry)]
        passed_over = [Play(card) if declaring else Marry(card) for card in married]
        self.worths = {
            card: worth
            for worth in sorted(worths, key=lambda worth: -worth.loss)
            if worth.move not in passed_over
            for card in cards_of(worth.move)
        }

    @property
    def figures(self) -> dict[Card, str]:
        """What stands above each card."""
        return {card: loss_text(worth.loss, worth.percent) for card, worth in self.worths.items()} or {
            **self.tags
        }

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
        # The last round's result has cleared the table, so its piles do not come back to be gathered.
        swept = arrangement.deck == len(PACK) and self._arranged and not any(self._arranged[0].hands)
        if rearranged or layout is not self._layout:
            self.places = places(layout, arrangement, order)
            self.zones = _zones(self.places)
            self._arranged, self._layout = (arrangement, order), layout
        lit = self._controls.lit_id
        wanted = [self._handled(place, draft, lit) for place in self.places]
        if resized or (swept and rearranged):
            self.sprites.snap(wanted)
        elif wanted != self._sent:
            seconds = 0 if self._controls.dragged else GLIDE if rearranged else _LIFT_SECONDS
            self.sprites.send(wanted, seconds * motion)
        self._sent = wanted

    def draw(self, page: Page, beat: Beat, draft: Draft | None, untaught: frozenset[Topic]) -> None:
        canvas, table, view = page.canvas, beat.arrangement, beat.view
        glowing = {*self.pointed_out, table.winning_card}
        focus = None if self._controls.pointer.in_use else self._controls.lit_id
        held = [card for card in table.hands[PERSON] if card]
        married = () if "rings" in untaught else married_cards(held, view.rules)
        trump = None if "crowns" in untaught else view.trump
        wed = beat.event.declaration.marriage.cards if isinstance(beat.event, Declared) else ()
        for sprite in self.sprites.uncovered():
            if sprite.face in wed:  # the celebration has it
                continue
            card = sprite.place.face if sprite.place.face == sprite.face and not sprite.turning else None
            in_hand = sprite.place.slot[:2] == ("hand", PERSON)
            if card and focus == card_id(card):
                draw_ring(canvas, sprite.pose, sprite.place.pose, theme.SKY, 8 if card in glowing else 4)
            if card and card in glowing:
                draw_ring(canvas, sprite.pose, sprite.place.pose, theme.GOLD)
            sprite.draw(
                canvas,
                bool(in_hand and card and isinstance(draft, CardDraft) and draft.forbids(card)),
            )
            if card and in_hand:
                draw_marks(
                    canvas,
                    sprite.pose,
                    trump=card.suit is trump,
                    married=card in married,
                    new=card in table.received and "badges" not in untaught,
                )
            elif card and card in table.received and sprite.place.slot[0] == "hand":
                draw_new(canvas, sprite.pose)
        for sprite in self.sprites.all:
            if sprite.face in self.worths and not sprite.turning:
                draw_worth(canvas, sprite.pose, self.worths[sprite.face])
            elif sprite.face and sprite.face in self.tags and not sprite.turning:
                draw_tag(canvas, sprite.pose, self.tags[sprite.face])
        for name, box in self.zones.items():
            page.claim(name, box)

    def offer_talons(self, page: Page, layout: Layout, draft: Taking) -> None:
        """Before the cards are drawn, since the light lies under them."""
        for index, action in enumerate(draft.talons()):
            box, lit = layout.talon(index, choosing=True).inset(-14, -12), self._controls.lit_id == action.id
            page.canvas.tint(box, theme.BRIGHT_GOLD, 14, 130 if lit or action.primary else 40)
            page.offer(action.control(box))

    @property
    def spoken_of(self) -> Point | None:
        """The card of the hand that the coach points out, if there is just one and no tag marks it."""
        poses = [
            place.pose
            for place in self.places
            if place.face in self.pointed_out and place.slot[:2] == ("hand", PERSON)
        ]
        return poses[0].point(0.17, 0) if len(poses) == 1 and not self.figures else None

    def draw_dragged(self, canvas: Canvas) -> None:
        """Once more, over the prompt."""
        for sprite in self.sprites.all:
            if sprite.face and self._controls.dragged == card_id(sprite.face):
                sprite.draw(canvas, dimmed=False)

    def offer(self, page: Page, layout: Layout, draft: Draft) -> None:
        """Where no card is asked for, the hand can still be gone through with the keys."""
        first = self._first(draft) if isinstance(draft, CardDraft) else None
        held = [place for place in self.places if place.slot[:2] == ("hand", PERSON)]
        for place in (*held, *(place for place in self.places if place.slot[0] == "gift")):
            box = place.pose.box
            if place in held:  # only the part that shows, and the room that it lifts into
                ends = [other.pose.box.x for other in held if other.pose.x > place.pose.x]
                bottom = min(box.bottom, layout.window.bottom)
                box = Box(box.x, box.y - LIFT, min([box.right, *ends]) - box.x, bottom - box.y + LIFT)
            if (card := place.face) is None:
                continue
            control = Control(
                card_id(card), box, label=card_name(card), role="card", ring=False, enabled=False
            )
            if isinstance(draft, CardDraft):
                worth = self.worths.get(card)
                control = replace(
                    control,
                    run=partial(self._pick, draft, card, None),
                    enabled=True,
                    on=card in draft.offered or None,
                    value=_("Cannot be played") if draft.forbids(card) else "",
                    default=card == first,
                    drop=partial(self._drop, layout, draft, card),
                    tip=partial(worth_text, worth, draft.view) if worth and worth.loss else None,
                )
            page.offer(control)

    def focus_on_a_suit(self, step: int) -> None:
        """On the first card of the next suit of the hand, or of the one before. They go round."""
        held = [place.face for place in self.places if place.face and place.slot[:2] == ("hand", PERSON)]
        if not held:
            return
        suits, focus = list(dict.fromkeys(card.suit for card in held)), self._controls.focus
        at = [suits.index(card.suit) + step for card in held if focus and focus.id == card_id(card)]
        suit = suits[at[0] % len(suits) if at else min(0, step)]
        self._controls.chosen = card_id(next(card for card in held if card.suit is suit))

    def _first(self, draft: CardDraft) -> Card | None:
        """The card that has the focus, unless a button has. The coach's card is an Enter away."""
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
        if point[1] < layout.words.bottom:
            self._pick(draft, card, 1 if point[0] < layout.centre[0] else 2)
        elif card in draft.offered:
            self._pick(draft, card, None)

    def _handled(self, place: Place, draft: Draft | None, lit: str | None) -> Place:
        """The place of a card that is being dragged or pointed at."""
        card, pose = place.face, place.pose
        if card is None:
            return place
        if self._controls.dragged == card_id(card):
            x, y = self._controls.pointer.at
            return place._replace(pose=pose._replace(x=x, y=y))
        lifted = card in self.pointed_out
        if isinstance(draft, CardDraft) and not draft.forbids(card):
            lifted |= card_id(card) == lit
        if lifted and place.slot[:2] == ("hand", PERSON):
            return place._replace(pose=pose._replace(y=pose.y - LIFT))
        return place
