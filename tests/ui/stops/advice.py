"""Stops at the words that only some tables and switches call for."""

from dataclasses import replace

from tests.coach.test_hints import NOTHING, STRONG
from tests.games import DEAL, NINES, TWO, played
from tests.ui.test_true_words import ACE_IN_THE_TALON
from thousand.engine.rules import PRESETS
from thousand.ui.shell import to
from thousand.ui.words.rulebook import chapters


def _counts(person):
    person.app.preferences.change(explaining=True)
    for deal in (STRONG, NOTHING):
        person.open(played("bid 100, pass", deal, dealer=0))
        yield "count-of-a-bid"
    person.open(played("bid 100, pass, pass, give 9S JD", STRONG, preset="russian"))
    yield "count-of-a-contract"
    person.open(played("bid 100, pass, pass, give 9H JD"))
    person.click("hint")
    yield "newcomers-hint"
    person.app.preferences.change(explaining=False)


def _questions(person):
    person.open(played("", NINES, redeal_four_nines=True))
    yield "open-or-redeal"
    person.open(played("bid 100", NINES, dealer=1, totals=(-200, 0, 0), redeal_four_nines=True))
    yield "pass-or-redeal"
    person.open(played("bid 100, bid 105, pass, bid 150, pass, give KC 9H", DEAL, raise_after_talon=True))
    yield "no-raise"
    two = {"deal": TWO, "players": 2, "totals": (0, 0), "dealer": 1}
    four = {"deal": ACE_IN_THE_TALON, "players": 4, "totals": (0,) * 4, "dealer": 3}
    for game in (
        played("bid 100, pass, take 1", concede="write_off", **two),
        played("bid 100, pass, take 1", concede="bomb", concede_limit=1, **two),
        played("bid 100, pass, pass", concede="write_off", **four),
    ):
        person.open(game)
        person.click("concede")
        yield "giving-up"


def _books(person):
    for players, limit in ((2, 1), (4, 2)):
        rules = replace(PRESETS["polish"], players=players, concede_limit=limit, concede_only_at_100=True)
        person.app.go(to.Rulebook(rules))
        person.tick()
        for index in range(len(chapters(rules))):
            person.click(f"tab:{index}")
            yield f"rules-for-{players}"
        person.click("close")


PARTS = (_counts, _questions, _books)
