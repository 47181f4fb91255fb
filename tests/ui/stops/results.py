"""Stops at a round's result, with the people still at the table."""

from dataclasses import replace

from tests.ui.rounds import whole_round
from tests.ui.stops.endings import after_some_rounds
from thousand.storage.match import Match
from thousand.ui.play.between_rounds import after_a_round
from thousand.ui.shell import to
from thousand.ui.words.language import _

_LONG_NAME = "Александрина"


def show_result(person, match):
    """Sit down to a game whose last round has just been scored. Returns the result's scene."""
    person.app.go(to.PlayMatch(match))
    person.wait_for(lambda: person.scene == "RoundResult")
    return person.app.stack.top


def _show_again(person, caption, label, original=None):
    """The same result, as one that does not count, so that no records are looked up for it."""
    go, game, players = person.app.go, person.game, person.table.driver.players
    buttons = after_a_round(go, game, players, list, label, print)
    person.app.stack.pop()
    go(to.RoundResult(game, players, lambda: caption, lambda: buttons, original))
    return person.app.stack.top


def _with_long_names(match):
    return replace(match, players=(replace(match.players[0], name=_LONG_NAME), *match.players[1:]))


def _at_each_table(person):
    for size in (2, 3, 4):
        show_result(person, after_some_rounds(size))
        yield f"result-of-{size}"
        person.click("sums")
        yield f"sums-of-{size}"


def _barrel_and_555(person):
    for size, hand, totals in ((3, 0, (800, 490, 880)), (4, 1, (490, 530, -1200, 800))):
        game = whole_round(size, hand, totals=totals, reset_at_555=True, barrel="bids", barrel_knock_off=True)
        show_result(person, Match.from_record(game.to_record()))
        yield "result-with-marks"
        person.app.go(to.ScoreSheet(game, person.table.driver.players))
        yield "pad-with-marks"


def _fullest(person):
    match = _with_long_names(after_some_rounds(4))
    show_result(person, match)
    _show_again(person, _("Round {number}").format(number=7), _("Next round")).show_bests(
        {"run": 12, "contract": 300}
    )
    yield "result-with-records"
    _show_again(person, _("Practice: no score changes"), _("Back to the review"), match.game)
    yield "result-of-practice"


PARTS = (_at_each_table, _barrel_and_555, _fullest)
