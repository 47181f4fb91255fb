"""The tips that explain a badge or a rule, the first time that a newcomer meets it."""

from thousand.engine.rules import Rules
from thousand.ui.words.language import _
from thousand.ui.words.wording import Text, Wordings


def first_texts(rules: Rules) -> dict[str, Text]:
    return {
        "barred": _("Below −120 you may only pass. Points won as a defender will bring you back."),
        "redeal": _("These cards allow a redeal, if you want one. Nothing is scored."),
        "forced": _("You had to open at 100, and nobody outbid you. So the contract is yours."),
        "taking": _("Choose either talon, unseen. You will then lay any two cards away."),
        "last_trick": _("The last trick also wins the other talon and the two cards laid away."),
        "sitting_out": _(
            "With four at the table the dealer sits the round out, and may score from the talon."
        ),
        "concede": _("A hopeless round can be given up. The button tells you the cost first."),
        "raising": _("You may raise your contract now. You gain or lose exactly what you name."),
        "must_follow": Wordings(
            _("You must follow the suit led, so the other cards are dimmed."),
            _("You must follow the suit led."),
        ),
        "must_trump": _("At this table, with no card of the suit led you must play a trump."),
        "must_beat": _("At this table you must beat the cards played, if you can."),
        "first_trick": _("At this table a marriage must wait until the second trick."),
        "plain_lead": _("A new marriage changes the trump. To keep the old one, lead without declaring."),
        "dark": _("A dark bid is 120, made unseen. If nobody outbids it, it counts double, won or lost."),
        "golden": _("This round is golden: 120 with no auction, and what is won or lost counts double."),
        "barrel_declares": _(
            "On the barrel, a player has three tries at 120. Making it wins; three misses mean a fall to 760."
        ),
        "barrel_bids": _("On the barrel, a player has three rounds to bid and make 120 or more, or falls."),
        "lock": _("From {total} on a player is locked, and gains points only as the declarer.").format(
            total=rules.lock_at
        ),
        "bolt": _("A bolt marks a round with no trick. Every third costs 120."),
        "dealer": Wordings(
            _("This badge marks the dealer. The next player clockwise must open at 100."),
            _("The player after the dealer must open at 100."),
        ),
        "passing": _("A pass is free, but final: you cannot bid again in this round."),
        "declarer": Wordings(
            _("This badge marks the declarer, who must take the points bid, or pay for it."),
            _("The declarer must take the points bid, or pay for it."),
        ),
        "trump": Wordings(
            _("A crown marks your trumps. They beat every other suit."), _("Trumps beat every other suit.")
        ),
        "marriage": Wordings(
            _(
                "Two rings mark a marriage. When you lead one of the pair, it scores and its suit becomes "
                "trump."
            ),
            _("You hold a marriage. When you lead one of the pair, it scores and its suit becomes trump."),
        ),
        "defending": _("As a defender you score whatever you take, and cannot miss a contract."),
        "race": _(
            "This is the race to 1000. At 880 a player stops on the barrel, and needs 120 in one round."
        ),
        "race_to_lock": _(
            "This is the race to 1000. Past the lock, only a contract of your own moves you on."
        ),
    }
