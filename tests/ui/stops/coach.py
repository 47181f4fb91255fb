"""Stops at the hints, the coach's question, the panel of the cards played and the review."""

from dataclasses import fields, replace
from typing import get_args

from tests.coach.test_hints import NOTHING
from tests.games import NINES, played
from tests.ui.positions import GIVEN, RICH, finished_match
from thousand.coach import reasons
from thousand.coach.advice import Assessment, Figures, Hint, Mistake, Odds, Worth
from thousand.coach.count import count_at
from thousand.engine import parse_move
from thousand.engine.board import Ending
from thousand.engine.cards import Suit, parse_card
from thousand.engine.marriages import ACE_MARRIAGE
from thousand.engine.moves import Give, Marry, Play
from thousand.ui.play.replay import Replay
from thousand.ui.play.tables import table_for
from thousand.ui.rounds.review import SUMMARY
from thousand.ui.shell import to

EXAMPLES = {
    "limit": 220, "ground": Ending.WEAK_HAND, "suit": Suit.HEARTS, "led": Suit.HEARTS, "instead_of": 2,
    "card": parse_card("TH"), "contract": 225, "points": 125, "in_ten": 7, "marriage": ACE_MARRIAGE,
    "percent": 35, "other": parse_move("play QC"), "fewer": 110,
    "higher": parse_card("AH"), "lesser": parse_card("JH"), "guarded": parse_card("KH"), "out": 2,
    "winner": parse_card("TS"), "trump": Suit.CLUBS,
}  # fmt: skip
LONG = {
    "hands": ["AH TH KH QH JH AS TS", "KS QS 9C JC TD 9D AC", "JS TC KD QD AD KC QC"],
    "talon": "9S JD 9H",
}
LONGEST_DRAWBACK = reasons.RisksTheirMarriage(parse_card("TH"), parse_card("AH"), ACE_MARRIAGE)
TRUMPED = f"{GIVEN}, marry QC, play JC, play TC, play AH, play QH, play 9H, play TH"


def every_reason():
    for kind in get_args(reasons.Reason):
        yield kind(**{field.name: EXAMPLES[field.name] for field in fields(kind)})
    yield from (reasons.Chance(120, 0), reasons.Chance(120, 10), reasons.Beats(EXAMPLES["other"], 10, 0))


def made_up_figures(view, percent=None):
    cards = [move for move in view.legal_moves() if isinstance(move, Give | Play | Marry)]
    amounts = [move.amount for move in view.legal_moves() if hasattr(move, "amount")]
    return Figures(
        tuple(
            Worth(move, (0, 160, 9)[n % 3], percent, Odds(view.contract, 4))
            for n, move in enumerate(cards[:9])
        ),
        tuple(Odds(amount, max(0, 10 - n)) for n, amount in enumerate(amounts)),
    )


def _hint(person, move, reason, remark=None, percent=None):
    view = person.game.view(0)
    given = Hint(parse_move(move), reason, remark, count_at(view), made_up_figures(view, percent))
    person.table.driver.help._hint = given
    person.words()


def _reasons(person):
    person.open(played(GIVEN))
    for reason in every_reason():
        _hint(person, "play AS", reason)
        yield f"hint-{type(reason).__name__}"
    person.thinker.stalled = True
    person.click("hint")
    yield "thinking"
    person.thinker.pending.clear()
    person.thinker.stalled = False


def _figures(person):
    person.open(played(preset="russian_full"))
    person.table.driver.help._hint = Hint(parse_move("look"), reasons.DarkOdds(120, 3))
    yield "hint-in-the-dark"
    person.open(played("bid 100, pass", LONG, dealer=0))
    _hint(person, "pass", reasons.Defends(65, 3), reasons.FallsShort(105, 5))
    yield "hint-on-a-bid"
    person.open(played("bid 100, pass, pass, give 9S JD", LONG, preset="russian"))
    _hint(person, "contract 180", reasons.Chance(180, 8), reasons.FallsShort(220, 5))
    yield "hint-on-a-contract"
    person.open(played("bid 100, pass, pass, give 9C 9H", RICH, preset="russian"))
    _hint(person, "contract 100", reasons.Chance(100, 0), reasons.FallsShort(290, 10))
    yield "hint-on-the-largest-keypad"
    person.open(played("bid 100, pass, pass", RICH, preset="russian", redeal_weak_talon=True))
    gift = parse_move("give 9C 9H")
    _hint(person, str(gift), reasons.EmptiesSuit(Suit.CLUBS), reasons.Takes(gift, 225, 210))
    yield "hint-on-a-gift"
    person.open(played(GIVEN))
    _hint(person, "marry KC", reasons.Declares(ACE_MARRIAGE), reasons.Loses(EXAMPLES["other"], 6, 1), 12)
    yield "hint-on-a-lead"
    person.hover(f"card:{next(card for card, worth in person.table.cards.worths.items() if worth.loss)}")
    yield "worth-of-a-card"
    person.app.preferences.change(explaining=True)
    yield from _key_to_the_figures(person, played(GIVEN), "play AS", reasons.WinningEdge(12), percent=12)
    yield from _key_to_the_figures(
        person, played("bid 100, pass", RICH, dealer=0), "pass", reasons.CloseCall()
    )
    person.app.preferences.change(explaining=False)


