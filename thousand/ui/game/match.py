"""The driver of an ordinary game, which is saved and counts in the statistics."""

from functools import partial

from thousand.storage.match import Match
from thousand.ui.game.caution import Caution
from thousand.ui.game.picked import with_picked_note
from thousand.ui.game.saving import Saving
from thousand.ui.play.between_rounds import after_a_round, score_sheet
from thousand.ui.play.collecting import Collecting, Merit
from thousand.ui.play.explaining import Explaining
from thousand.ui.play.finishing import finishing
from thousand.ui.play.help import Help
from thousand.ui.play.judging import Judging
from thousand.ui.play.turns import Turns
from thousand.ui.services import Services
from thousand.ui.shell import to
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Coaching, Driver, Turn
from thousand.ui.widgets.buttons import Action
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _


class MatchPlay(Driver):
    def __init__(self, match: Match, go: Go, services: Services, judging: Judging) -> None:
        preferences, thinker = services.preferences, services.thinker
        match = match if match.game.rounds else match.dealt()
        players = Players(match.players)
        self.turns = Turns(match.game, players, match.seed, go, thinker, preferences, self._round_over)
        self.saving = Saving(match, self.turns, services.store, go, judging.hand_in)
        self.help = Help(self.turns, thinker, preferences, self.saving.mark_assisted)
        self._collecting = Collecting(self.turns, services, self._merit)
        self._explaining = Explaining(self.turns, preferences)
        self.caution = Caution(self.turns, thinker, preferences, go, self.saving.mark_helped)
        super().__init__(self.turns.stage, players)
        self._go = go
        self.turns.add_ceremony()
        if not match.game.rounds[-1].moves:
            self.turns.show_deal(match.game)

    def update(self) -> bool:
        return self.help.update() or self.caution.update() or self.turns.update()

    def turn(self) -> Turn | None:
        return self._explaining.taught(self.caution.turn() if self.caution.watching else self.turns.turn())

    def coaching(self) -> Coaching:
        coaching = self._explaining.added_to(self.help.coaching())
        return with_picked_note(coaching, self.saving.match, self.turns.view) if self.turn() else coaching

    def caption(self) -> str:
        return _("Round {number}").format(number=self.turns.game.round_number)

    def tools(self) -> list[Action]:
        return self.help.tools()

    def look_back_buttons(self) -> list[Action]:
        return [score_sheet(self._go, self.turns.game, self.players)]

    def menu(self) -> list[Action]:
        return [
            Action("new-game", _("New game"), partial(self._go, "new game")),
            *self.saving.menu(),
            *finishing(self.turns, self._go, self.saving.mark_assisted),
        ]

    def _merit(self) -> Merit:
        match = self.saving.match
        is_unaided = match.helped_in != len(match.game.rounds)
        return Merit(round_counts=is_unaided and not match.opened, game_counts=not match.assisted)

    def _round_over(self) -> None:
        ending = self.turns.view.ending
        if ending and ending.is_redeal:
            self._deal()
        elif self.turns.game.winners:
            self._go(to.GameOver(self.saving.match, self._collecting.won))
        else:
            match, feats = self.saving.match, self._collecting.won
            self._go(
                to.RoundResult(
                    match.game, self.players, self.caption, self._after_a_round, None, match, feats
                )
            )

    def _after_a_round(self) -> list[Action]:
        return after_a_round(self._go, self.turns.game, self.players, self.menu, _("Next round"), self._go_on)

    def _go_on(self) -> None:
        self._go("back")
        self._deal()

    def _deal(self) -> None:
        self.turns.show_deal(self.saving.match.dealt().game)
