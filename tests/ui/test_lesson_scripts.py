"""Every branch of every chapter is playable, and what it says is true of its deal."""

from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

from thousand.bots.levels import move_for
from thousand.coach.answers import WRONG, costs
from thousand.coach.count import call_by_count, count_hand
from thousand.coach.review import unhurried
from thousand.engine.board import Phase
from thousand.engine.cards import PACK, Rank, Suit, parse_card, parse_cards
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Concede, Give, Marry, Play
from thousand.engine.talon import cards_of
from thousand.players import CAST
from thousand.ui.lessons.scripts import SCRIPTS
from thousand.ui.lessons.scripts.steps import (
    BORIS,
    OLA,
    Begin,
    DealOn,
    Debrief,
    Exercise,
    PlayOut,
    Reply,
    Say,
    untaught,
)
from thousand.ui.table.driver import Topic
from thousand.ui.words.chapters import CHAPTERS
from thousand.ui.words.wording import shown

EVERY_CHAPTER = pytest.mark.parametrize("chapter", CHAPTERS)


def sensibly(view):
    return move_for("normal", "even", view, 0)


def carelessly(view):
    """The cheapest cards, and never a marriage."""
    legal = view.legal_moves()
    return min(
        (move for move in legal if isinstance(move, Play)), key=lambda m: m.card.rank, default=legal[0]
    )


def played_out(game, learner):
    styles = {OLA: CAST["ola"].style, BORIS: CAST["boris"].style}
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        game = game.play(move_for("normal", styles[seat], view, 0) if seat else learner(view))
    return game


@cache
def positions(chapter):
    """Each step, with every position in which a learner can reach it. An illegal move raises."""
    found, games = [], []
    for step in SCRIPTS[chapter]():
        found.append((step, games))
        match step:
            case Begin():
                games = [step.game()]
            case DealOn(deal):
                games = [game.deal(deal) for game in games]
            case Reply(moves):
                for move in moves:
                    games = [game.play(move) for game in games]
            case Exercise():
                after = [game.play(move) for game in games for move in step.accepted if holds(game, move)]
                assert {move for move in step.accepted for game in games if holds(game, move)} == {
                    *step.accepted
                }
                games = after
            case PlayOut():
                games = [played_out(games[0], sensibly)]
    return found


def holds(game, move):
    """An earlier answer may have used a card up, or left it in the other talon."""
    return {*cards_of(move)} <= {*game.view(0).hand}


def at(chapter, words):
    (games,) = (games for step, games in positions(chapter) if words in shown(getattr(step, "text", "")))
    return games


def married(game, seat=0):
    return [marriage.points for marriage in marriages_in(game.view(seat).hand, game.rules)]


def aces(game):
    return sum(card.rank is Rank.ACE for card in game.view(0).hand)


@EVERY_CHAPTER
def test_every_branch_can_be_played_and_ends_in_words(chapter):
    for step, games in positions(chapter):
        if isinstance(step, Begin | DealOn):
            assert sorted(sum(step.deal.hands, step.deal.talon)) == sorted(PACK)
        for game in games if isinstance(step, Exercise) else ():
            assert game.to_move == 0 and step.accepted[0] in game.legal_moves()
            assert step.otherwise or set(game.legal_moves()) <= set(step.accepted)
        for game in games if isinstance(step, Say) else ():
            assert set(step.cards) <= set(game.view(0).hand)
    assert isinstance(step, Say | Debrief)


@EVERY_CHAPTER
def test_no_amount_appears_at_once_in_the_place_of_next(chapter):
    steps = positions(chapter)
    for (before, _), (step, games) in pairwise(steps):
        if isinstance(before, Say) and isinstance(step, Exercise):
            assert games[0].view(0).phase in (Phase.GIVING, Phase.PLAY)


@pytest.mark.parametrize("chapter", ["basics", "declaring", "defending", "barrel", "two"])
def test_free_play_is_won_by_sense_and_lost_without_it(chapter):
    (games,) = (games for step, games in positions(chapter) if isinstance(step, PlayOut))
    well, badly = (played_out(games[0], learner).view(0) for learner in (sensibly, carelessly))
    declares = well.declarer == 0
    assert (well.contract_made, badly.contract_made) == (declares, not declares)


