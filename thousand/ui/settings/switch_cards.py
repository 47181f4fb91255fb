"""Things that are on or off, as cards on a strip of felt. One that is on is pushed forward and sealed."""

from collections.abc import Mapping

from thousand.ui.paint import ink, theme
from thousand.ui.paint.art import Emblem
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.containers import Column, Grid
from thousand.ui.widgets.inputs import Clickable
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip, tick
from thousand.ui.widgets.tree import GAP, SMALL_GAP, Text, Widget, emblem
from thousand.ui.widgets.wrappers import Panel, on_felt

_NARROWEST = 112
_PUSH = 8
_EMBLEM = 58
_SEAL = 18  # from the card's corner to the middle of its seal


def switch_cards(switches: Mapping[Action, Emblem]) -> Widget:
    cards = [_SwitchCard(_face(action.label, name), action) for action, name in switches.items()]
    return on_felt(Grid(cards, narrowest=_NARROWEST, balanced=True))


def _face(label: str, name: Emblem) -> Widget:
    picture = Panel(emblem(name, _EMBLEM), (0, GAP))
    return Panel(
        Column(picture, Text(label, ink.SMALL_STRONG, "centre"), at_top=True), (GAP, GAP + SMALL_GAP)
    )


class _SwitchCard(Clickable):
    def height(self, canvas: Canvas, width: float) -> float:
        return self.child.height(canvas, width) + _PUSH

    def draw(self, page: Page, box: Box) -> None:
        canvas, on, lit = page.canvas, self.action.on, page.controls.hovered == self.action.id
        card = box._replace(y=box.y if on else box.y + _PUSH, h=box.h - _PUSH)
        slip(canvas, card, radius=9, colour=theme.HONEY if on else theme.LEAF if lit else theme.PAPER)
        canvas.outline(card.inset(SMALL_GAP), theme.CRIMSON if lit else theme.RULE, radius=6)
        self.child.draw(page, card)
        seal = card.right - _SEAL, card.y + _SEAL
        if on:
            tick(canvas, seal)
        else:
            canvas.outline(Box.around(seal, _SEAL, _SEAL), theme.FADED_INK, _SEAL, width=1.2)
        page.offer(self.action.control(box))
