"""Whatever is said is true of the position: remarks, tips and prompts, under every switch."""

from dataclasses import replace

import pytest

from tests.games import DEAL, NINES, TWO, played, random_positions
from tests.ui.positions import GIVEN, MASTERS, to_the_end
from tests.ui.test_people import beats_of
from thousand.coach import reasons
from thousand.coach.facts import facts
from thousand.engine import parse_move
from thousand.engine.board import Phase
from thousand.engine.moves import Bid, Pass
from thousand.engine.outlook import contract_gain
from thousand.engine.scoring import score_play
from thousand.players import CAST
from thousand.ui.play.firsts import firsts
from thousand.ui.table.people.reactions import reactions_to
from thousand.ui.words import moves, scores
from thousand.ui.words.firsts import first_texts
from thousand.ui.words.language import _, use_language
from thousand.ui.words.remarks import lines
from thousand.ui.words.wording import shown

POOR_OPENER = {
    "hands": ["AS TS AD AC AH TH TD", "9S JS 9C JC 9D JD QS", "KS TC KC KD 9H KH JH"],
    "talon": "QC QD QH",
}
ACES = {**POOR_OPENER, "hands": [POOR_OPENER["hands"][seat] for seat in (1, 0, 2)]}
ACE_IN_THE_TALON = {"hands": [*MASTERS["hands"], ""], "talon": MASTERS["talon"]}
OWNING_IT = {"I asked too much.", "I'd bid it again.", "It seemed a good idea.", "I must check my sums."}


def could_be_said(game):
    """By any character, in the latest round."""
    reactions = [each for beat in beats_of(game.rounds[-1]) for each in reactions_to(beat)]
    spoken = {each.occasion for each in reactions if each.occasion and each.seat}
    return {line for occasion in spoken for face in CAST for line in lines(face, occasion)}


@pytest.mark.parametrize(
    ("calls", "options", "chosen"),
    [
        ("bid 100, pass, pass", {}, False),
        ("", {"golden_rounds": True}, False),
        ("", {"totals": (0, 880, 0)}, False),
        ("bid 100, bid 105, pass, bid 110, pass", {}, True),
        ("dark, pass, pass", {"dark": True}, True),
        ("bid 100, pass, pass, give QC QD, contract 120", {"raise_after_talon": True}, True),
    ],
)
def test_only_a_chosen_contract_is_spoken_of_as_chosen(calls, options, chosen):
    game = to_the_end(played(calls, POOR_OPENER, dealer=0, **options))
    assert game.view(0).declarer == 1 and not game.view(0).contract_made
    assert could_be_said(game) & OWNING_IT == (OWNING_IT if chosen else set())


def test_the_persons_own_overbid_is_not_called_bad_luck():
    forced, chosen = (
        could_be_said(to_the_end(played(calls, ACES)))
        for calls in ("bid 100, pass, pass", "bid 100, bid 105, pass, bid 120, pass")
    )
    assert "Bad luck." in forced - chosen


def test_four_aces_are_no_wedding_and_make_no_trump():
    said = could_be_said(
        played("bid 100, pass, pass, give QC QD, marry AS", ACES, dealer=0, ace_marriage=True)
    )
    assert said and not said & {"New trump, everyone.", "Wedding bells!", "Congratulations!"}


def test_nobody_wonders_where_a_marriage_was_that_lay_in_the_talon():
    deal = {"hands": [*DEAL["hands"][:2], "JS TC KD QD AH TH JD"], "talon": "9S KH QH"}
    given = "bid 100, pass, pass, give 9H 9S"
    assert "So that's where they were." in could_be_said(played(f"{given}, marry KC", deal))
    assert "So that's where they were." not in could_be_said(played(f"{given}, marry KH", deal))


def test_a_contract_that_only_spends_a_try_is_not_celebrated():
    deal = {
        "hands": [POOR_OPENER["hands"][1], "AS TS AH TH KH AD AC", "KS TC KC KD 9H TD JH"],
        "talon": "QC QD QH",
    }
    calls = "bid 100, pass, pass, give QC QD, marry KH"
    assert "That will do." in could_be_said(played(calls, deal, dealer=0, barrel="bids"))
    assert "That will do." not in could_be_said(
        played(calls, deal, dealer=0, barrel="bids", totals=(0, 880, 0))
    )


