"""What a badge or a rule says of itself, the first time that a newcomer meets it."""

from thousand.engine.rules import Rules
from thousand.ui.words.language import _


def first_texts(rules: Rules) -> dict[str, str]:
    return {
        "barred": _("Below −120 you may only pass. Points won as a defender will bring you back."),
        "redeal": _("These cards allow a redeal, if you want one. Nothing is scored."),
        "forced": _("Nobody outbid your forced 100, so you must play it. Without a marriage that is hard."),
        "concede": _(
            "A hopeless round can be given up with the button on the left. It tells you the cost first."
        ),
        "raising": _("You may raise your contract now. You gain or lose exactly what you name."),
        "must_follow": _("You must follow the suit led, so the other cards are dimmed."),
        "must_trump": _("At this table, with no card of the suit led you must play a trump."),
        "must_beat": _("At this table you must beat the cards played, if you can."),
        "first_trick": _("At this table a marriage must wait until the second trick."),
        "dark": _("A dark bid is 120, made unseen. That contract counts double, won or lost."),
        "golden": _("The first three rounds are golden: 120 with no auction, and scores count double."),
        "barrel_declares": _(
            "On the barrel, a player has three tries at 120. Making it wins; three misses mean a fall to 760."
        ),
        "barrel_bids": _("On the barrel, a player has three rounds to bid and make 120 or more, or falls."),
        "lock": _("From {total} on a player is locked, and gains points only as the declarer.").format(
            total=rules.lock_at
        ),
        "bolt": _("A bolt marks a round with no trick. Every third costs 120."),
        "dealer": _("This badge marks the dealer. The next player clockwise must open at 100."),
        "passing": _("A pass is free, but final. Without a marriage it is usually right."),
        "declarer": _("This badge marks the declarer, who must take the points bid, or pay for it."),
        "trump": _("A crown marks your trumps. They beat every other suit."),
        "marriage": _(
            "Two rings mark a marriage. Lead its king or queen to score it and make its suit trump."
        ),
        "defending": _("As a defender you score whatever you take, and cannot miss a contract."),
        "race": _(
            "This is the race to 1000. At 880 a player stops on the barrel, and needs 120 in one round."
        ),
        "race_to_lock": _(
            "This is the race to 1000. Past the lock, only a contract of your own moves you on."
        ),
    }
