"""The rules in force, as a few illustrated chapters."""

from typing import NamedTuple

from thousand.engine.cards import Cards, parse_cards
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.engine.rules import Rules
from thousand.ui.words.appendices import glossary, origins, strategy
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import marriage_name
from thousand.ui.words.switches import switch_text, value_texts


class Figure(NamedTuple):
    cards: Cards
    caption: str


class RulebookChapter(NamedTuple):
    title: str
    sentences: list[str]
    figures: tuple[Figure, ...] = ()


def chapters(rules: Rules) -> list[RulebookChapter]:
    def in_force(*switches: str) -> list[str]:
        """The sentences of those of the switches that are on, and that matter under these rules."""
        return [
            switch_text(name).meaning for name in switches if getattr(rules, name) and rules.matters(name)
        ]

    book = [
        RulebookChapter(
            _("The cards"),
            [
                _dealing(rules),
                _(
                    "The cards are given strongest first, so the 10 beats the king. The whole pack holds 120 "
                    "points."
                ),
                _(
                    "Every game is honestly shuffled, and no opponent sees your cards. Only the day's "
                    "deals, the journey's and a newcomer's first three rounds are picked."
                ),
            ],
            tuple(Figure((card,), str(card.points)) for card in parse_cards("AS TS KS QS JS 9S")),
        ),
        RulebookChapter(
            _("The auction"),
            [
                _(
                    "The player to the dealer's left must open at 100. Going clockwise, each bids higher in "
                    "steps of {step} or passes for good. The last one left is the declarer, and the bid is "
                    "the contract."
                ).format(step=rules.bid_step),
                _("You may bid up to 120 plus the marriages in your hand."),
                *in_force("debt_bars_bidding"),
            ],
        ),
        RulebookChapter(_("Dark play"), _dark(rules)),
        RulebookChapter(_("Golden rounds"), _golden(rules)),
        RulebookChapter(
            _("The talon"),
            [
                _taking(rules),
                *in_force("hide_talon_at_100", "raise_after_talon"),
                *_conceding(rules),
            ],
        ),
        RulebookChapter(
            _("Redeals"),
            _redeals(
                in_force("redeal_four_nines", "redeal_weak_hand"),
                in_force("redeal_weak_talon", "redeal_talon_nines"),
                in_force("redeal_given_nine"),
            ),
        ),
        RulebookChapter(
            _("Tricks"),
            [
                _(
                    "The declarer leads, and play goes clockwise. You must follow suit if you can. The "
                    "highest trump wins the trick, or else the highest card of the suit led, and the winner "
                    "leads next."
                ),
                *(in_force("must_trump") or [_("If you cannot follow suit, you need not trump.")]),
                *in_force("must_beat"),
            ],
            (
                Figure(parse_cards("KC TC AD"), _("No trump: 10♣ wins")),
                Figure(parse_cards("AS 9H TS"), _("♥ is trump: 9♥ wins")),
            ),
        ),
        RulebookChapter(
            _("Marriages"),
            [
                _(
                    "A round starts with no trump. Lead a king or queen while you hold its partner, and you "
                    "may declare the marriage: its points are yours, and its suit is trump until another is "
                    "declared."
                ),
                *(in_force("first_trick_marriage") or [_("No marriage may be declared on the first trick.")]),
                *in_force("ace_marriage"),
            ],
            tuple(Figure(marriage.cards, marriage_name(marriage)) for marriage in SUIT_MARRIAGES),
        ),
        RulebookChapter(
            _("Scoring"),
            [
                _(
                    "Your points are the cards you won plus the marriages you declared. The declarer gains "
                    "exactly the contract if the points reach it, and otherwise loses it in full."
                ),
                _("Each defender gains their points, rounded to the nearest {step}.").format(
                    step=rules.rounding
                ),
                *(
                    in_force("declarer_rounds")
                    or [_("The declarer's points are not rounded: 118 does not make 120.")]
                ),
                *in_force("bolts", "bolts_in_a_row", "reset_at_555"),
            ],
        ),
        RulebookChapter(
            _("Winning"),
            [
                *_barrel(rules),
                *in_force("barrel_knock_off", "three_falls_reset"),
                _(
                    "The first to 1000 or more wins. If several get there together, the declarer wins, or "
                    "else the higher total; equal totals share the win."
                ),
            ],
        ),
        RulebookChapter(_("Two players"), _for_two()),
        RulebookChapter(_("Four players"), _for_four(rules)),
        RulebookChapter(_("Strategy"), strategy(rules)),
        RulebookChapter(_("Glossary"), glossary()),
        RulebookChapter(_("Origins"), origins()),
    ]
    return [chapter for chapter in book if chapter.sentences]