def test_a_reset_from_minus_555_is_no_fall():
    game = to_the_end(
        played("bid 100, pass, pass", POOR_OPENER, dealer=0, totals=(0, -455, 0), reset_at_555=True)
    )
    view, result = game.view(0), game.results[-1]
    assert game.totals[1] == 0 and "Down I go…" not in could_be_said(game)
    assert "−555" in scores.explanation(view, result, 1).splitlines()[-2]


def _pass_is_free(view):
    """Whether a round in defence leaves this seat able to score, and with the tries that it had."""
    counts = [50 * (seat == view.seat) for seat in view.seating.seats]
    result = score_play(view.rules, view.standings, view.seating.after(view.seat), 100, counts, [False] * 4)
    return result.points(view.seat) == 50


CLAIMS = {
    "A pass is free": lambda view: Pass() in view.legal_moves() and _pass_is_free(view),
    "you may only pass": lambda view: not any(isinstance(move, Bid) for move in view.legal_moves()),
    "must open at 100": lambda view: not view.went_dark,
    "you score whatever you take": _pass_is_free,
    "You may raise": lambda view: view.has_choice,
    "exactly what you name": lambda view: all(
        contract_gain(view, move.amount) == move.amount for move in view.legal_moves()
    ),
    "or pay for it": lambda view: not view.standings[view.declarer].on_barrel(view.rules),
    "it scores": lambda view: view.declarer in (None, view.seat) or _pass_is_free(view),
}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_tip_is_true_where_it_is_shown(players):
    checked = set()
    for seed in range(50):
        for game in random_positions(seed, players=players):
            if game.to_move is None or len(game.rounds[-1].tricks) > 2:
                break
            view = game.view(game.to_move)
            for first in firsts(view):
                text = shown(first_texts(view.rules)[first.name])
                for claim in (claim for claim in CLAIMS if claim in text):
                    assert CLAIMS[claim](view), (seed, text)
                    checked.add(claim)
    assert checked == CLAIMS.keys()


def test_a_question_does_not_deny_the_redeal_that_is_on_offer():
    opening = played("", NINES, redeal_four_nines=True).view(0)
    barred = played("bid 100", NINES, dealer=1, totals=(-200, 0, 0), redeal_four_nines=True).view(0)
    assert all("redeal" in moves.naming_title(view) for view in (opening, barred))


def test_a_bid_above_what_the_kept_cards_allow_is_not_called_beyond_the_limit():
    view = played("bid 100, bid 105, pass, bid 150, pass, give KC 9H", raise_after_talon=True).view(0)
    assert view.phase is Phase.NAMING and "120" not in moves.limit_note(view)


@pytest.mark.parametrize(
    ("calls", "deal", "options", "said"),
    [
        (
            "bid 100, pass, take 1",
            TWO,
            {"players": 2, "totals": (0, 0), "dealer": 1},
            "Your opponent scores +60.",
        ),
        (
            "bid 100, pass, pass",
            ACE_IN_THE_TALON,
            {"players": 4, "totals": (0,) * 4, "dealer": 3},
            "dealer still scores",
        ),
        ("bid 100, pass, pass", DEAL, {"concede_limit": 1}, "your last"),
    ],
)
def test_the_cost_of_giving_up_is_told_in_full(calls, deal, options, said):
    assert said in moves.concession_cost(played(calls, deal, concede="write_off", **options).view(0))


def test_a_hint_promises_no_points_for_the_marriage_of_a_defender_who_cannot_score():
    free = played(f"{GIVEN}, play 9C, play AC, play TC", barrel="lock").view(1)
    locked = replace(free, standings=tuple(replace(each, total=800) for each in free.standings))
    promised = [reasons.Declares in map(type, facts(view, parse_move("marry KS"))) for view in (free, locked)]
    assert promised == [True, False]


@pytest.mark.parametrize(("code", "yours"), [("pl", "Twoje"), ("ru", "Ваши"), ("ja", "あなた")])
def test_a_rivals_card_says_whose_wins_they_are(code, yours):
    use_language(code)
    text = _("You won {won} of {played}")
    use_language("en")
    assert yours in text
