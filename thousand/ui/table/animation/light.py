"""The colour that the room's light takes in a big moment, and in a review."""

from thousand.engine import events
from thousand.engine.cards import Suit
from thousand.engine.scoring import Reason
from thousand.players import PERSON
from thousand.ui.paint import theme
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.theme import Colour
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.animation.effects import between
from thousand.ui.table.layout import Layout

_WARM, _COLD, _DARK = (255, 206, 96), (84, 110, 170), (0, 0, 0)
# The red suits glow like a fire, and the black ones bring the colours of night.
_OF_A_MARRIAGE: dict[Suit | None, Colour] = {
    Suit.HEARTS: (255, 58, 92),
    Suit.DIAMONDS: (255, 132, 40),
    Suit.CLUBS: (96, 140, 255),
    Suit.SPADES: (160, 110, 255),
    None: _WARM,  # the four aces
}
_FADE = 0.2  # the share of the moment in which the light comes, and in which it goes


def light_the_room(canvas: Canvas, layout: Layout, beat: Beat, progress: float) -> None:
    """With reduced motion the progress is always 1, so the light never changes."""
    if layout.face_up:  # a review is for reading, so the room is turned down
        canvas.wash(_DARK, 0.45)
    strength = between(progress, 0, _FADE) - between(progress, 1 - _FADE, 1)
    if strength <= 0:
        return
    match beat.event:
        case events.Declared((_seat, marriage)):
            canvas.wash(_OF_A_MARRIAGE[marriage.suit], strength * 0.5)
            pool = theme.mixed(theme.FELTS[canvas.appearance.felt], theme.CREAM, 0.45)
            canvas.halo(layout.centre, layout.trick.w * 1.25, pool)
        case moments.FortuneTurned(_seat, reason):
            canvas.wash(_WARM if reason is Reason.CLIMBED else _COLD, strength * 0.5)
        case moments.Decided(declarer, made) if declarer == PERSON:
            canvas.wash(_WARM if made else _COLD, strength * 0.4)
