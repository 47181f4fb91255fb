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
from thousand.ui.widgets.tree import Drawing, Label, Text, Widget
from thousand.ui.words.cast import Players
from thousand.ui.words.dates import date_name
from thousand.ui.words.language import _
from thousand.ui.words.scores import headline

_GAP = 12
_FELTS = tuple(stop.felt for stop in STOPS)
_NARROWEST = 168
_PICTURE, _UNDER_THE_PICTURE, _UNDER_THE_WORDS = 122, 6, 8  # heights
_NAME = ink.SMALL_HEADING._replace(size=16)
_STATE = ink.SMALL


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
        state = canvas.text_height(self._state, _STATE, width)
        return _PICTURE + _UNDER_THE_PICTURE + canvas.line_height(_NAME) + state + _UNDER_THE_WORDS

    @property
    def _state(self) -> str:
        return date_name(self.keepsake.when) if self.keepsake else _(self.feat.how)

    def draw(self, page: Page, box: Box) -> None:
        canvas, feat, id, state = page.canvas, self.feat, f"feat:{self.feat.id}", self._state
        picture, words = box.cut_top(_PICTURE, _UNDER_THE_PICTURE)
        picture = picture.inset(6, 0)
        if self.keepsake:
            _draw_mount(canvas, picture, feat)
        else:
            canvas.fill(picture, theme.TINT, 8)
            draw_feat(canvas, picture.inset(picture.h * 0.14), feat)
            canvas.tint(picture, theme.TINT, 8, 165)
        name, below = words.cut_top(canvas.line_height(_NAME))
        canvas.label(_(feat.name), name, _NAME.inked(theme.CRIMSON) if self.keepsake else _NAME, "centre")
        canvas.paragraph(state, below, _STATE, "centre")
        if self.hovered == id:
            canvas.outline(picture, theme.CRIMSON, 8, 2.4)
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
    is_a_glance = True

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