@pytest.mark.slow
@EVERY_CHAPTER
def test_a_lesson_takes_the_hints_move_and_none_that_a_puzzle_would_call_wrong(chapter):
    for step, games in positions(chapter):
        if isinstance(step, Exercise) and (view := games[0].view(0)).has_choice:
            behind = costs(view, 1, unhurried(0.4))
            assert next(iter(behind)) in step.accepted, step.text
            # One short search is a few points out.
            assert max(behind.get(move, 0) for move in step.accepted) < WRONG + 8, step.text


def test_the_first_chapter_shows_each_mark_with_the_words_that_explain_it():
    steps = SCRIPTS["basics"]()
    assert untaught(steps[:2]) == {*get_args(Topic)}
    explained = {step.shows: shown(step.text) for step in steps if getattr(step, "shows", None)}
    assert all(topic.rstrip("s") in text for topic, text in explained.items())
    assert untaught(steps) == {"badges", "barrel", "limit", "plain lead", "tools"}


def test_the_first_steps_are_true():
    assert [game.view(0).count(0) for game in at("basics", "16 points")] == [16]
    for game in at("basics", "the 100 stay yours"):
        view = game.view(0)
        assert (view.tricks[-1].winner, view.count(0), view.trump) == (OLA, 116, Suit.HEARTS)
    assert {game.view(0).tricks[-1].winner for game in at("basics", "Well done")} == {0}
    assert [(married(game), aces(game)) for game in at("basics", "two aces")] == [([60], 2)]


def test_the_auction_is_true():
    assert [(married(game), aces(game)) for game in at("auction", "but no marriage")] == [([], 2)]
    assert [(married(game), aces(game)) for game in at("auction", "A new hand")] == [([80], 1)]
    assert {game.view(0).declarer for game in at("auction", "The talon is yours")} == {0}


def test_the_counting_chapter_follows_its_own_rule_and_its_sums_add_up():
    asked = [
        (step, game) for step, games in positions("counting") if isinstance(step, Exercise) for game in games
    ]
    assert len(asked) > 3
    for step, game in asked:
        assert call_by_count(game.view(0)) == step.accepted[0]
        (written,) = (word for word in step.otherwise.split(" ") if "=" in word)
        parts, total = written.strip(".").split("=")
        assert (
            sum(map(int, parts.split("+"))) == int(total) == count_hand(game.view(0).hand, game.rules).total
        )


def test_the_gifts_are_true():
    for game in at("giving", "the suit you gave away"):
        assert len({card.suit for card in game.view(0).hand}) == 3
    (game,) = at("giving", "a fine present")
    assert married(game.play(Give(*parse_cards("QH 9C"))), OLA) == [100]


def test_the_contract_needs_both_marriages_and_the_defender_may_declare():
    (game,) = at("declaring", "You play for 200")
    assert (game.view(0).contract, sorted(married(game))) == (200, [60, 100])
    (game,) = (games[0] for step, games in positions("defending") if isinstance(step, PlayOut))
    view = game.view(0)
    assert (view.contract, view.count(BORIS), married(game)) == (140, 80, [40])
    assert game.legal_moves() == [Play(parse_card("AD"))]


def test_the_missed_contract_bars_the_next_bid_however_it_is_played_out():
    (game,) = at("missing", "You have 15")
    assert (game.view(0).count(0), len(game.view(0).hand)) == (15, 2)
    assert played_out(game, carelessly).totals[0] == at("missing", "may only pass")[0].totals[0] < -120


def test_the_last_try_wins_or_falls():
    (game,) = at("barrel", "this is your third")
    assert (played_out(game, sensibly).winners, played_out(game, carelessly).totals[0]) == ((0,), 760)


def test_the_national_tables_are_true():
    assert [game.totals for game in at("polish", "your one bomb")] == [(0, 0, 0)]
    assert at("polish", "you are locked")[0].standings[0].locked(at("polish", "you are locked")[0].rules)
    assert not any(game.view(0).doubled for game in at("russian", "write the round off"))
    assert all(Concede() in game.legal_moves() for game in at("russian", "write the round off"))
    for game in at("russian", "first trick: lead"):
        assert married(game) and not any(isinstance(move, Marry) for move in game.legal_moves())
    before, after = (at("russian", words)[0].view(0) for words in ("You have two!", "so no bolt"))
    assert (before.standings[0].bolts, before.tricks_won(0), after.tricks_won(0)) == (2, 0, 1)
