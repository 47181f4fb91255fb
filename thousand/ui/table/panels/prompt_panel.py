"""Draws a prompt above the hand: as a plain line of text, or in the coach's speech bubble."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.table.cards.marks import draw_tail
from thousand.ui.table.layout import Layout
from thousand.ui.table.panels.toolbars import tool_button
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action, button, button_row, natural_width
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import slip
from thousand.ui.widgets.tree import GAP
from thousand.ui.words.wording import shown

Texts = list[tuple[str, theme.Style]]

COACH = "vera"
_PADDING = 14, 8
_ROW = 34  # the height of the buttons inside the bubble
_LONE = 120  # the least width of a single button, which goes beside the bubble
_FACE = 50  # the size of the coach's portrait
_BESIDE_THE_FACE = _FACE + 12
_BUTTON = theme.STRONG._replace(size=14)


@dataclass(frozen=True)
class PromptPanel:
    page: Page
    layout: Layout
    room: Box  # all that is free between the cards in the middle and the hand
    keep_clear: Sequence[Box]  # the opponents' fans and the trick's ring; covered only if there is no room
    with_face: bool  # not while the coach sits at the table as an opponent
    about: Point | None = None  # the card that the bubble points at

    def draw(self, prompt: Prompt) -> None:
        buttons = [action for row in prompt.rows for action in row]
        coach_speaks = bool(prompt.advice or prompt.note or prompt.remark or buttons)
        taken = self._draw_asides(prompt.aside)
        # A single button goes beside the bubble, so that it stays in one place whatever the coach says.
        beside = self.layout.aside("")
        has_lone_button = len(buttons) == 1 and beside not in taken
        if has_lone_button:
            self._draw_lone_button(beside, buttons.pop())
        # The words go above any buttons that lie in the middle of the table.
        room = self.room
        bottom = min((place.y - 10 for place in taken if place.meets(room)), default=room.bottom)
        room = room._replace(h=bottom - room.y)
        if prompt.keypad:
            prompt.keypad.draw(self.page, room)
            room = room.cut_bottom(prompt.keypad.height, GAP)[1]
        title = prompt.alert or prompt.title
        if coach_speaks:
            self.page.claim("words", self._draw_bubble(room, prompt, buttons, full_width=has_lone_button))
        elif title or prompt.detail:
            line = draw_line(self.page.canvas, room, title, shown(prompt.detail), alert=bool(prompt.alert))
            self.page.claim("words", line)

    def _draw_asides(self, actions: Sequence[Action]) -> list[Box]:
        """Draw the buttons that have fixed places on the table. Returns those places."""
        places = [self.layout.aside(action.id) for action in actions]
        for action, place in zip(actions, places, strict=True):
            if action.primary or place.meets(self.layout.words):
                _draw_button(self.page, place, action)
            else:
                tool_button(self.page, place, action)
        return places

    def _draw_lone_button(self, place: Box, action: Action) -> None:
        width = max(_LONE, natural_width(self.page.canvas, action, place.h, _BUTTON))
        _draw_button(self.page, place._replace(w=min(place.w, width)), action)

    def _draw_bubble(self, room: Box, prompt: Prompt, buttons: Sequence[Action], *, full_width: bool) -> Box:
        """Draw the first version of the words that fits. Returns the box round the bubble and the face."""
        canvas = self.page.canvas
        buttons_width = sum(natural_width(canvas, action, _ROW, _BUTTON) + GAP for action in buttons)
        buttons_height = _ROW + 6 if buttons else 0
        for texts, with_face, most_height in self._versions(prompt, room):
            face_width = _BESIDE_THE_FACE if with_face else 0
            width = room.w - face_width - 2 * _PADDING[0]
            if not full_width:
                width = min(width, max(buttons_width, _longest_line(canvas, texts)))
            text_height = _height(canvas, texts, width)
            height = max(40, text_height + 2 * _PADDING[1] + buttons_height)
            if height <= most_height:
                break
        if not full_width:
            width = min(width, max(buttons_width, _evened(canvas, texts, width)))
        whole = Box.around(room.centre, width + face_width + 2 * _PADDING[0], room.h).cut_bottom(height)[0]
        if whole.x - face_width / 2 >= room.x:  # centre the words alone, if there is room
            whole = whole.moved(-face_width / 2, 0)
        bubble = whole.cut_left(face_width)[1]
        slip(canvas, bubble, 16 if with_face else 6)
        if with_face:
            _draw_coach(canvas, whole, bubble)
        if self.about and not prompt.keypad and bubble.inset(20, 0).holds((self.about[0], bubble.y)):
            draw_tail(canvas, bubble, self.about, 4)
        rest = Box.around(bubble.centre, width, text_height + buttons_height)
        several_lines = text_height > 1.5 * canvas.line_height(ink.BODY)
        for text, style in texts:
            rest = canvas.paragraph(text, rest, style, "left" if several_lines else "centre")
        if buttons:
            button_row(self.page, rest.cut_bottom(_ROW)[0], buttons, "centre", _BUTTON)
        return whole

    def _versions(self, prompt: Prompt, room: Box) -> Iterator[tuple[Texts, bool, float]]:
        """Ever smaller versions of the bubble: its texts, whether it has the face, and its greatest height.

        First the detail is dropped, and then the type shrinks. Next the bubble may cover what it should
        keep clear of. After that the face is dropped, and last the remark.
        """
        brief = replace(prompt, detail="") if prompt.advice or prompt.note else prompt
        least = 0.68 if self.page.canvas.appearance.large_text else 0.87
        clear_from = max((box.bottom + 5 for box in self.keep_clear if box.meets(room)), default=room.y)
        for most_height in (room.bottom - clear_from, room.h):
            yield _texts(prompt, 1), self.with_face, most_height
            for scale in (1, (1 + least) / 2, least):
                yield _texts(brief, scale), self.with_face, most_height
        yield _texts(brief, least), False, room.h
        briefest = replace(brief, remark="", title="" if brief.note else brief.title)
        yield _texts(briefest, least), False, room.h


def _draw_coach(canvas: Canvas, whole: Box, bubble: Box) -> None:
    face = Box(whole.x, min(whole.centre[1] - _FACE / 2, whole.bottom - _FACE), _FACE, _FACE)
    canvas.shadow(face, _FACE / 2)
    canvas.portrait(COACH, "happy", face.centre, _FACE, theme.PAPER)
    draw_tail(canvas, bubble, face.centre, 11)


def _draw_button(page: Page, box: Box, action: Action) -> None:
    page.canvas.shadow(box, min(box.h / 2, 20))
    button(page, box, action, _BUTTON)


def draw_line(canvas: Canvas, room: Box, title: str, detail: str, *, alert: bool = False) -> Box:
    """Draw a title and its detail at the bottom of the room, side by side if they fit. Returns their box."""
    # Larger text gives back some of its size where the room is too low for it.
    for scale in (1, 0.85, 0.72) if canvas.appearance.large_text else (1,):
        strong = theme.STRONG.inked(theme.BAD if alert else theme.CREAM).scaled(scale)
        small = theme.SMALL.inked(theme.CREAM).scaled(scale)
        texts = [(text, style) for text, style in ((title, strong), (detail, small)) if text]
        widths = [canvas.text_width(text, style) + 2 for text, style in texts]
        widest = room.w - 40
        side_by_side = sum(widths) + 14 * (len(texts) - 1)
        one_line = side_by_side <= widest and "\n" not in title + detail
        width = side_by_side if one_line else min(widest, max(widths))
        text_height = canvas.line_height(strong) if one_line else _height(canvas, texts, width)
        if text_height + 14 <= room.h:
            break
    if not one_line:
        width = _evened(canvas, texts, width)
    box = Box.around(room.centre, width + 40, room.h).cut_bottom(text_height + 14)[0]
    canvas.tint(box, theme.SHADE, min(box.h / 2, 20), 185)
    rest = box.inset(20, 7)
    for (text, style), needed in zip(texts, widths, strict=True):
        if one_line:
            part, rest = rest.cut_left(needed, 14)
            canvas.label(text, part, style)
        else:
            rest = canvas.paragraph(text, rest, style, "centre")
    return box


def _evened(canvas: Canvas, texts: Texts, width: float) -> float:
    """A narrower width that takes no more lines, and so leaves no word alone on the last."""
    height = _height(canvas, texts, width)
    while width > 200 and _height(canvas, texts, width - 16) == height:
        width -= 16
    return width


def _longest_line(canvas: Canvas, texts: Texts) -> float:
    widths = (canvas.text_width(line, style) + 4 for text, style in texts for line in text.split("\n"))
    return max(widths, default=0)


def _height(canvas: Canvas, texts: Texts, width: float) -> float:
    return sum(canvas.text_height(text, style, width) for text, style in texts)


def _texts(prompt: Prompt, scale: float) -> Texts:
    """The prompt's paragraphs from top to bottom. Advice of several lines has its first one in bold."""
    verdict, _break, reason = shown(prompt.advice).partition("\n")
    texts = [
        (verdict, ink.STRONG if reason else ink.BODY),
        (reason, ink.BODY),
        (prompt.title, ink.STRONG),
        (shown(prompt.note), ink.BODY),
        (prompt.alert, ink.STRONG.inked(theme.LOSS)),
        (shown(prompt.remark), ink.SMALL),
        (shown(prompt.detail), ink.SMALL),
    ]
    return [(text, style.scaled(scale)) for text, style in texts if text]
