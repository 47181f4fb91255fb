"""The drafts made with no card of the hand: a bid, a talon, a contract, and whether to bid in the dark."""

from dataclasses import replace
from functools import partial

from thousand.engine.board import Phase
from thousand.engine.moves import Bid, Contract, Dark, Look, Move, Pass, Take
from thousand.engine.outlook import winning_contract
from thousand.ui.table.drafts.base import Confirm, Draft, move_id
from thousand.ui.table.driver import Turn
from thousand.ui.table.panels.keypad import JUMPS, Keypad
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words import moves as words
from thousand.ui.words.language import _
from thousand.ui.words.odds import chance_text
from thousand.ui.words.wording import Text, Wordings

_DIGITS = 3
_ASKING_DIGITS = set("1234")  # by ear these ask for the suits, so alone they are no slip in typing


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
        self._typed = ""  # the amount that is being typed
        self._digits = ""  # the latest three, which may follow others that only asked for a suit

    def type_digit(self, digit: int) -> str | None:
        """Returns the id of an amount's key, once the latest digits spell one that is legal."""
        self._typed = (self._typed if len(self._typed) < _DIGITS else "") + str(digit)
        self._digits = (self._digits + str(digit))[-_DIGITS:]
        if len(self._digits) < _DIGITS or (amount := int(self._digits)) not in self._legal:
            return None
        self._typed = ""
        self._shows_all |= self._legal.index(amount) > JUMPS
        return move_id(self._move(amount))

    def has_a_slip(self, *, by_ear: bool) -> bool:
        """Whether digits have been typed that spell no legal amount."""
        return bool(set(self._typed) - (_ASKING_DIGITS if by_ear else set()))

    def erase(self) -> None:
        self._typed = self._digits = ""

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
        if len(self._typed) == _DIGITS and not set(self._typed) <= _ASKING_DIGITS and self._legal:
            alert = _("From {least} to {most}, in steps of {step}").format(
                least=self._legal[0], most=self._legal[-1], step=self.view.rules.bid_step
            )
            why = words.limit_note(self.view) if int(self._typed) > self._legal[-1] else ""
            return Prompt(alert=alert, detail=why, keypad=keypad, aside=self._ways_out())
        return Prompt(title=title, detail=self._detail(), keypad=keypad, aside=self._ways_out())

    def _gold_amount(self) -> int | None:
        """The amount to highlight: the winning one if nothing less will do, or the least if one is due."""
        if self._must_win and self._winning:
            return self._winning
        return None if Pass() in self.moves else self._legal[0]

    def _detail(self) -> Text:
        if 0 < len(self._typed) < _DIGITS:
            return Wordings(f"{self._typed}_", self._typed if self.has_a_slip(by_ear=True) else "")
        if self._winning:
            return words.winning_note(self._winning, self.view, explain_less=self._must_win)
        if max(self._legal, default=0) <= self.view.bid:  # then even a veteran is told why
            return words.limit_note(self.view)
        if "limit" in self.untaught:
            return ""
        return Wordings(words.limit_note(self.view), _("Up to {limit}.").format(limit=self._legal[-1]))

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
