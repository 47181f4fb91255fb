"""The drafts made with no card of the hand: a bid, a talon, a contract, and whether to bid in the dark."""

from dataclasses import replace
from functools import partial

from thousand.engine.board import Phase
from thousand.engine.moves import Bid, Contract, Dark, Look, Move, Pass, Take
from thousand.engine.outlook import winning_contract
from thousand.ui.table.drafts.base import Confirm, Draft
from thousand.ui.table.driver import Turn
from thousand.ui.table.panels.keypad import Keypad
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words import moves as words
from thousand.ui.words.coaching import chance_text
from thousand.ui.words.language import _
from thousand.ui.words.wording import Text


class LookOrDark(Draft):
    def prompt(self) -> Prompt:
        return Prompt(
            title=_("Look at your cards, or bid in the dark?"),
            detail=_("In the dark you bid 120 unseen. If nobody outbids you, it counts double, won or lost."),
            aside=[self._button(Look(), gold=True, focus=True), self._button(Dark())],
        )


class Taking(Draft):
    """Choosing one of two talons, which are themselves the buttons."""

    def prompt(self) -> Prompt:
        return Prompt(title=_("Yours for {bid}. Choose a talon.").format(bid=self.view.bid))

    def talons(self) -> list[Action]:
        takes = [move for move in self.moves if isinstance(move, Take)]
        return [self._button(take, focus=take == takes[0]) for take in takes]


class Naming(Draft):
    """Choosing a number: a bid or a contract."""

    def __init__(self, turn: Turn, confirm: Confirm) -> None:
        super().__init__(turn, confirm)
        view = self.view
        self._bidding = view.phase is Phase.AUCTION
        self._legal = [move.amount for move in self.moves if isinstance(move, Bid | Contract)]
        wins = winning_contract(view)
        self._winning = next((amount for amount in self._legal if wins and amount >= wins), None)
        standing = view.standings[view.seat]
        is_final = not (self._bidding and view.rules.raise_after_talon)
        # On the barrel or at the lock, a contract too small to win the game gains nothing.
        self._must_win = is_final and (standing.on_barrel(view.rules) or standing.locked(view.rules))
        self._shows_all = False

    def prompt(self) -> Prompt:
        may_pass = Pass() in self.moves
        chosen = self._gold_amount()
        keypad = Keypad(
            amounts=[self._key(amount, chosen) for amount in self._legal],
            passing=self._button(Pass(), focus=True) if may_pass else None,
            is_open=self._shows_all,
            toggle=self._toggle,
            worded={str(amount): words.move_label(self._move(amount), self.view) for amount in self._legal},
            chances={str(amount): in_ten for amount, in_ten in self.figures.amounts},
        )
        title = words.naming_title(self.view)
        return Prompt(title=title, detail=self._detail(), keypad=keypad, aside=self._ways_out())

    def _gold_amount(self) -> int | None:
        """The amount to highlight: the winning one if nothing less will do, or the least if one is due."""
        if self._must_win and self._winning:
            return self._winning
        return None if Pass() in self.moves else self._legal[0]

    def _detail(self) -> Text:
        if self._winning:
            return words.winning_note(self._winning, self.view, explain_less=self._must_win)
        return "" if "limit" in self.untaught else words.limit_note(self.view)

    def _move(self, amount: int) -> Move:
        return Bid(amount) if self._bidding else Contract(amount)

    def _key(self, amount: int, chosen: int | None) -> Action:
        gold = amount == chosen
        key = self._button(self._move(amount), gold=gold, focus=gold and Pass() not in self.moves)
        chance_in_ten = dict(self.figures.amounts).get(amount)
        tip = None
        if self._must_win and self._winning and amount < self._winning:
            tip = partial(words.given_up, amount, self.view)
        elif chance_in_ten is not None:
            tip = partial(chance_text, amount, chance_in_ten)
        return replace(key, label=str(amount), starred=amount == self._winning, tip=tip)

    def _toggle(self) -> None:
        self._shows_all = not self._shows_all
