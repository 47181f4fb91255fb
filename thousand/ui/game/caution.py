"""Asks "Are you sure?" before a rash bid, in a player's first few games."""

from collections.abc import Callable
from functools import partial

from thousand.coach.caution import rash_bids
from thousand.coach.count import count_hand
from thousand.engine.moves import Bid, Move, Pass
from thousand.ui.inquiry import Inquiry
from thousand.ui.intents import Key
from thousand.ui.play.turns import Turns
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Turn
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.coaching import caution_text
from thousand.ui.words.language import _
from thousand.ui.words.moves import move_label
from thousand.ui.worker import Thinker

LONGEST_WAIT = 1.5  # seconds


class Caution:
    """The worker finds the rash bids while the person thinks.

    If it has not answered yet, a bid above the hand's count is held back for up to `LONGEST_WAIT`.
    """

    def __init__(
        self,
        turns: Turns,
        thinker: Thinker,
        preferences: Preferences,
        go: Go,
        on_use: Callable[[], None],
    ) -> None:
        self._turns = turns
        self._thinker = thinker
        self._preferences = preferences
        self._go = go
        self._on_use = on_use
        self._rash_bids: Inquiry[frozenset[Move]] | None = None
        self._held_bid: Bid | None = None
        self._held_until = 0.0
        turns.watchers.append(self._on_new_position)
        self._look_ahead()

    @property
    def watching(self) -> bool:
        """Whether the person's next bid will be checked."""
        return self._rash_bids is not None

    def turn(self) -> Turn | None:
        """The person's turn, changed so that their move comes here first."""
        turn = None if self._held_bid else self._turns.turn()
        return turn._replace(make=self._make) if turn else None

    def update(self) -> bool:
        """Release a held bid once the worker has answered or the wait is over. Returns whether it did."""
        if not (self._held_bid and self._rash_bids):
            return False
        if not self._rash_bids.settled() and self._thinker.clock() < self._held_until:
            return False
        bid, self._held_bid = self._held_bid, None
        self._play_or_ask(bid)
        return True

    def _make(self, move: Move) -> None:
        view = self._turns.view
        if not isinstance(move, Bid):
            self._turns.play(move)
        elif move.amount <= count_hand(view.hand, view.rules).total:
            self._play_or_ask(move)
        else:
            self._held_bid = move
            self._held_until = self._thinker.clock() + LONGEST_WAIT
            self.update()

    def _is_known_rash(self, bid: Bid) -> bool:
        if not (self._rash_bids and self._rash_bids.settled()):
            return False
        return bid in (self._rash_bids.answer or ())

    def _play_or_ask(self, bid: Bid) -> None:
        if not self._is_known_rash(bid):
            self._turns.play(bid)
            return
        self._on_use()
        view = self._turns.view
        play = partial(self._turns.play, bid)
        actions = [
            Action("stop-asking", _("Bid, and stop asking"), partial(self._answer, play, stop_asking=True)),
            Action("confirm", move_label(bid, view), partial(self._answer, play)),
            Action(
                "close", _("Think again"), partial(self._go, "back"), primary=True, default=True, key=Key.BACK
            ),
        ]
        self._go(to.Message(_("Are you sure?"), caution_text(bid), actions))

    def _answer(self, play: Callable[[], None], *, stop_asking: bool = False) -> None:
        if stop_asking:
            self._preferences.change(cautious_games=0)
        self._go("back")
        play()

    def _on_new_position(self) -> None:
        if self._rash_bids:
            self._rash_bids.cancel()
        self._rash_bids = self._held_bid = None
        if self._turns.game.winners and (left := self._preferences.settings.cautious_games):
            self._preferences.change(cautious_games=left - 1)
        self._look_ahead()

    def _look_ahead(self) -> None:
        view = self._turns.view
        if self._preferences.settings.cautious_games and view.hand and Pass() in view.legal_moves():
            self._rash_bids = Inquiry(self._thinker, partial(rash_bids, view, self._turns.position_seed))
