"""Stops at the hints, the coach's question, the panel of the cards played and the review."""

from dataclasses import fields, replace
from typing import get_args

from tests.coach.test_hints import NOTHING
from tests.coach.test_plain_reasons import with_no_margin
from tests.games import NINES, TWO, played
from tests.ui.positions import GIVEN, RICH, finished_match
from thousand.coach import reasons
from thousand.coach.advice import Assessment, Figures, Hint, Mark, Mistake, Odds
from thousand.coach.count import count_at
from thousand.coach.demonstration import Demonstration, Finding
from thousand.engine import parse_move
from thousand.engine.board import Ending
from thousand.engine.cards import Suit, parse_card, parse_cards
from thousand.engine.marriages import ACE_MARRIAGE, marriage_of
from thousand.engine.moves import Discard, Give, Marry, Play
from thousand.ui.play.replay import Replay
from thousand.ui.play.tables import table_for
from thousand.ui.rounds.review import SUMMARY
from thousand.ui.shell import to

EXAMPLES = {
    "limit": 220, "ground": Ending.WEAK_HAND, "suit": Suit.HEARTS, "led": Suit.HEARTS, "instead_of": 2,
    "card": parse_card("TH"), "contract": 225, "points": 125, "in_ten": 7, "marriage": ACE_MARRIAGE,
    "other": parse_move("play QC"), "seat": 2, "own": None, "is_free": False,
    "is_seldom_declared": False, "needs_several": False, "keeps_marriage": False,
    "fault": None, "has_more_out": False, "may_be_trumped": False,
    "total": 215, "higher_amount": 235,
    "higher": parse_card("AH"), "lesser": parse_card("JH"), "guarded": parse_card("KH"),
    "winner": parse_card("TS"), "trump": Suit.CLUBS,
}  # fmt: skip
LONG = {
    "hands": ["AH TH KH QH JH AS TS", "KS QS 9C JC TD 9D AC", "JS TC KD QD AD KC QC"],
    "talon": "9S JD 9H",
}
LONGEST_DRAWBACK = reasons.RisksTheirMarriage(parse_card("TH"), parse_card("AH"), ACE_MARRIAGE)
ENDINGS = Finding.GAINS, Finding.LATER_PLAY_GAINS, Finding.LOSES
TRUMPED = f"{GIVEN}, marry QC, play JC, play TC, play AH, play QH, play 9H, play TH"


def to_the_end(game):
    while game.to_move is not None:
        game = game.play(game.legal_moves()[0])
    return game


def every_reason():
    for kind in get_args(reasons.Reason):
        yield kind(**{field.name: EXAMPLES[field.name] for field in fields(kind)})
    yield reasons.HighestLeft(EXAMPLES["card"], may_be_trumped=True)
    yield from (reasons.OpponentGains(EXAMPLES["other"], 2, 25, own) for own in ("safe", "lost", "same"))
    yield from (
        reasons.Defends(65, 1),
        reasons.CheapWayOut(is_free=True),
        reasons.CheaperToConcede(100, 0, 0),
    )
    yield from (
        reasons.Defends(5, 7),
        reasons.MarriageCanGo(ACE_MARRIAGE, True, reasons.Unguards(*parse_cards("9H KH AH"))),
    )
    yield reasons.Unguards(*parse_cards("9H KH AH"), needs_several=True)
    yield reasons.CheaperToConcede(100, 2, 0)
    yield reasons.WastesHighest(parse_card("AH"))
    yield reasons.CannotWin(keeps_marriage=True)
    yield reasons.LikelierToBeLed(EXAMPLES["card"], has_more_out=True)
    yield from (reasons.SaferContract(EXAMPLES["other"], 120, 10, in_ten) for in_ten in (0, 1))


def advised_with(reason):
    """A move that has all that the reason's sentence names."""
    if isinstance(reason, reasons.Defends | reasons.CheapWayOut | reasons.PushesUp | reasons.PassCostsMore):
        return "pass"
    if isinstance(reason, reasons.ShedsLosers):
        return "give 9H JD"
    return (
        "bid 120"
        if isinstance(
            reason, reasons.ReachesBarrel | reasons.MostAllowed | reasons.ShutsOut | reasons.ScoresWhatIsNamed
        )
        else "play AS"
    )


