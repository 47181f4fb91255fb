"""Opens a round's result, the round so far, the score sheet, a review or a practice."""

from functools import partial
from typing import assert_never

from thousand.ui.play.tables import table_for
from thousand.ui.rounds.feats_won import FeatsWon
from thousand.ui.rounds.practice import Practice
from thousand.ui.rounds.review import Review
from thousand.ui.rounds.round_result import RoundResult
from thousand.ui.rounds.round_so_far import RoundSoFar
from thousand.ui.rounds.score_sheet import ScoreSheet
from thousand.ui.services import Feature
from thousand.ui.shell import to


class RoundRoutes(Feature):
    def open(self, place: to.InRounds) -> None:
        go, services, stack = self.go, self.services, self.services.stack
        match place:
            case to.RoundResult(game, players, caption, actions, original, match, feats):
                still = services.preferences.reduced_motion
                result = RoundResult(
                    game,
                    players,
                    caption,
                    actions,
                    original,
                    still=still,
                    feats=feats,
                    with_key=services.preferences.settings.explaining,
                )
                stack.push(result)
                if match:
                    services.read_history(partial(services.store.bests_beaten, match), result.show_bests)
                go(to.FeatsWon(feats))
            case to.FeatsWon(feats):
                # Without motion, and by ear, the result's note is enough.
                if feats and not (services.preferences.reduced_motion or services.speech.on):
                    stack.push(FeatsWon(feats))
                    services.sounds.play("barrel")
            case to.RoundSoFar(view, players):
                stack.push(RoundSoFar(view, players))
            case to.ScoreSheet(game, players):
                stack.push(ScoreSheet(game, players, lambda index: go(to.Review(game, players, index))))
            case to.Review(game, players, index):
                stack.push(table_for(Review(game, players, index, go, services.thinker), go, services))
            case to.Practice(game, players, original):
                practice = Practice(game, players, go, services.preferences, services.thinker, original)
                stack.push(table_for(practice, go, services))
            case _:
                assert_never(place)
