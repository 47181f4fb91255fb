"""The coach's count, added up once and then used on three hands."""

from thousand.coach import count
from thousand.engine.cards import parse_cards
from thousand.engine.deal import Deal
from thousand.engine.rules import Rules
from thousand.players import PERSON
from thousand.ui.play.lessons.deals import LONG_HEARTS
from thousand.ui.play.lessons.steps import Ask, Begin, Say, Step, bids, deal, moves, reply
from thousand.ui.table.spotlight import Spot
from thousand.ui.words.language import _

_WORKED = deal("KD QD 9D AS TS JC 9H", "KS JS AC 9C TD JD JH", "AH TH KH QH AD QS TC", "9S KC QC")
_THIN = deal("KS QS AD JC 9C JH 9H", "AS TS JS KC QD 9D TH", "KH QH AC TC TD JD 9S", "AH KD QC")


def script() -> list[Step]:
    return [*_worked_example(), *_on_your_own()]


def _worked_example() -> list[Step]:
    counted = _count(_WORKED)
    return [
        Begin(_WORKED),
        Say(
            _(
                "How high can you bid? Count your hand. Start with each marriage, at its value: here "
                "{points}."
            ).format(points=counted.marriages[0].points),
            cards=parse_cards("KD QD"),
        ),
        Say(
            _("Add {ace} for each ace, and {ten} for a 10 if you hold its ace too.").format(
                ace=count.ACE, ten=count.TEN
            ),
            cards=parse_cards("AS TS"),
        ),
        Say(
            _(
                "Add {trump} for each other card in the suit of your best marriage: it will be a trump."
            ).format(trump=count.TRUMP),
            cards=parse_cards("9D"),
        ),
        Say(
            _("Last, add {talon} for the talon. Your count is {sum}.").format(
                talon=count.TALON, sum=_sum(counted)
            ),
            Spot("talon"),
        ),
        reply("bid 100, bid 120"),
        Ask(
            _("The rule: make the lowest bid while your count reaches it. Yours is {total}.").format(
                total=counted.total
            ),
            bids(125, 140),
            _advice(counted),
        ),
        reply("pass, bid 170"),
        Ask(
            _("Boris goes to 170. Your count is still {total}. What now?").format(total=counted.total),
            moves("pass"),
            _advice(counted),
            quiz=True,
        ),
        Say(_("Yes: past your count, let it go. Now count two hands by yourself.")),
    ]


def _on_your_own() -> list[Step]:
    thin, strong = _count(_THIN), _count(LONG_HEARTS)
    question = _(
        "Marriages, {ace} an ace, {ten} its 10, {trump} a trump, {talon} the talon. Bid, or pass?"
    ).format(ace=count.ACE, ten=count.TEN, trump=count.TRUMP, talon=count.TALON)
    return [
        Begin(_THIN),
        reply("bid 100, bid 120"),
        Ask(question, moves("pass"), _advice(thin), quiz=True),
        Say(_("Right: {sum}. A small marriage alone is not enough.").format(sum=_sum(thin))),
        Begin(LONG_HEARTS),
        reply("bid 100, bid 120"),
        Ask(question, bids(125, 140), _advice(strong), quiz=True),
        Say(
            _(
                "Right: {sum}. But half the time a hand takes less than its count, so go up one step at a "
                "time."
            ).format(sum=_sum(strong))
        ),
    ]


def _count(dealt: Deal) -> count.Count:
    return count.count_hand(dealt.hands[PERSON], Rules())


def _sum(counted: count.Count) -> str:
    parts = [
        *(marriage.points for marriage in counted.marriages),
        counted.aces * count.ACE,
        counted.tens * count.TEN,
        counted.trumps * count.TRUMP,
        counted.rest,
    ]
    return "+".join(str(part) for part in parts if part) + f"\u00a0=\u00a0{counted.total}"


def _advice(counted: count.Count) -> str:
    return _("Your count is {sum}. If that reaches the lowest bid, make it. If not, pass.").format(
        sum=_sum(counted)
    )
