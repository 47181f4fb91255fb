"""The coach's words: in a bubble near her corner, or on a note while she sits at the table as an opponent."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.layout import Layout
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action, button_row, natural_width
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.words.wording import shown

Texts = list[tuple[str, theme.Style]]

_PADDING = 14, 8
_MARGIN = 7  # between the bubble and anything else
_WIDTHS = (232, 320, 370, 420, 540, 680)  # that are tried, from a column to a band
_BUTTON = theme.STRONG._replace(size=14)
_BUTTON_HEIGHT = 34
_SMALLEST = 0.87  # the share of its ordinary size to which type may shrink
_AIR = 9  # above the tags or the raised card, if there is room for it
_TAIL = 38
_DOT = 11  # the distance between the dots that lead to a card


class Fit(NamedTuple):
    bubble: Box
    texts: Texts
    words: Box
    squeezed: float  # the share of their width that the buttons have had to give up


@dataclass(frozen=True)
class Advice:
    page: Page
    layout: Layout
    prompt: Prompt
    buttons: Sequence[Box]  # the table's own, which are never covered
    keep_clear: Sequence[Sequence[Box]]  # groups that are covered only if need be, starting with the last
    needs_air: bool  # the hand has tags above it, or a card that is pointed at

    def draw(self, in_person: bool, about: Point | None) -> None:
        canvas = self.page.canvas
        bubble, texts, words, _squeezed = self._best_fit()
        if about and not self.prompt.keypad:
            self._point(bubble, about)
        slip(canvas, bubble, 16 if in_person else 4, theme.PAPER if in_person else theme.HONEY)
        if in_person:
            self._draw_tail(bubble)
        for text, style in texts:
            words = canvas.paragraph(text, words, style)
        if self._actions:
            row = bubble.inset(*_PADDING).cut_bottom(_BUTTON_HEIGHT)[0]
            button_row(self.page, row, self._actions, "right", _BUTTON)
        if self.prompt.keypad and bubble.meets(self.page.claimed.get("talon", Box(0, 0, 0, 0))):
            del self.page.claimed["talon"]
        self.page.claim("words", bubble)

    @cached_property
    def _actions(self) -> list[Action]:
        return [action for row in self.prompt.rows for action in row]

    @cached_property
    def _buttons_width(self) -> float:
        canvas = self.page.canvas
        return sum(natural_width(canvas, action, _BUTTON_HEIGHT, _BUTTON) + 8 for action in self._actions)

    def _best_fit(self) -> Fit:
        """The first version of the words that fits anywhere, as near to the coach as it can be."""
        claimed = dict(self.page.claimed)
        # Above a row of bids there is little room, and a talon that lies face down tells nothing.
        talon = [claimed.pop("talon")] if self.prompt.keypad and "talon" in claimed else []
        taken, keep_clear = [*claimed.values(), *self.buttons], [*self.keep_clear, talon]
        for groups in range(len(keep_clear), -1, -1):
            rooms = list(self._rooms([*taken, *(box for group in keep_clear[:groups] for box in group)]))
            for texts in self._versions(is_last_try=groups == 0):
                longest = _longest_line(self.page.canvas, texts)
                tried = [(fit, room) for room in rooms for fit in self._fits(texts, longest, room)]
                if fits := [fit for fit, room in tried if fit.bubble.h <= room.h and fit.squeezed < 0.3]:
                    return min(fits, key=self._awkwardness)
        # The cards may have to be covered, but a button never is.
        tried = [
            (fit, room) for room in self._rooms(self.buttons) for fit in self._fits(texts, longest, room)
        ]
        return min(tried, key=lambda pair: (pair[0].bubble.h > pair[1].h, self._awkwardness(pair[0])))[0]

    def _rooms(self, taken: Sequence[Box]) -> Iterator[Box]:
        """Free boxes whose bottom right corner is the row's end, or lies just beside or above a button."""
        row = self.layout.words
        in_the_way = [box for box in taken if box.right > row.x and box.y < row.bottom]
        rights = {
            row.right,
            *(box.x - 2 * _MARGIN for box in in_the_way if box.x > self.layout.trick.right),
        }
        bottoms = {row.bottom, row.bottom - _AIR, *(box.y - _MARGIN for box in self.buttons)}
        for right in sorted(rights):
            for bottom in sorted(bottoms):
                for width in sorted({min(width, right - row.x) for width in _WIDTHS}):
                    column = Box(right - width, 0, width, bottom)
                    above = [box.bottom + _MARGIN for box in in_the_way if box.meets(column)]
                    top = max([self.layout.staging.horizon + 3 * _MARGIN, *above])
                    if top < bottom:
                        yield column.cut_top(top)[1]

    def _fits(self, texts: Texts, longest: float, room: Box) -> Iterator[Fit]:
        """The bubble in the room's bottom right corner, with its buttons under the words or beside them."""
        canvas, buttons = self.page.canvas, self._buttons_width
        inside = room.w - 2 * _PADDING[0]
        for beside, below in ((0.0, _BUTTON_HEIGHT + 4), (buttons, 0)) if buttons else ((0.0, 0),):
            width = min(inside - beside, max(longest, buttons - beside))
            if beside and width < min(longest, _WIDTHS[0]):
                continue
            text_height = height_of(canvas, texts, width)
            height = max(text_height + below, _BUTTON_HEIGHT if buttons else 0) + 2 * _PADDING[1]
            bubble = room.cut_right(width + beside + 2 * _PADDING[0])[0].cut_bottom(height)[0]
            top = bubble.y + (height - below - text_height) / 2
            squeezed = max(0, 1 - (width + beside) / buttons) if buttons else 0
            yield Fit(bubble, texts, Box(bubble.x + _PADDING[0], top, width, text_height), squeezed)

    def _awkwardness(self, fit: Fit) -> float:
        """Least for a bubble that is near the coach, and neither a tower nor a ribbon."""
        row, bubble = self.layout.words, fit.bubble
        lowest = row.bottom - _AIR if self.needs_air and not self._actions else row.bottom
        away = row.right - bubble.right + abs(lowest - bubble.bottom)
        return 2 * away + bubble.h + bubble.w / 2 + 1000 * fit.squeezed

    def _versions(self, *, is_last_try: bool) -> Iterator[Texts]:
        """The type shrinks a little, the detail is dropped, the type shrinks more, and the remark goes."""
        prompt = self.prompt
        brief = replace(prompt, detail="") if prompt.advice or prompt.note else prompt
        least = _SMALLEST / self.page.canvas.text_growth
        yield _texts(prompt, 1)
        yield _texts(prompt, (1 + least) / 2)
        for scale in (1, (2 + least) / 3, (1 + 2 * least) / 3, least):
            yield _texts(brief, scale)
        if is_last_try:
            yield _texts(replace(brief, remark="", title="" if brief.note else brief.title), least)
        if is_last_try and prompt.keypad and prompt.keypad.is_open:
            yield _texts(brief, least)[:1]  # a tall tray leaves room only for the verdict

    def _draw_tail(self, bubble: Box) -> None:
        """It reaches for the coach's face, unless it would seem to point at a button on the way."""
        face = self.layout.coach.centre
        x, y = min(face[0] - 8, bubble.right - 30), bubble.bottom - 1
        if any(map(Box(x - 16, y, _TAIL + 10, _TAIL).meets, self.buttons)):
            return
        length = _TAIL if x > self.layout.coach.x else min(_TAIL, self.layout.hand_top - y + _MARGIN)
        angle = min(math.atan2(face[0] - x, face[1] - y), math.pi / 4)
        tip = x + length * math.sin(angle), y + length * math.cos(angle)
        self.page.canvas.line([(x - 16, y), (x + 10, y), tip], theme.PAPER, 0)

    def _point(self, bubble: Box, card: Point) -> None:
        """An arrow on the card, and a line of dots from the bubble to it if the way is free."""
        canvas, (x, top) = self.page.canvas, card
        if bubble.x <= x <= bubble.right and top - bubble.bottom < 3 * _AIR:
            return  # the card is raised right under the words
        y = top - 20
        way = Box(x - 8, y - 2, max(16, bubble.x - x), 18)
        if x < self.layout.words.x or any(map(way.meets, self.buttons)):
            return
        canvas.line([(x - 8, top - 15), (x + 8, top - 15), (x, top - 4)], theme.BRIGHT_GOLD, 0)
        if bubble.bottom > y - _AIR:
            for step in range(math.floor((bubble.x - x) / _DOT)):
                canvas.fill(Box.around((x + step * _DOT, y), 4, 4), theme.BRIGHT_GOLD, 2)