def _key_to_the_figures(person, game, move, reason, percent=None):
    person.open(game)
    _hint(person, move, reason, percent=percent)
    person.click("why")
    yield "key-to-the-figures"


def _duties(person):
    for moves, card, rule in (
        (TRUMPED, "AS", "must_trump"),
        (f"{GIVEN}, play 9C, play AC, play TC, play KS, play JS", "9S", "must_beat"),
    ):
        person.open(played(moves, **{rule: True}))
        person.click(f"card:{card}")
        yield rule


def _cards_played(person):
    person.open(played("bid 100, bid 105, pass, pass, give JH JD, play TD, play QD"))
    _hint(person, "play AD", reasons.TakesTrick(24))
    view = person.game.view(0)
    person.table.driver.help._hint = replace(
        person.table.driver.help._hint,
        figures=Figures((Worth(view.legal_moves()[0], 9, None, Odds(105, 4)),)),
    )
    person.words()
    person.hover(f"card:{view.legal_moves()[0].card}")
    yield "hint-for-a-defender"
    person.open(played(f"{GIVEN}, play AS, play QS, play JS, play TS, play KS, play JD"))
    person.click("cards-played")
    person.hover("cards-played-legend")
    yield "cards-played"
    person.open(
        played(f"{GIVEN}, marry QC, play JC, play TC, play KD, play AD, play 9D, play TS, play KS, play JS")
    )
    person.hover("cards-played-legend")
    yield "cards-played-no-marriage"
    person.click("cards-played")


def _caution(person):
    preferences = person.app.preferences
    preferences.change(cautious_games=1)
    person.open(played("bid 100, pass", NOTHING, dealer=0))
    person.click("bid:120")
    yield "are-you-sure"
    person.click("close")
    preferences.change(cautious_games=0)


def _review(person):
    person.open(played(GIVEN))
    game, go, players = finished_match(1).game, person.app.go, person.table.driver.players
    person.thinker.stalled = True
    go(to.Review(game, players, next(n for n, result in enumerate(game.results) if result.change(0) > 0)))
    yield "review-working"
    review = person.table.driver
    steps, review._unjudged = review._unjudged, []
    review.assessed = {step: Assessment(None, made_up_figures(review.views[step])) for step in steps}
    yield "review-clean"
    better = parse_move("marry KH")
    for step, mistake in zip(
        steps[-3:],
        (
            Mistake(better, 125, (reasons.BetterChance(225, 7, 2),)),
            Mistake(better, 125, (reasons.BlocksWin(120),), percent=35),
            Mistake(better, 45, (LONGEST_DRAWBACK, reasons.Beats(better, 7, 2))),
        ),
        strict=True,
    ):
        review.assessed[step] = replace(review.assessed[step], mistake=mistake)
        review.show(step)
        yield "review-mistake"
    review.show(SUMMARY)
    yield "review-found"
    review.show(steps[0])
    yield "review-sound-move"
    person.click("menu")
    yield "review-menu"
    person.clicks("close", "again")
    person.table.driver.turns.jump_to(played("bid 100, pass, pass, concede", preset="polish"))
    person.wait_for(lambda: person.scene == "RoundResult")
    yield "practice-result"
    person.click("sums")
    yield "practice-sums"
    go(to.Review(played("bid 100, pass, pass, concede", NINES, preset="polish"), players, 0))
    review = person.table.driver
    review._unjudged, review.assessed = [], {3: Assessment(None, hopeless=Odds(100, 0))}
    yield "review-bad-luck"
    review.show(3)
    yield "review-ten-cards"
    person.app.stack.push(table_for(Replay(game, players, 0, go), go, person.app.services))
    person.table.driver.show(len(game.rounds[0].moves))
    yield "replay-end"
    person.thinker.pending.clear()
    person.thinker.stalled = False


PARTS = (_reasons, _figures, _duties, _cards_played, _caution, _review)