def _dealing(rules: Rules) -> str:
    seating = rules.seating(0)
    if seating.talons > 1:
        return _(
            "Two players race to 1000 points, with 24 cards. Each gets ten, and two talons of two cards lie "
            "face down in the centre."
        )
    if seating.sits_out is not None:
        return _(
            "Four players race to 1000 points, with 24 cards. The dealer sits out. The others get seven "
            "each, and three lie face down in the centre: the talon."
        )
    return _(
        "Three players race to 1000 points, with 24 cards. Each gets seven, and three lie face "
        "down in the centre: the talon."
    )


def _taking(rules: Rules) -> str:
    if rules.seating(0).talons > 1:
        return _("The declarer chooses a talon unseen, shows it, takes it, and lays any two cards away.")
    return _("The declarer shows the talon, takes it, and gives one card face down to each opponent.")


def _for_two() -> list[str]:
    return [
        _("With two, each gets ten cards, and there are two talons of two. The first pass ends the auction."),
        _("The declarer chooses a talon unseen, shows it, takes it, and lays any two cards away."),
        _("The last trick also wins the other talon and the two cards laid away."),
    ]


def _for_four(rules: Rules) -> list[str]:
    share = switch_text("dealer_scores"), value_texts("dealer_scores")[rules.dealer_scores]
    return [
        _("With four, the dealer sits the round out, and the other three play as usual."),
        " ".join(text.meaning for text in share),
        _("That is never doubled, and a dealer on the barrel or locked gains nothing."),
    ]


def _dark(rules: Rules) -> list[str]:
    if not rules.dark:
        return []
    return [
        _(
            "The opener chooses before seeing the hand: look and open at 100, or bid 120 in the dark. "
            "There is no such choice with a total below 0, or while anyone is on the barrel."
        ),
        _(
            "If nobody bids higher, the dark player sees the hand with the talon, and wins or "
            "loses twice the "
            "contract. The defenders score as usual."
        ),
        _("Any higher bid lifts the dark: the opener looks, and the round goes on with nothing doubled."),
    ]


def _golden(rules: Rules) -> list[str]:
    if not rules.golden_rounds:
        return []
    return [
        _(
            "A game opens with one golden round for each player, unless someone is on the barrel. The player "
            "to the dealer's left declares 120 with no auction."
        ),
        _("The contract, won or lost, and each defender's rounded points are doubled. Penalties are not."),
    ]


def _conceding(rules: Rules) -> list[str]:
    if rules.concede == "off":
        return []
    way = value_texts("concede")[rules.concede]
    if rules.concede == "bomb" and rules.concede_limit == 1:
        way = way._replace(meaning=_("It costs nothing, and nobody scores."))
    sentences = [f"{switch_text('concede').meaning}\n{way.name} — {way.meaning}"]
    if rules.concede_limit:
        limit = ngettext(
            "Each player may do so only once in a game.",
            "Each player may do so only {count} times in a game.",
            rules.concede_limit,
        )
        sentences.append(limit.format(count=rules.concede_limit))
    if rules.concede_only_at_100:
        sentences.append(switch_text("concede_only_at_100").meaning)
    if rules.dark or rules.golden_rounds:
        sentences.append(_("A doubled contract cannot be given up."))
    return sentences


def _redeals(of_hand: list[str], of_talon: list[str], of_gift: list[str]) -> list[str]:
    """Each kind of ground in force, with the moment for calling it."""
    moments = (
        (of_hand, _("Call it at your first turn in the auction.")),
        (of_talon, _("The declarer calls it in place of giving.")),
        (of_gift, _("Call it in place of your first card.")),
    )
    sentences = ["\n".join([*grounds, moment]) for grounds, moment in moments if grounds]
    return [*sentences, _("Nothing is scored, and the same dealer deals again.")] if sentences else []


def _barrel(rules: Rules) -> list[str]:
    climbing = _(
        "A total from 880 to 995 becomes 880: you are on the barrel, and gain nothing as a defender."
    )
    match rules.barrel:
        case "declares":
            return [
                climbing,
                _(
                    "There you declare 120 with no auction, and have three tries. Make it and you win; fail "
                    "three times and you fall to 760. With several on the barrel, the first from the "
                    "dealer's left declares."
                ),
            ]
        case "bids":
            return [
                climbing,
                _(
                    "There you have three rounds to win the auction and make 120 or more, or you fall to "
                    "760. A failed contract is lost in full, and you fall at once."
                ),
            ]
    return [
        _("From {total} on you are locked: you gain points only as the declarer.").format(total=rules.lock_at)
    ]
