"""The drafts made by picking cards: the gifts, and a card for the trick."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial

from thousand.engine.cards import Card
from thousand.engine.marriages import marriage_of, married_cards
from thousand.engine.moves import Discard, Give, Marry, Move, Play
from thousand.engine.talon import parted_with
from thousand.ui.table.drafts.base import Confirm, Draft
from thousand.ui.table.driver import Turn
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words import moves as words
from thousand.ui.words.language import _


class CardDraft(Draft):
    @abstractmethod
    def pick(self, card: Card, towards: int | None = None) -> None:
        """Handle a click on a card, or a drag of it `towards` the left (1) or the right (2)."""

    @abstractmethod
    def harmless(self) -> Card | None:
        """The card that has the focus at first, unless a button has it."""

    def forbids(self, card: Card) -> bool:
        return False

    def _cheapest(self, cards: Iterable[Card]) -> Card:
        """The lowest card, leaving marriages whole if possible."""
        married = married_cards(self.view.hand, self.view.rules)
        return min(cards, key=lambda card: (card in married, card.rank, card.suit))


class Giving(CardDraft):
    """Parting with two cards: one to each opponent, or at a table of two, both face down."""

    def pick(self, card: Card, towards: int | None = None) -> None:
        """A click puts a card in the first free place, or takes it back. A drag chooses the place."""
        was_offered = card in self.offered
        self.offered = [None if other == card else other for other in self.offered]
        if towards is not None:
            self.offered[towards - 1] = card
        elif not was_offered:
            self.offered[0 if self.offered[0] is None else 1] = card

    def take_one_back(self) -> None:
        self.offered[1 if self.offered[1] else 0] = None

    def harmless(self) -> Card | None:
        return None if all(self.offered) else self._cheapest(set(self.view.hand) - set(self.offered))

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        if isinstance(move, Give | Discard):
            self.offered = [*parted_with(move)]

    def prompt(self) -> Prompt:
        left, right = self.offered
        gold = isinstance(self.hinted, Give | Discard | None)  # unless a hint says to concede or redeal
        buttons = []
        if self.view.seating.talons > 1:
            if left and right:
                lay = partial(self.make, Discard(frozenset({left, right})))
                buttons.append(Action("give", _("Lay away"), lay, primary=gold, default=gold))
            return Prompt(
                title=_("Lay two cards away"),
                detail=_("The last trick wins them."),
                aside=[*buttons, *self._ways_out()],
            )
        if left or right:
            buttons.append(Action("swap", _("Swap"), self.offered.reverse, repeats=True))
        if left and right:
            give = partial(self.make, Give(left, right))
            buttons.append(Action("give", _("Give"), give, primary=gold, default=gold))
        return Prompt(title=_("Give one card to each opponent"), aside=[*buttons, *self._ways_out()])


class Playing(CardDraft):
    """Leading the king or queen of a marriage declares it, unless the person has said otherwise."""

    def __init__(self, turn: Turn, confirm: Confirm) -> None:
        super().__init__(turn, confirm)
        self._marriages = list(dict.fromkeys(marriage_of(m.card) for m in self.moves if isinstance(m, Marry)))
        self.declaring = True
        self._refused: Card | None = None

    def forbids(self, card: Card) -> bool:
        return Play(card) not in self.moves

    def pick(self, card: Card, towards: int | None = None) -> None:
        self._refused = card if self.forbids(card) else None
        if not self._refused:
            self.make(Marry(card) if self.declaring and Marry(card) in self.moves else Play(card))

    def harmless(self) -> Card | None:
        return self._cheapest(card for card in self.view.hand if not self.forbids(card))

    def suggest(self, move: Move) -> None:
        super().suggest(move)
        self.declaring = not (isinstance(move, Play) and Marry(move.card) in self.moves)

    def prompt(self) -> Prompt:
        if self._refused:
            return Prompt(alert=words.refusal(self._refused, self.view), aside=self._ways_out())
        if not self._marriages or ("plain lead" in self.untaught and self.declaring):
            return Prompt(
                title=_("Your turn") if self.view.trick.cards else _("Your lead"), aside=self._ways_out()
            )
        # Beside a hint, the rule would be mistaken for advice about the hinted card.
        rule = "" if self.hinted else words.marriage_rule(self._marriages)
        plain = Action(
            "plain-lead", _("Lead without declaring"), self._switch, role="switch", on=not self.declaring
        )
        return Prompt(
            title=_("Your lead"),
            detail=rule if self.declaring else _("This lead will declare no marriage."),
            aside=[plain, *self._ways_out()],
        )

    def _switch(self) -> None:
        self.declaring = not self.declaring
