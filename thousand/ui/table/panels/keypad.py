"""The keys for a bid or a contract: one row, whose keys never move, and a tray of higher amounts above."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import capped_style
from thousand.ui.table.layout import Layout
from thousand.ui.table.layout.play import GAP
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _

JUMPS = 3
_IN_A_ROW = 10
_KEY_GAP = 3
_SMALL_HEIGHT = 36
_GOOD_CHANCE = 6  # in 10
# These are shares of the width of the key for the next bid.
_PASS = 0.74
_SAFE_GAP = 0.3  # so that a click meant for Pass cannot hit the bid
_JUMP = 0.35
_MORE = 0.56
_IN_THE_TRAY = 0.305


@dataclass(frozen=True)
class Keypad:
    amounts: Sequence[Action]
    passing: Action | None
    is_open: bool  # the person has asked for all the higher amounts
    toggle: Callable[[], None]
    worded: Mapping[str, str]  # the words on the large key, such as "Bid 105", by the amount's label
    chances: Mapping[str, int] = field(default_factory=dict)  # in 10, by the amount's label

    def draw(self, page: Page, layout: Layout) -> list[Box]:
        """Returns the boxes that the row and the tray take."""
        width, height = layout.measures.key
        x = max(layout.words.x, layout.centre[0] - width * (_PASS + _SAFE_GAP + 0.5))
        line = Box(x, layout.words.bottom - height, layout.words.right - x, height)
        row, rest = line.cut_left(width * _PASS, width * _SAFE_GAP)
        if self.passing:
            self._draw_key(page, row, self.passing, large=True)
        next_bid, rest = rest.cut_left(width, GAP)
        if self.amounts:
            self._draw_key(page, next_bid, self.amounts[0], large=True)
        key = next_bid
        for action in self._in_the_row:
            key, rest = rest.cut_left(width * _JUMP, _KEY_GAP)
            self._draw_key(page, key, action, large=False)
        if len(self._higher) > self._shown_unasked:
            key, rest = rest.cut_left(width * _MORE, _KEY_GAP)
            self._draw_key(page, key, self._tray_switch(), large=False)
        taken = [row.joined(key)]
        if self._in_the_tray:
            taken.append(self._draw_tray(page, layout, line, next_bid.centre[0]))
        # A gold amount that is out of sight gets a key of its own. Opening the tray for it instead would
        # change what is under the pointer.
        for action in self._higher:
            if action.primary and action not in self._in_the_tray:
                taken.append(rest.cut_left(width * _JUMP)[0])
                self._draw_key(page, taken[-1], action, large=False)
        return taken

    def _tray_switch(self) -> Action:
        if self.is_open:
            return Action("more", _("Fewer"), self.toggle)
        limit = _("up to {limit}").format(limit=self.amounts[-1].label)
        return Action("more", _("Higher"), self.toggle, value=limit)

    @property
    def _in_the_row(self) -> Sequence[Action]:
        """A bid seldom jumps by more than a few steps, so those are in the row itself."""
        return self.amounts[1 : 1 + JUMPS] if self.passing else ()

    @cached_property
    def _higher(self) -> Sequence[Action]:
        return self.amounts[1 + len(self._in_the_row) :]

    @property
    def _shown_unasked(self) -> int:
        """A contract is often raised by many steps, so its tray is always open by one row."""
        return 0 if self.passing else _IN_A_ROW

    @cached_property
    def _in_the_tray(self) -> Sequence[Action]:
        return self._higher if self.is_open else self._higher[: self._shown_unasked]

    @cached_property
    def _near_the_gold(self) -> set[str]:
        """The amounts that show their chance unasked. A row full of fractions would hide the advice."""
        gold = next((index for index, action in enumerate(self.amounts) if action.primary), 0)
        return {action.label for action in self.amounts[max(0, gold - 1) : gold + 2]}

    def _draw_tray(self, page: Page, layout: Layout, row: Box, middle: float) -> Box:
        """The amounts rise from the bottom, so the first ten keep their places when the tray opens."""
        amounts = self._in_the_tray
        rows = math.ceil(len(amounts) / _IN_A_ROW)
        bottom, width = row.y - GAP, layout.measures.key[0] * _IN_THE_TRAY
        higher_rows = (bottom - _SMALL_HEIGHT - layout.trick.y) / max(1, rows - 1)
        heights = [_SMALL_HEIGHT, *[min(_SMALL_HEIGHT, higher_rows)] * (rows - 1)]
        across = width * min(len(amounts), _IN_A_ROW)
        tray = Box(max(row.x, middle - across / 2), bottom - sum(heights), across, sum(heights))
        if self.is_open:
            page.canvas.fill(tray.inset(-_KEY_GAP), theme.SHADE, 12)
            if "talon" in page.claimed and page.claimed["talon"].meets(tray):
                del page.claimed["talon"]  # a tall tray lies over it on purpose
        for index, action in enumerate(amounts):
            up, along = divmod(index, _IN_A_ROW)
            cell = Box(tray.x + along * width, bottom - sum(heights[: up + 1]), width, heights[up])
            self._draw_key(page, cell.inset(_KEY_GAP / 2), action, large=False)
        return tray

    def _draw_key(self, page: Page, box: Box, action: Action, *, large: bool) -> None:
        canvas = page.canvas
        lit = page.controls.lit_id == action.id
        hovered = page.controls.hovered == action.id
        face = box.moved(0, 1.5) if page.controls.pressed == action.id else box
        radius = min(11, box.h / 4)
        dark = (action is self.passing or not large) and not (action.primary or hovered)
        ground, rim = _colours(gold=action.primary, dark=dark, hovered=hovered)
        canvas.shadow(box, radius)
        canvas.fill(face, ground, radius)
        canvas.outline(face, rim, radius, 1.2)
        text = self.worded.get(action.label, action.label) if large else action.label
        style = _key_style(box, text, theme.CREAM if dark else theme.INK, large=large)
        in_ten = self.chances.get(action.label)
        if in_ten is not None:
            action = replace(action, value=f"{in_ten}/10")
        if action.value and (in_ten is None or large or lit or action.label in self._near_the_gold):
            # A chance goes inside the key, so that asking for a hint moves nothing.
            above, below = face.inset(10 if large else 1, box.h * 0.08).cut_top(box.h * 0.48)
            canvas.label(text, above, style.scaled(0.9), "centre")
            ink = style.colour if action.primary or in_ten is None else _chance_colour(in_ten, dark=dark)
            canvas.label(
                action.value, below.moved(0, -1), capped_style(canvas, below.h * 0.86, ink), "centre"
            )
        else:
            canvas.label(text, face.inset(10 if large else 3, 0), style, "centre")
        if action.starred:
            badge = Box.around((box.right - 3, box.y), 16, 16)
            canvas.fill(badge, theme.CRIMSON, 8)
            canvas.star(badge.centre, 6.5, theme.BRIGHT_GOLD)
        if lit and not page.controls.pointer.in_use:
            canvas.outline(box.inset(-3), theme.SKY, radius + 3, 3)
        page.offer(replace(action.control(box), ring=False))


def _colours(*, gold: bool, dark: bool, hovered: bool) -> tuple[theme.Colour, theme.Colour]:
    """The colours of a key's face and of its rim."""
    if gold:
        return theme.BRIGHT_GOLD if hovered else theme.GOLD, theme.BRASS
    if dark:
        return theme.PLAQUE, theme.BRASS
    return theme.LEAF if hovered else theme.PAPER, theme.RULE


def _key_style(key: Box, text: str, colour: theme.Colour, *, large: bool) -> theme.Style:
    size_of_words = 18 if large else 16
    size = min(key.h * 0.6, key.w * 0.42, 18) if text.isdecimal() else size_of_words
    return theme.Style(size, colour, bold=True, grows=False)


def _chance_colour(in_ten: int, *, dark: bool) -> theme.Colour:
    if in_ten >= _GOOD_CHANCE:
        return theme.GOOD if dark else theme.GAIN
    return theme.BAD if dark else theme.LOSS
