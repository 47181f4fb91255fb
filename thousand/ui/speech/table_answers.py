"""The table's answers to the question keys. They are built from the person's view, so hold no secret."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from thousand.engine.cards import Card, Cards, Suit
from thousand.engine.marriages import marriages_in, married_cards
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.storage.settings import Settings
from thousand.ui.intents import Question
from thousand.ui.speech import position_phrases as phrases
from thousand.ui.speech.general_phrases import reachable
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.cards.places import in_order
from thousand.ui.table.cards.table_cards import card_id
from thousand.ui.table.drafts import CardDraft, Draft, Giving
from thousand.ui.table.driver import Coaching, Topic
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.moves import refusal
from thousand.ui.words.names import card_name
from thousand.ui.words.wording import spoken

_SUITS = dict(zip((Question.SPADES, Question.CLUBS, Question.DIAMONDS, Question.HEARTS), Suit, strict=True))


@dataclass(frozen=True)
class TableAnswers:
    beat: Beat
    players: Players
    untaught: frozenset[Topic]
    settings: Settings
    language: str

    def to(self, question: Question) -> list[str]:
        """The sentences that answer a question."""
        beat, players = self.beat, self.players
        view = beat.view
        match question:
            case Question.HAND:
                return self.open_cards()
            case Question.TRICK if view.declarer is None:
                return phrases.auction(view, players) or [_("The auction is still open.")]
            case Question.TRICK if view.calls and not view.played:
                return phrases.auction(view, players)
            case Question.TRICK:
                return phrases.trick(beat.arrangement.trick, players)
            case Question.LAST_TRICK:
                return phrases.last_trick(view, players)
            case Question.CONTRACT:
                return [*phrases.contract(view, players, with_count=self.settings.running_points)]
            case Question.SCORES if view.played:
                taken = [self._takings(seat) for seat in view.seating.playing]
                return [*self._totals(), _("In this round:"), *taken]
            case Question.SCORES:
                return self._totals()
            case Question.TURN | Question.CHOICES:
                return [phrases.whose_turn(view, players)]
        # The other questions each ask for one suit of the hand.
        return (
            [phrases.one_suit(self._held(), _SUITS[question], self.language)] if self._held() else self.hand()
        )

    def hand(self) -> list[str]:
        return phrases.hand(self._held(), self.beat.view, self.language, with_marriages=self._taught("rings"))

    def dealt(self, cards: Cards, view: View) -> list[str]:
        """A hand that has just been received, and is not laid out on the table yet."""
        return phrases.hand(cards, view, self.language, with_marriages=self._taught("rings"))

    def married_by_the_talon(self, view: View) -> list[str]:
        """The hand has been read already, so only a marriage that the talon has made is news."""
        made = [each for each in marriages_in(view.hand, view.rules) if set(each.cards) & set(view.talon)]
        return phrases.marriages_held(made if self._taught("rings") else ())

    def card_values(self) -> list[str]:
        return phrases.values(self.language)

    def cards_out(self) -> list[str]:
        return list(phrases.cards_out(self.beat.view, self.players, self.language))

    def prompt_lines(self, draft: Draft | None, prompt: Prompt, coaching: Coaching) -> list[str]:
        """The words above the hand, and whatever they point at."""
        advice = [spoken(text) for text in (prompt.advice, prompt.note, prompt.remark)]
        pointed = self.pointed_at(coaching, " ".join(advice))
        lines = [*advice, *pointed, prompt.alert, prompt.title, spoken(prompt.detail), *self.picked(draft)]
        return [line for line in lines if line]

    def open_cards(self) -> list[str]:
        """The person's hand and, in a review, every other card that lies face up outside the trick."""
        table, lines = self.beat.arrangement, self.hand()
        for seat in self.beat.view.seating.seats[1:]:
            if held := self._held(seat):
                lines.append(f"{self.players.name(seat)}: {phrases.by_suit(held, self.language)}")
        if table.face_up and (talon := phrases.listed(filter(None, table.talon))):
            lines.append(_("In the talon: {cards}.").format(cards=talon))
        if table.face_up and (spare := phrases.listed(filter(None, table.spare))):
            lines.append(f"{_('For the last trick')}: {spare}")
        return lines

    def position(self) -> list[str]:
        """What someone needs to know on coming to the table in the middle of a round."""
        contract = self.to(Question.CONTRACT) if self._taught("contract") else []
        return [*contract, *self.hand(), *self.trick_so_far()]

    def trick_so_far(self) -> list[str]:
        trick = self.beat.arrangement.trick
        return phrases.trick(trick, self.players) if trick and trick.cards else []

    def pointed_at(self, coaching: Coaching, said: str) -> Iterator[str]:
        """What the ring, the arrow, the tags and the raised cards add to the words that go with them."""
        if coaching.spot:
            yield from self._spot(coaching.spot)
        yield from phrases.marked(coaching.tags)
        if any(card_name(card) not in said for card in coaching.pointed_out):
            yield _("Pointed out: {cards}.").format(cards=phrases.listed(coaching.pointed_out))

    def picked(self, draft: Draft | None) -> list[str]:
        """The cards that the declarer has so far picked to give or to lay away."""
        if not (isinstance(draft, Giving) and any(draft.offered)):
            return []
        more = [] if all(draft.offered) else [_("Pick one more.")]
        if draft.view.seating.talons > 1:
            cards = phrases.listed(card for card in draft.offered if card)
            return [_("To lay away: {cards}.").format(cards=cards), *more]
        places = zip(draft.view.seating.opponents(PERSON), draft.offered, strict=True)
        gifts = ", ".join(f"{self.players.name(seat)}: {card_name(card)}" for seat, card in places if card)
        return [_("To give: {cards}.").format(cards=gifts), *more]

    def choices(self, draft: Draft | None, prompt: Prompt, tools: Sequence[Action]) -> Iterator[str]:
        """What the person can do now, and with which keys."""
        if isinstance(draft, Giving):
            yield _("The arrows go through your hand, and Enter picks a card or puts it back.")
        elif isinstance(draft, CardDraft):
            legal = (card for card in self._held() if not draft.forbids(card))
            yield _("You may play: {cards}.").format(cards=phrases.by_suit(legal, self.language))
            yield _("The arrows go through your hand, and Enter plays a card.")
        buttons = [*(action for row in prompt.rows for action in row), *prompt.aside]
        if keypad := prompt.keypad:
            if keypad.passing:
                buttons.append(keypad.passing)
            buttons += _as_range(keypad.amounts)
        yield reachable(action.label for action in (*buttons, *tools) if action.run)
        if prompt.timeline:
            yield _("The left and right arrows step through the round.")

    def about_card(self, control: str, draft: Draft) -> list[str]:
        """For a card of the hand: what its marks mean, or why it may not be played."""
        view = draft.view
        card = next((card for card in view.hand if card_id(card) == control), None)
        if card is None:
            return []
        if isinstance(draft, CardDraft) and draft.forbids(card):
            return [refusal(card, view)]
        marks = {
            _("A trump."): card.suit is view.trump and self._taught("crowns"),
            _("In a marriage."): card in married_cards(view.hand, view.rules) and self._taught("rings"),
        }
        return [text for text, applies in marks.items() if applies]

    def _taught(self, topic: Topic) -> bool:
        return topic not in self.untaught

    def _held(self, seat: int = PERSON) -> list[Card]:
        """A seat's visible cards, from left to right."""
        table = self.beat.arrangement
        cards = in_order(table.hands[seat], self.settings.hand_order, table.gone[seat])
        return [card for card in cards if card]

    def _totals(self) -> list[str]:
        beat = self.beat
        return [
            phrases.standing(seat, held, beat.view, self.players) for seat, held in enumerate(beat.standings)
        ]

    def _takings(self, seat: int) -> str:
        return phrases.takings(seat, self.beat.view, self.players, with_count=self.settings.running_points)

    def _spot(self, spot: Spot) -> list[str]:
        """Describes the part of the table that the spotlight is on."""
        beat, players = self.beat, self.players
        match spot.thing:
            case "race":
                return self._totals()
            case "values":
                return phrases.values(self.language)
            case "talon":
                return [phrases.talon(beat.view)]
            case "contract":
                return self.to(Question.CONTRACT)
            case "hint":
                return [_("The key H gives a hint.")]
            case "face":
                return []  # the words say all that matters of that seat
            case "takings":
                return [self._takings(spot.seat)]
            case "total" | "note":
                return [phrases.standing(spot.seat, beat.standings[spot.seat], beat.view, players)]


def _as_range(amounts: Sequence[Action]) -> Sequence[Action]:
    """One button that stands for all the amounts, which would take too long to list."""
    if len(amounts) < 2:
        return amounts
    label = _("{least} and each amount up to {most}").format(least=amounts[0].label, most=amounts[-1].label)
    return [replace(amounts[0], label=label)]
