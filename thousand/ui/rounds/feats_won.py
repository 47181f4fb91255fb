"""The moment in which a feat is won: its cards fan out in a pool of light, and are then put away."""

from collections.abc import Sequence

from thousand.album.feats import Feat
from thousand.ui.far.things import draw_ribbon
from thousand.ui.intents import Intent, Key
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import offer_hurry
from thousand.ui.widgets.fans import draw_feat
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import centred, fitting, slip
from thousand.ui.words.language import _

_OPENING, _HELD = 0.2, 0.9  # seconds for each feat
_MOST_SHOWN = 2  # the rarest; the result names them all
_WIDTH = 520


class FeatsWon(Dialog):
    def __init__(self, feats: Sequence[Feat]) -> None:
        super().__init__()
        self._feats = list(feats[-_MOST_SHOWN:])
        self._seconds = 0.0

    def handle(self, intent: Intent) -> None:
        super().handle(Key.ACCEPT if isinstance(intent, Key) else intent)

    def update(self, seconds: float) -> bool:
        was_opening = self._seconds < _OPENING
        self._seconds += seconds
        if self._seconds < _OPENING + _HELD:
            return was_opening
        if len(self._feats) == 1:
            self.close()
        else:
            self._feats, self._seconds = self._feats[1:], 0
        return True

    def draw(self, page: Page) -> None:
        canvas, feat, stage = page.canvas, self._feats[0], page.canvas.staging.stage
        page.title = _("New in the album")
        whole = Box.around((stage.centre[0], stage.y + stage.h * 0.56), _WIDTH, 380)
        picture, rest = whole.cut_top(220, 4)
        canvas.halo(picture.centre, 440, theme.GOLD)
        draw_feat(canvas, picture, feat, 1 - (1 - min(1, self._seconds / _OPENING)) ** 2)
        name, note = rest.cut_top(58, 20)
        draw_ribbon(canvas, name.inset(-60, 0), _(feat.name))
        slip(canvas, note)
        words = f"{page.title}\n{_(feat.how)}"
        centred(
            canvas,
            note.inset(12, 4),
            words,
            fitting(canvas, [words], note.inset(12, 4), theme.BODY.inked(theme.INK)),
        )
        offer_hurry(page, self.close)
