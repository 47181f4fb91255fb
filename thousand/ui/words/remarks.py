"""What the opponents say. Short and kind: nobody gloats, and nobody hints at a card."""

from enum import Enum, auto

from thousand.ui.words.language import _


class Occasion(Enum):
    OWN_MARRIAGE = auto()
    OTHERS_MARRIAGE = auto()
    LOST_TEN = auto()
    MADE = auto()
    MISSED = auto()
    PERSON_MADE = auto()
    PERSON_MISSED = auto()
    CLIMBED = auto()
    OTHER_CLIMBED = auto()
    FELL = auto()
    WON = auto()
    LOST = auto()


def lines(character: str, occasion: Occasion) -> list[str]:
    """In the same order in every language, the character's own first."""
    own = _own_lines().get(character, {})
    return [*([own[occasion]] if occasion in own else []), *_common_lines()[occasion]]


def _common_lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.OWN_MARRIAGE: [_("Wedding bells!"), _("A happy couple.")],
        Occasion.OTHERS_MARRIAGE: [_("So that's where they were."), _("Congratulations!")],
        Occasion.LOST_TEN: [_("There goes my ten…"), _("Ouch. My ten.")],
        Occasion.MADE: [_("That will do."), _("Phew. Got there.")],
        Occasion.MISSED: [_("I asked too much."), _("Not my round.")],
        Occasion.PERSON_MADE: [_("Nicely done."), _("No stopping you.")],
        Occasion.PERSON_MISSED: [_("Bad luck."), _("Next time.")],
        Occasion.CLIMBED: [_("What a view!")],
        Occasion.OTHER_CLIMBED: [_("Now it gets serious.")],
        Occasion.FELL: [_("Down I go…")],
        Occasion.WON: [_("Thanks for the game!")],
        Occasion.LOST: [_("Well deserved!")],
    }


def _own_lines() -> dict[str, dict[Occasion, str]]:
    marriage, made, missed = Occasion.OWN_MARRIAGE, Occasion.MADE, Occasion.MISSED
    return {
        "mila": {
            marriage: _("Ooh, they match!"),
            made: _("It worked? It worked!"),
            missed: _("I ran out of fingers."),
        },
        "leo": {marriage: _("Ta-da!"), made: _("All part of the plan."), missed: _("It seemed a good idea.")},
        "ola": {marriage: _("They suit each other."), made: _("As promised."), missed: _("I need some tea.")},
        "boris": {
            marriage: _("To the newlyweds!"),
            made: _("The moustache knows."),
            missed: _("I blame the talon."),
        },
        "nina": {
            marriage: _("New trump, everyone."),
            made: _("Write it down."),
            missed: _("I'd bid it again."),
        },
        "viktor": {
            marriage: _("A sound merger."),
            made: _("The books balance."),
            missed: _("I must check my sums."),
        },
        "vera": {
            marriage: _("I do love a wedding."),
            made: _("Slow and steady, dears."),
            missed: _("Where are my glasses?"),
        },
        "anton": {marriage: _("Wind in the sails!"), made: _("Safe in harbour."), missed: _("Run aground!")},
    }
