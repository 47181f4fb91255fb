"""What the opponents say. Short and kind: nobody gloats, and nobody hints at a card."""

from enum import Enum, auto

from thousand.characters import CHARACTERS
from thousand.ui.words.language import _


class Occasion(Enum):
    OWN_MARRIAGE = auto()
    OWN_ACES = auto()
    OTHERS_MARRIAGE = auto()
    FOUND_OUT = auto()  # another's marriage, of which nobody had seen a card
    LOST_TEN = auto()
    MADE = auto()
    MADE_FORCED = auto()
    MISSED = auto()
    MISSED_FORCED = auto()
    PERSON_MADE = auto()
    PERSON_MISSED = auto()
    PERSON_MISSED_FORCED = auto()
    CLIMBED = auto()
    OTHER_CLIMBED = auto()
    FELL = auto()
    WON = auto()
    LOST = auto()


def lines(face: str, occasion: Occasion) -> list[str]:
    """In the same order in every language."""
    character = CHARACTERS[face]
    made = [_("That will do."), _("Phew. Got there.")]
    return {
        Occasion.OWN_MARRIAGE: [_(character.on_marriage), _("Wedding bells!"), _("A happy couple.")],
        Occasion.OWN_ACES: [_("All four of them!")],
        Occasion.OTHERS_MARRIAGE: [_("Congratulations!")],
        Occasion.FOUND_OUT: [_("So that's where they were."), _("Congratulations!")],
        Occasion.LOST_TEN: [_("There goes my ten…"), _("Ouch. My ten.")],
        Occasion.MADE: [_(character.on_making), *made],
        Occasion.MADE_FORCED: made,
        Occasion.MISSED: [_(character.on_missing), _("I asked too much."), _("Not my round.")],
        Occasion.MISSED_FORCED: [_("I had no choice."), _("Not my round.")],
        Occasion.PERSON_MADE: [_("Nicely done."), _("No stopping you.")],
        Occasion.PERSON_MISSED: [_("Next time.")],
        Occasion.PERSON_MISSED_FORCED: [_("Bad luck."), _("Next time.")],
        Occasion.CLIMBED: [_("What a view!")],
        Occasion.OTHER_CLIMBED: [_("Now it gets serious.")],
        Occasion.FELL: [_("Down I go…")],
        Occasion.WON: [_("Thanks for the game!")],
        Occasion.LOST: [_("Well deserved!")],
    }[occasion]
