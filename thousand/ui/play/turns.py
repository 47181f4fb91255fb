"""Turn-taking: the game as it stands, the bots' moves and the person's shortcuts, each shown on the stage."""

from collections.abc import Callable
from functools import partial

from thousand.bots.levels import move_for
from thousand.coach import playing_out
from thousand.engine import Game
from thousand.engine.board import Phase
from thousand.engine.claim import Leads, sure_leads
from thousand.engine.moves import Move, Play
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.storage.match import position_seed
from thousand.ui.inquiry import Inquiry
from thousand.ui.intents import Key
from thousand.ui.play.automatic import automatic_move
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.table.animation.beats import closing_beats, deal_beats, move_beats, raised, resting
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.driver import Turn
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names
from thousand.ui.worker import Thinker

STAND_IN = "normal"  # the strongest level that is quick enough to think in the window's own process


class Turns:
    def __init__(
        self,
        game: Game,
        players: Players,
        seed: int,
        go: Go,
        thinker: Thinker,
        preferences: Preferences,
        round_over: Callable[[], None],
        *,
        is_lesson: bool = False,
    ) -> None:
        """`round_over` is called at every update in which the round has ended and the table is still."""
        self.game = game
        self.view = game.view(PERSON)
        self.stage = Stage(resting(self.view))
        self.watchers: list[Callable[[], None]] = []  # told of every change of position
        self.reasons_to_play_on: list[Callable[[View], bool]] = []  # such as a star that is still open
        self.players = players
        self._is_lesson = is_lesson
        self._seed = seed
        self._go = go
        self._thinker = thinker
        self._preferences = preferences
        self._round_over = round_over
        self._inquiry: Inquiry[Move] | None = None  # the move that a bot is thinking about
        self._worker_failed = False  # in this round, so it is not asked again until the next
        self._failure_told = False
        self._claim: Leads | None = sure_leads(self.view)  # leads that are sure to win every trick left
        self._is_settled = playing_out.is_settled(self.view)
        self._raised: View | None = None  # the position in which a forced card has been shown, ready to go
        self._claimed: list[Move] = []  # the leads still to be made for the person
        self._finishing_level: str | None = None  # the bot that finishes the round for the person

    @property
    def awaits_person(self) -> bool:
        """Whether the person can move right now."""
        return self.falls_to_person and not self.stage.busy

    @property
    def falls_to_person(self) -> bool:
        """Whether the next move is the person's to make, now or once the animation has ended."""
        return self.game.to_move == PERSON and not (self._taken_over or self.is_automatic(self.view))

    @property
    def _taken_over(self) -> bool:
        """Whether the person's cards are being played for them."""
        return bool(self._claimed or self._finishing_level)

    @property
    def position_seed(self) -> int:
        return position_seed(self._seed, self.game)

    def turn(self) -> Turn | None:
        return Turn(self.view, self.play) if self.awaits_person else None

    def update(self) -> bool:
        """Make the next move that is not the person's, or end the round. Returns whether it did either."""
        seat = self.game.to_move
        level = None if seat is None else self._level_at(seat)
        if seat is not None and level and not (self._claimed or self._inquiry or self._worker_failed):
            # Asked at once, so that the bot thinks while the last move is still being shown.
            self._inquiry = Inquiry(self._thinker, self._question(seat, level))
        if self.stage.busy:
            return False
        if seat is None:
            self.stage.cut_to(resting(self.view, self.game.results[-1]))
            self._round_over()
            return True
        by_hand = self._plays_by_hand(seat)  # asked first, since the last lead of a claim ends the claim
        move = self._due_move(seat)
        if isinstance(move, Play) and by_hand and self._raised is not self.view:
            self._raised = self.view
            self.stage.add([raised(self.view, move.card)])
        elif move:
            self.play(move)
        return move is not None

    def _plays_by_hand(self, seat: int) -> bool:
        """Whether this is the person's seat, and they have not handed the round over."""
        return seat == PERSON and not self._taken_over

    def is_automatic(self, view: View) -> bool:
        return self._automatic(view) is not None

    def shortcut(self) -> Prompt | None:
        """The button that skips to the end of the round, or the progress of a skip that is under way.

        It is offered only when skipping cannot change the person's score, so it does not count as help.
        """
        if self._finishing_level and self.game.to_move is not None:
            return Prompt(title=_("Finishing the round..."), detail=_progress(self.view))
        if self.view.seating.sits_out == PERSON and self.may_finish:
            action = Action("skip", _("Skip to the result"), self.finish, key=Key.CLAIM)
        elif not (self.awaits_person and len(self.view.hand) > 1):
            return None
        elif self._claim:
            action = Action("claim", _("Claim the rest"), self._claim_the_rest, primary=True, key=Key.CLAIM)
        elif self.may_play_out:
            action = Action("finish", _("Play out the rest"), self.finish, key=Key.CLAIM)
        else:
            return None
        return Prompt(aside=[action])

    @property
    def may_play_out(self) -> bool:
        return self._is_settled and not any(reason(self.view) for reason in self.reasons_to_play_on)

    @property
    def may_finish(self) -> bool:
        """Whether the person has only cards left to play, or no part in the round."""
        watching = self.view.seating.sits_out == PERSON and self.game.to_move is not None
        return (watching or self.view.phase is Phase.PLAY) and not self._taken_over

    def finish(self, level: str = playing_out.LEVEL) -> None:
        """Play the round out with no pauses. The opponents think as they always do."""
        self._finishing_level = level
        self.stage.cut_to(resting(self.view))

    def add_ceremony(self) -> None:
        """From now on, animate each round's end: the points going onto the totals, the barrel, the win."""

        def close_the_round() -> None:
            if self.view.scored:
                self.stage.add(closing_beats(self.view, self.game.results[-1]))

        self.watchers.append(close_the_round)

    def play(self, move: Move) -> None:
        after = self.game.play(move)
        if self._finishing_level:
            self.stage.cut_to(resting(after.view(PERSON)))
        else:
            is_automatic = self._plays_by_hand(self.view.turn) and self.is_automatic(self.view)
            self.stage.add(move_beats(self.view, after.view(PERSON), automatic=is_automatic))
        self._move_to(after)

    def show_deal(self, game: Game) -> None:
        """Go on to a game whose latest round has just been dealt."""
        self._worker_failed = False
        # If the person is skipping a round that they sit out, the skip carries on through a redeal.
        # The view is still that of the round before, which is unscored only if it was thrown in.
        is_redeal_while_out = not self.view.scored and self.view.seating.sits_out == PERSON
        if not is_redeal_while_out:
            self._finishing_level = None
        self._move_to(game)
        self.stage.add(deal_beats(self.view))

    def jump_to(self, game: Game) -> None:
        """Go to any position with no animation, as for an undo."""
        self._claimed = []
        self._finishing_level = None
        self._move_to(game)
        self.stage.cut_to(resting(self.view))

    def _move_to(self, game: Game) -> None:
        """Every change of position passes here. A bot's thinking about the old position is cancelled."""
        if self._inquiry:
            self._inquiry.cancel()
        self._inquiry = None
        self.game = game
        self.view = game.view(PERSON)
        self._claim = sure_leads(self.view)
        self._is_settled = playing_out.is_settled(self.view)
        for watcher in self.watchers:
            watcher()

    def _due_move(self, seat: int) -> Move | None:
        """The move to make now, or None while the person or a bot is still choosing."""
        if self._claimed:
            self.stage.hurry()
            return self._claimed.pop(0) if seat == PERSON else self._question(seat, STAND_IN)()
        if self._level_at(seat):
            return self._bot_move(seat)
        return self._automatic(self.view)

    def _automatic(self, view: View) -> Move | None:
        return automatic_move(view, auto_play=self._preferences.settings.auto_play and not self._is_lesson)

    def _bot_move(self, seat: int) -> Move | None:
        """The worker's move, or None until it comes. If the worker has failed, a quick level stands in."""
        if self._inquiry and not self._inquiry.settled():
            return None
        if self._inquiry and not self._inquiry.failed:
            return self._inquiry.answer
        self._worker_failed = True
        if not self._failure_told:
            self._failure_told = True
            text = _(
                "The part of the game that thinks has stopped, and would not start again. Until it does, "
                "your opponents play at the level “{level}”."
            )
            self._go(to.Message(_("The opponents cannot think"), text.format(level=level_names()[STAND_IN])))
        return self._question(seat, STAND_IN)()

    def _level_at(self, seat: int) -> str | None:
        """The level of the bot that moves for a seat, or None if the person does."""
        return self._finishing_level if seat == PERSON else self.players[seat].level

    def _question(self, seat: int, level: str) -> Callable[[], Move]:
        """A function that chooses the seat's move, to send to the worker or to call here."""
        style = self.players[seat].style
        seed = playing_out.SEED if seat == PERSON else self.position_seed
        return partial(move_for, level, style, self.game.view(seat), seed)

    def _claim_the_rest(self) -> None:
        self._claimed = list(self._claim or ())


def _progress(view: View) -> str:
    if view.phase is not Phase.PLAY:
        return ""
    return _("Trick {number} of {tricks}").format(number=len(view.tricks) + 1, tricks=view.seating.tricks)
