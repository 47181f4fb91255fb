"""A move in the making. Each dialog is built from the legal moves alone, so it serves every rule."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from thousand.engine.board import Phase
from thousand.engine.cards import Card
from thousand.engine.marriages import marriage_of, marriages_in
from thousand.engine.moves import Bid, Concede, Contract, Give, Marry, Move, Pass, Play, Redeal
from thousand.engine.view import View
from thousand.ui.intents import Key
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action, stepper
from thousand.ui.words import moves as words
from thousand.ui.words.language import _
from thousand.ui.words.names import marriage_name


class Decision(ABC):
    def __init__(self, view: View, make: Callable[[Move], None]) -> None:
        self.view = view
        self.make = make
        self.moves = view.legal_moves()
        self.offered: list[Card | None] = [None, None]  # for the left and the right opponent
        self.raised: Card | None = None

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def suggest(self, move: Move) -> None:  # noqa: B027 (most have nothing to prepare)
        """Bring a hinted move within one click."""

    def _button(self, move: Move, *, primary: bool = False, default: bool = False) -> Action:
        name = str(move).split()[0]
        return Action(
            name,
            words.move_label(move, self.view),
            partial(self.make, move),
            primary=primary,
            default=default,
        )

    def _ways_out(self) -> list[Action]:
        """The concession and the redeal, where they are legal."""
        moves: tuple[Concede | Redeal, ...] = Concede(), Redeal()
        return [
            replace(self._button(move), tip=partial(words.way_out, move, self.view))
            for move in moves
            if move in self.moves
        ]


class Naming(Decision):
    """Choosing a number: a bid or a contract."""

    def __init__(self, view: View, make: Callable[[Move], None]) -> None:
        super().__init__(view, make)
        self._by_amount = {move.amount: move for move in self.moves if isinstance(move, Bid | Contract)}
        self._amount = min(self._by_amount, default=0)
        self._advised = False

    def suggest(self, move: Move) -> None:
        if isinstance(move, Bid | Contract):
            self._amount, self._advised = move.amount, True

    def prompt(self) -> Prompt:
        may_pass = Pass() in self.moves
        row = [self._button(Pass(), default=True)] if may_pass else []
        if self._by_amount:
            focused = self._advised or not may_pass
            name = self._button(self._by_amount[self._amount], primary=True, default=focused)
            less, more = stepper("amount", list(self._by_amount), self._amount, self._set)
            row += [less, name, more] if len(self._by_amount) > 1 else [name]
        return Prompt(words.naming_title(self.view), words.limit_note(self.view), [row, self._ways_out()])

    def _set(self, amount: int) -> None:
        self._amount = amount


class CardDecision(Decision):
    """A decision that is made by picking cards."""

    @abstractmethod
    def pick(self, card: Card, towards: int | None = None) -> None:
        """A click on a card, or a drag of it towards an opponent's side."""

    @abstractmethod
    def harmless(self) -> Card | None:
        """The card that has the focus at first, unless a button has it."""

    def forbids(self, card: Card) -> bool:
        return False

    def _cheapest(self, cards: Iterable[Card]) -> Card:
        married = {
            card for marriage in marriages_in(self.view.hand, self.view.rules) for card in marriage.cards
        }
        return min(cards, key=lambda card: (card in married, card.rank))


class Giving(CardDecision):
    def pick(self, card: Card, towards: int | None = None) -> None:
        was_offered = card in self.offered
        self.offered = [None if other == card else other for other in self.offered]
        if towards is not None:
            self.offered[towards - 1] = card
        elif not was_offered:
            self.offered[0 if self.offered[0] is None else 1] = card

    def harmless(self) -> Card | None:
        return None if all(self.offered) else self._cheapest(set(self.view.hand) - set(self.offered))

    def suggest(self, move: Move) -> None:
        if isinstance(move, Give):
            self.offered = [move.left, move.right]

    def prompt(self) -> Prompt:
        left, right = self.offered
        confirm = partial(self.make, Give(left, right)) if left and right else None
        row = [
            Action("swap", _("Swap"), self.offered.reverse if left or right else None, repeats=True),
            Action("give", _("Give"), confirm, primary=True, default=True),
        ]
        return Prompt(_("Give one card to each opponent"), rows=[row, self._ways_out()])


class Playing(CardDecision):
    def __init__(self, view: View, make: Callable[[Move], None]) -> None:
        super().__init__(view, make)
        self._refused: Card | None = None

    def forbids(self, card: Card) -> bool:
        return Play(card) not in self.moves

    def pick(self, card: Card, towards: int | None = None) -> None:
        self._refused = card if self.forbids(card) else None
        self.raised = card if Marry(card) in self.moves and card != self.raised else None
        if not self._refused and Marry(card) not in self.moves:
            self.make(Play(card))

    def harmless(self) -> Card | None:
        return (
            None if self.raised else self._cheapest(card for card in self.view.hand if not self.forbids(card))
        )

    def prompt(self) -> Prompt:
        if self.raised:
            marriage = marriage_of(self.raised)
            row = [
                Action("cancel", _("Cancel"), partial(self.pick, self.raised), key=Key.BACK),
                Action("play", _("Just play it"), partial(self._lead, Play(self.raised))),
                Action(
                    "marry", _("Declare"), partial(self._lead, Marry(self.raised)), primary=True, default=True
                ),
            ]
            title = _("Declare the marriage {marriage}?").format(marriage=marriage_name(marriage))
            return Prompt(title, words.trump_note(marriage), [row])
        if self._refused:
            return Prompt(alert=words.refusal(self._refused, self.view))
        return Prompt(_("Your turn") if self.view.trick.cards else _("Your lead"))

    def _lead(self, move: Play | Marry) -> None:
        self.raised = None
        self.make(move)


def decision_for(view: View, make: Callable[[Move], None]) -> Decision:
    match view.phase:
        case Phase.GIVING:
            return Giving(view, make)
        case Phase.PLAY:
            return Playing(view, make)
        case _:
            return Naming(view, make)
