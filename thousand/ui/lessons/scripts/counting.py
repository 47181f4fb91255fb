"""The coach's count, added up once and then used on three hands."""

from thousand.coach import count
from thousand.engine.cards import Card, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.rules import Rules
from thousand.players import PERSON
from thousand.ui.lessons.scripts.deals import LONG_HEARTS
from thousand.ui.lessons.scripts.steps import Begin, Exercise, Say, Step, bids, deal, moves, reply
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.counting import count_tags
from thousand.ui.words.language import _

_TERMS = count.ONE_TALON
_WORKED = deal("KD QD 9D AS TS JC 9H", "KS JS AC 9C TD JD JH", "AH TH KH QH AD QS TC", "9S KC QC")
_THIN = deal("KS QS AD JC 9C JH 9H", "AS TS JS KC QD 9D TH", "KH QH AC TC TD JD 9S", "AH KD QC")


def script() -> list[Step]:
    return [*_worked_example(), *_on_your_own()]


def _worked_example() -> list[Step]:
    counted = _count(_WORKED)
    tags = count_tags(counted)

    def tags_on(cards: str) -> dict[Card, str]:
        return {card: tags[card] for card in parse_cards(cards)}

    return [
        Begin(_WORKED, untaught=("barrel",)),
        Say(
            _(
                "How high can you bid? Estimate what your hand will take: its count. Start with each "
                "marriage, here {points}."
            ).format(points=counted.marriages[0].points),
            cards=parse_cards("KD QD"),
            tags=tags_on("KD"),
        ),
        Say(
            _(
                "An ace wins a trick, so count it as {ace}. Count a 10 as {ten} if you hold its ace too."
            ).format(ace=_TERMS.ace, ten=_TERMS.ten),
            cards=parse_cards("AS TS"),
            tags=tags_on("KD AS TS"),
        ),
        Say(
            _(
                "Add {trump} for each other card in the suit of your best marriage: it will be a trump."
            ).format(trump=_TERMS.trump),
            cards=parse_cards("9D"),
            tags=tags,
        ),
        Say(
            _("Last, add {talon} for the talon. Your count is {sum}.").format(
                talon=_TERMS.talon, sum=_sum(counted)
            ),
            Spot("talon"),
            tags=tags,
        ),
        reply("bid 100, bid 120"),
        Exercise(
            _("The rule: make the lowest bid while your count reaches it. Yours is {total}.").format(
                total=counted.total
            ),
            bids(125, 130),
            _advice(counted),
            tags=tags,
        ),
        reply("pass, bid 170"),
        Exercise(
            _("Boris goes to 170. Your count is still {total}. What now?").format(total=counted.total),
            moves("pass"),
            _advice(counted),
            tags=tags,
            quiz=True,
        ),
        Say(_("Yes: past your count, let it go. Now count two hands by yourself.")),
    ]


def _on_your_own() -> list[Step]:
    thin, strong = _count(_THIN), _count(LONG_HEARTS)
    question = _(
        "Count it: marriages, {ace} for an ace, {ten} for its 10, {trump} for another trump, {talon} for the "
        "talon. Bid, or pass?"
    ).format(ace=_TERMS.ace, ten=_TERMS.ten, trump=_TERMS.trump, talon=_TERMS.talon)
    return [
        Begin(_THIN),
        reply("bid 100, bid 120"),
        Exercise(question, moves("pass"), _advice(thin), quiz=True, tags=count_tags(thin)),
        Say(
            _("Right: {sum}. A small marriage alone is not enough.").format(sum=_sum(thin)),
            tags=count_tags(thin),
        ),
        Begin(LONG_HEARTS),
        reply("bid 100, bid 120"),
        Exercise(question, bids(125, 130), _advice(strong), quiz=True, tags=count_tags(strong)),
        Say(
            _(
                "Right: {sum}. But half the time a hand takes less than its count, so go up one step at a "
                "time."
            ).format(sum=_sum(strong)),
            tags=count_tags(strong),
        ),
    ]


def _count(dealt: Deal) -> count.Count:
    return count.count_hand(dealt.hands[PERSON], Rules())


def _sum(counted: count.Count) -> str:
    parts = [*counted.by_card.values(), counted.rest]
    return "+".join(map(str, parts)) + f"\u00a0=\u00a0{counted.total}"


def _advice(counted: count.Count) -> str:
    return _("Your count is {sum}. If that reaches the lowest bid, make it. If not, pass.").format(
        sum=_sum(counted)
    )
