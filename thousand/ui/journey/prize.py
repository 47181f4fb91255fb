"""What a stop's first star brings: its room, and perhaps a card back or a felt."""

from dataclasses import dataclass
from functools import partial
from typing import Self

from thousand.journey.stop import Stop
from thousand.storage.settings import FREE_ROOMS
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.shell.preferences import Preferences
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_button
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import baize
from thousand.ui.words.language import _

_NAME = theme.Style(19, theme.BRIGHT_GOLD, face="display")


@dataclass(frozen=True)
class Prize:
    stop: Stop
    settings: tuple[str, ...]  # those that can now be set to the stop's id

    @classmethod
    def of(cls, stop: Stop) -> Self | None:
        settings = ["room"] if stop.id not in FREE_ROOMS else []
        if stop.prize:
            settings.append(stop.prize)
        return cls(stop, tuple(settings)) if settings else None

    @property
    def name(self) -> str:
        names: dict[tuple[str, ...], str] = {
            ("room",): _("Prize: this room"),
            ("back",): _("Prize: this card back"),
            ("room", "back"): _("Prize: this room and card back"),
            ("room", "felt"): _("Prize: this room and felt"),
        }
        return names[self.settings]

    def draw(self, page: Page, box: Box, preferences: Preferences) -> None:
        """On the cloth, with the button that puts it to use."""
        canvas = page.canvas
        button, rest = box.cut_bottom(44, 4)
        name, picture = rest.cut_bottom(56)
        felt = theme.FELTS[canvas.appearance.felt]
        canvas.halo(picture.centre, picture.h * 1.3, theme.mixed(felt, theme.BRIGHT_GOLD, 0.7))
        self.draw_picture(canvas, picture.inset(6))
        canvas.caption(self.name, name, _NAME)
        chosen = dict.fromkeys(self.settings, self.stop.id)
        if all(getattr(preferences.settings, setting) == id for setting, id in chosen.items()):
            use = Action("use", _("In use"), None)
        else:
            use = Action("use", _("Use it"), partial(preferences.change, **chosen), value=self.name)
        cloth_button(page, Box.around(button.centre, min(button.w, 170), button.h), use)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        size = min(box.h, box.w * 0.75)
        small = box
        if "room" in self.settings:
            shift = -size * 0.1 if self.stop.prize else 0
            canvas.postcard(
                self.stop.id, Box.around(box.moved(shift, shift).centre, size * 1.14, size * 0.78), 5
            )
            small = Box.around(box.moved(size * 0.4, size * 0.17).centre, size * 0.66, size * 0.66)
        if self.stop.prize == "back":
            canvas.specimen(
                None, canvas.appearance.pack._replace(back=self.stop.id), small.centre, small.h / 1.4
            )
        elif self.stop.prize == "felt":
            baize(canvas, small.inset(0, small.h * 0.16), self.stop.felt)