def made_up_figures(view):
    cards = [move for move in view.legal_moves() if isinstance(move, Give | Discard | Play | Marry)]
    amounts = [move.amount for move in view.legal_moves() if hasattr(move, "amount")]
    marks = [Mark(move, "best") for move in cards[:1]]
    for number, move in enumerate(cards[1:12]):
        marks.append(Mark(move, "fine") if number % 2 else Mark(move, "costly", reasons.ScoresMore(move, 25)))
    marks[2:3] = [mark._replace(grade="worse") for mark in marks[2:3]]
    return Figures(tuple(marks), tuple(Odds(amount, max(0, 10 - n)) for n, amount in enumerate(amounts)))


def _hint(person, move, reason, arithmetic=None, instead_of=None):
    view = person.game.view(0)
    odds = Odds(view.contract if view.played else 120, 7)
    given = Hint(
        parse_move(move), reason, odds, arithmetic, count_at(view), made_up_figures(view), instead_of
    )
    person.table.driver.help._hint = given
    person.words()


def _reasons(person):
    positions = {
        "give": played("bid 100, pass, pass"),
        "bid": played("bid 100, bid 105", dealer=0),
        "pass": played("bid 100, pass", LONG, dealer=0),
        "play": played(GIVEN),
    }
    opened = None
    for reason in sorted(every_reason(), key=advised_with):
        move = advised_with(reason)
        if move != opened:
            person.open(positions[move.split()[0]])
            opened = move
        _hint(person, move, reason)
        yield f"hint-{type(reason).__name__}"
    person.thinker.stalled = True
    person.click("hint")
    yield "thinking"
    person.thinker.pending.clear()
    person.thinker.stalled = False


