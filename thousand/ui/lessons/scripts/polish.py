"""What differs from Classic at a Polish table."""

from thousand.engine.standing import Standing
from thousand.ui.lessons.scripts.deals import HOPELESS, LONG_HEARTS, TEN_OVER_KING
from thousand.ui.lessons.scripts.steps import (
    BORIS,
    Begin,
    Exercise,
    PlayOut,
    Say,
    Step,
    contracts,
    moves,
    reply,
)
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.words.language import _
from thousand.ui.words.names import preset_names

_PRESET = "polish_home"


def script() -> list[Step]:
    locked = Standing(820), Standing(560), Standing(610)
    return [
        Begin(HOPELESS, dealer=BORIS, preset=_PRESET),
        Say(
            _(
                "In Poland the game is called Tysiąc. Bids go in tens, defenders round to tens, and debt "
                "bars nobody."
            )
        ),
        reply("bid 100, pass, pass"),
        Exercise(
            _(
                "Stuck at 100 with these cards? Once a game you may throw a bomb: the round ends "
                "unplayed, and you "
                "lose nothing."
            ),
            moves("concede"),
            _("These cards will hardly make 100. Throw the bomb."),
        ),
        PlayOut(),
        Say(_("That was your one bomb. Some tables allow more, and then each gives the opponents 60.")),
        Begin(LONG_HEARTS, moves("bid 100, bid 110, bid 120, pass, pass, give JD QC"), preset=_PRESET),
        Exercise(
            _("After giving, you may raise your contract. You bid 120, and the talon was kind: try 150."),
            (*moves("contract 150"), *contracts(130, 160, 10)),
            _("You gain only what you name, and lose it if you fall short. About 150 suits this hand."),
        ),
        Begin(
            TEN_OVER_KING,
            moves("bid 100, pass, pass, give JD JH, contract 100"),
            preset=_PRESET,
            standings=locked,
        ),
        reply("play KS, play JS"),
        Exercise(
            _(
                "Here you must beat the trick if you can, so the 9♠ is not allowed. Out of the suit led, "
                "you must trump."
            ),
            moves("play TS"),
        ),
        Say(
            _("There is no barrel. From 800 on you are locked: you gain points only as the declarer."),
            Spot("note"),
        ),
        Say(
            _("To play this way, choose “{rules}” when you start a new game.").format(
                rules=preset_names()[_PRESET]
            )
        ),
    ]
