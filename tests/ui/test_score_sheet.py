from tests.games import NINES, played, then
from tests.ui.positions import finished_match
from tests.ui.stops.endings import after_some_rounds
from tests.ui.stops.rules import eventful_game
from thousand.engine.cards import Rank
from thousand.engine.rules import PRESETS, Rules
from thousand.engine.standing import Standing
from thousand.ui.shell import to
from thousand.ui.words.cast import Players
from thousand.ui.words.names import card_name
from thousand.ui.words.scores import standing_note


def sheet_of(person, game):
    person.app.go(to.ScoreSheet(game, Players(finished_match(1).players)))
    person.tick()
    return person.words()


def test_a_redeal_has_no_row_and_takes_no_number(sit):
    game = played("redeal", NINES, preset="polish")
    game = then(game.deal(game.rounds[0].deal), "bid 100, pass, pass, concede")
    person = sit()
    assert " 1 100 You bomb " in sheet_of(person, game)
    assert [name for name in person.controls if name.startswith("score:")] == [
        f"score:1:{n}" for n in range(3)
    ]


def test_doubled_rounds_are_marked_and_say_why(sit):
    words = sheet_of(sit(), eventful_game())
    assert " 4 120 ×2 You dark · missed " in words
    assert " 3 120 ×2 Boris golden · made " in words
    assert " 5 100 Ola write-off " in words


def test_debt_is_noted_only_in_the_auction():
    assert [bool(standing_note(Standing(-125), Rules(), bidding)) for bidding in (True, False)] == [
        True,
        False,
    ]


def test_write_offs_are_counted_only_where_the_third_costs():
    notes = [standing_note(Standing(concessions=2), PRESETS[name]) for name in ("russian", "russian_full")]
    assert notes == ["write-off 2", ""]


def test_at_a_table_of_four_the_result_explains_the_dealers_gain(sit):
    match, person = after_some_rounds(4), sit()
    last, players = match.game.rounds[-1], Players(match.players)
    person.app.go(to.RoundResult(match.game, players, str, list))
    person.tick()
    aces = sum(card.rank is Rank.ACE for card in last.talon)
    assert "from the talon" in person.words()
    assert (
        f"{' '.join(map(card_name, last.talon))} Aces in the talon: {aces} (+{50 * aces})" in person.words()
    )


def test_the_chart_waits_for_a_second_round(sit):
    person = sit()
    sheet_of(person, played("bid 100, pass, pass, concede", preset="polish"))
    assert "chart" not in person.controls
    sheet_of(person, eventful_game())
    assert "chart" in person.controls