def _figures(person):
    person.open(played("bid 100, pass, pass, give 9C 9H", RICH))
    _hint(person, "play KH", reasons.MarriageCanGo(marriage_of(parse_card("KS")), False, None))
    yield "hint-on-a-spare-marriage"
    person.open(with_no_margin())
    _hint(person, "pass", reasons.Defends(60, 3))
    yield "hint-on-the-margin"
    person.open(played(preset="russian_full"))
    person.table.driver.help._hint = Hint(parse_move("look"), reasons.DarkOdds(120, 3))
    yield "hint-in-the-dark"
    person.open(played("bid 100, pass", LONG, dealer=0, preset="polish"))
    _hint(person, "bid 110", reasons.CheapWayOut(is_free=True))
    yield "hint-on-a-bid"
    person.click("why")
    yield "why-on-a-bid"
    person.hover("bid:120")
    yield "chance-of-an-amount"
    person.hover("bid:110")
    yield "chance-of-a-sure-amount"
    person.open(played("bid 100, pass, pass, give 9S JD", LONG, preset="russian"))
    _hint(person, "contract 180", reasons.HigherIsRisky(180, 8, 200, 5))
    yield "hint-on-a-contract"
    _hint(person, "contract 180", reasons.ScoresWhatIsNamed(180, 8))
    yield "hint-on-a-high-contract"
    person.open(played("bid 100, pass, pass, give 9C 9H", RICH, preset="russian"))
    _hint(person, "contract 100", reasons.LeastAllowed())
    person.click("why")
    yield "hint-on-the-largest-keypad"
    person.hover("contract:150")
    yield "chance-of-a-hopeless-amount"
    person.open(played("bid 100, pass, pass", RICH, preset="russian", redeal_weak_talon=True))
    gift = parse_move("give 9C 9H")
    _hint(person, str(gift), reasons.EmptiesSuit(Suit.CLUBS), reasons.NamesMore(gift, 25))
    yield "hint-on-a-gift"
    person.click("why")
    yield "why-on-a-gift"
    person.open(played("bid 100, pass, take 1", TWO, totals=(0, 0), dealer=1, players=2))
    _hint(person, "discard 9H JD", reasons.ShedsLosers())
    person.click("why")
    yield "marks-on-twelve-cards"
    person.open(played(GIVEN))
    _hint(
        person,
        "marry KC",
        reasons.Declares(ACE_MARRIAGE),
        reasons.SaferContract(parse_move("play KC"), 100, 6, 1),
    )
    yield "hint-on-a-lead"
    person.click("why")
    yield "why-on-a-lead"
    person.hover(f"card:{next(card for card, mark in person.table.cards.marks.items() if mark.why)}")
    yield "why-a-card-is-costly"
    person.open(played(f"{GIVEN}, marry QC, play JC, play TC, play KD, play AD, play 9D"))
    _hint(person, "play AS", reasons.WastesTrump(parse_card("9C")), instead_of=parse_move("play 9C"))
    yield "hint-against-another-card"
    _hint(person, "play 9S", reasons.CannotWin())
    yield "hint-of-a-cheap-card"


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
    for may_be_trumped in (False, True):
        kept = reasons.KeepsHighest(parse_card("AD"), may_be_trumped)
        _hint(person, "play 9D", kept, instead_of=parse_move("play AD"))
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
    findings, steps = review.findings, review.findings.decisions
    findings._inquiry = None
    findings.assessed = {step: Assessment(None, made_up_figures(review.views[step])) for step in steps}
    yield "review-clean"
    better = parse_move("marry KH")
    longest = (LONGEST_DRAWBACK, reasons.BeatsMoreOften(better, 2, 225, 7, 2))
    for step, mistake in zip(
        steps[-3:],
        (
            Mistake(better, 125, longest),
            Mistake(parse_move("play JS"), 25, (reasons.AvoidsBolt(better),), is_slip=True),
            Mistake(better, 45, longest, in_most_deals=False),
        ),
        strict=True,
    ):
        made = Figures((Mark(review.played.moves[step], "chosen"),))
        findings.assessed[step] = Assessment(
            mistake, made if mistake.is_slip else findings.assessed[step].figures
        )
        findings.shown[step] = Demonstration(review.played.moves[step:], (-120, 145, 100), Finding.GAINS, 100)
        review.show(step)
        yield "review-mistake"
    for step, finding in zip((steps[-3], *steps[-3:]), (Finding.NO_DIFFERENCE, *ENDINGS), strict=True):
        findings.shown[step] = replace(findings.shown[step], finding=finding)
        review.show(step)
        person.words()
        review._show_me()
        yield "review-showing"
        person.wait_for(lambda: not review.stage.busy)
        yield "review-shown"
    findings.shown[step] = replace(findings.shown[step], finding=Finding.GAINS, own_gain=0)
    yield "review-shown"
    review.show(SUMMARY)
    yield "review-found"
    review.show(steps[0])
    yield "review-sound-move"
    person.click("menu")
    yield "review-menu"
    person.click("close")
    review.show(SUMMARY)
    person.words()
    person.click("again")
    person.table.driver.turns.jump_to(played("bid 100, pass, pass, concede", preset="polish"))
    person.wait_for(lambda: person.scene == "RoundResult")
    yield "practice-result"
    person.click("sums")
    yield "practice-sums"
    go(to.Review(played("bid 100, pass, pass, concede", NINES, preset="polish"), players, 0))
    review = person.table.driver
    review.findings._inquiry = None
    for in_ten in (0, 4):
        review.findings.assessed = {3: Assessment(None, at_the_gifts=Odds(100, in_ten))}
        yield "review-bad-luck"
    review.show(3)
    yield "review-ten-cards"
    go(to.Review(to_the_end(played("bid 100, pass, pass", NOTHING)), players, 0))
    findings = person.table.driver.findings
    findings._inquiry, findings.assessed = None, {3: Assessment(None, at_the_gifts=Odds(100, 8))}
    yield "review-cards-lay-badly"
    findings.assessed = {3: Assessment(Mistake(parse_move("give 9S JH"), 45, (reasons.ShedsLosers(),)))}
    person.table.driver.show(3)
    yield "review-of-one-gift"
    person.app.stack.push(table_for(Replay(game, players, 0, go), go, person.app.services))
    person.table.driver.show(len(game.rounds[0].moves))
    yield "replay-end"
    person.thinker.pending.clear()
    person.thinker.stalled = False


PARTS = (_reasons, _figures, _duties, _cards_played, _caution, _review)