def evened(canvas: Canvas, texts: Texts, width: float) -> float:
    """A narrower width that takes no more lines, and so leaves no word alone on the last."""
    height = height_of(canvas, texts, width)
    while width > 200 and height_of(canvas, texts, width - 16) == height:
        width -= 16
    return width


def height_of(canvas: Canvas, texts: Texts, width: float) -> float:
    return sum(canvas.text_height(text, style, width) for text, style in texts)


def _longest_line(canvas: Canvas, texts: Texts) -> float:
    widths = (canvas.text_width(line, style) + 4 for text, style in texts for line in text.split("\n"))
    return max(widths, default=0)


def _texts(prompt: Prompt, scale: float) -> Texts:
    """The prompt's paragraphs from top to bottom. Advice of several lines has its first one in bold."""
    verdict, _break, reason = shown(prompt.advice).partition("\n")
    texts = [
        (verdict, ink.STRONG if reason else ink.BODY),
        (reason, ink.BODY),
        (prompt.title, ink.STRONG),
        (shown(prompt.note), ink.BODY),
        (shown(prompt.remark), ink.SMALL),
        (prompt.alert, ink.STRONG.inked(theme.LOSS)),
        (shown(prompt.detail), ink.SMALL),
    ]
    return [(text, style.scaled(scale)) for text, style in texts if text]
