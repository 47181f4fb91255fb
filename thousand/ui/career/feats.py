"""The album's page of feats, and the page that each of them has to itself."""

from dataclasses import dataclass
from functools import partial

from thousand.album.feats import FEATS, Feat
from thousand.journey.stops import STOPS
from thousand.players import Player, seated
from thousand.storage.album import Album, Keepsake
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid
from thousand.ui.widgets.dialog import NARROW, close_button, draw_dialog
from thousand.ui.widgets.fans import draw_feat
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import fitting
from thousand.ui.widgets.tree import Drawing, Label, Text, Widget
from thousand.ui.words.cast import Players
from thousand.ui.words.dates import date_name
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline

_GAP = 7
_FELTS = tuple(stop.felt for stop in STOPS)
_NARROWEST, _HEIGHT = 214, 98
_PICTURE = 0.39  # of a mount's width
_NAME = ink.SMALL_HEADING._replace(size=15)
_HOW = ink.SMALL._replace(size=12.5)


def feats_page(album: Album, go: to.Go, hovered: str | None) -> Widget:
    mounts = [_Mount(feat, album.won.get(feat.id), go, hovered) for feat in FEATS]
    return Grid(mounts, narrowest=_NARROWEST, gap=_GAP)


@dataclass
class _Mount(Widget):
    """A feat that is won has its cards on a felt, and its date. Any other is faded, and says what to do."""

    feat: Feat
    keepsake: Keepsake | None
    go: to.Go
    hovered: str | None

    def width(self, canvas: Canvas) -> float:
        return _NARROWEST

    def height(self, canvas: Canvas, width: float) -> float:
        return _HEIGHT * canvas.text_growth

    def draw(self, page: Page, box: Box) -> None:
        canvas, feat, id = page.canvas, self.feat, f"feat:{self.feat.id}"
        picture, words = box.inset(6, 4).cut_left(box.w * _PICTURE, 6)
        name, below = words.inset(0, 1).cut_top(canvas.line_height(_NAME))
        if self.keepsake:
            canvas.fill(box, _felt_of(feat), 8)
            canvas.outline(box, theme.RULE, 8, 2)
            draw_feat(canvas, picture.inset(2), feat)
            state, name_style, style = (
                date_name(self.keepsake.when),
                _NAME.inked(theme.LEAF),
                _HOW.inked(theme.LEAF),
            )
            name, below = Box.around(words.centre, words.w, words.h * 0.8).cut_top(words.h * 0.44)
        else:
            canvas.fill(box, theme.TINT, 8)
            draw_feat(canvas, picture.inset(7), feat)
            canvas.tint(picture, theme.TINT, 0, 165)
            state, name_style, style = _(feat.how), _NAME, _HOW
        canvas.caption(_(feat.name), name, name_style, "left")
        canvas.paragraph(state, below, fitting(canvas, [state], below, style))
        if self.hovered == id:
            canvas.outline(box, theme.CRIMSON, 8, 2.4)
        spoken = state if self.keepsake else "\n".join([_("Not won yet"), state])
        show = partial(self.go, to.FeatPage(feat))
        page.offer(Action(id, _(feat.name), show, value=spoken, group=_("Feats")).control(box))


def _felt_of(feat: Feat) -> theme.Colour:
    return theme.shaded(_FELTS[FEATS.index(feat) % len(_FELTS)], 0.9)


def _draw_mount(canvas: Canvas, box: Box, feat: Feat) -> None:
    canvas.fill(box, theme.RULE, 8)
    canvas.fill(box.inset(2), _felt_of(feat), 7)
    draw_feat(canvas, box.inset(box.h * 0.08), feat)


class FeatPage(Dialog):
    def __init__(self, go: to.Go, feat: Feat, keepsake: Keepsake | None, person: Player) -> None:
        super().__init__()
        self._go = go
        self._feat = feat
        self._keepsake = keepsake
        self._person = person

    def draw(self, page: Page) -> None:
        feat, actions = self._feat, [close_button(self.close)]
        story: Widget = Label(_("Not won yet"), ink.SMALL, "centre")
        if keepsake := self._keepsake:
            game, players = keepsake.game, Players(seated(self._person, keepsake.opponents))
            result = headline(game.rounds[-1], game.results[-1], players)
            story = Text(f"{date_name(keepsake.when)}\n{result}", ink.HAND, "centre")
            actions.insert(
                0, Action("review", _("Review the round"), partial(self._go, to.Review(game, players, 0)))
            )
        body = Column(
            Drawing(200, partial(_draw_mount, feat=feat)),
            Text(_(feat.how), ink.STRONG, "centre"),
            story,
            gap=12,
        )
        draw_dialog(page, _(feat.name), body, actions, NARROW)
