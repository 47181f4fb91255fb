"""The words above the hand: the table's one line, or the coach's bubble. Both grow upward from it."""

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
_ROW = 34
_LONE = 120
_FACE = 50
_BESIDE_THE_FACE = _FACE + 12
_BUTTON = theme.STRONG._replace(size=14)


@dataclass(frozen=True)
class PromptPanel:
    page: Page
    layout: Layout
    room: Box  # all that is free between the cards in the middle and the hand
    spared: Sequence[Box]  # the fans and the trick's ring, which show nothing but should stay whole
    with_face: bool  # not while the coach sits at the table as an opponent
    about: Point | None = None  # the card that is being spoken of

    def draw(self, prompt: Prompt) -> None:
        page, layout, room = self.page, self.layout, self.room
        buttons = [action for row in prompt.rows for action in row]
        advised = bool(prompt.advice or prompt.note or prompt.remark or buttons)
        places = [layout.aside(action.id) for action in prompt.aside]
        for action, place in zip(prompt.aside, places, strict=True):
            at_the_side = not place.meets(layout.words)
            (tool_button if at_the_side and not action.primary else _draw_button)(page, place, action)
        if lone := len(buttons) == 1 and layout.aside("") not in places:  # it stays, whatever is said
            place = layout.aside("")
            width = max(_LONE, natural_width(page.canvas, buttons[0], place.h, _BUTTON))
            _draw_button(page, place._replace(w=min(place.w, width)), buttons.pop())
        answers = min((place.y - 10 for place in places if place.meets(room)), default=room.bottom)
        room = room._replace(h=answers - room.y)  # a question stands above its answers
        if prompt.keypad:
            prompt.keypad.draw(page, room)
            room = room.cut_bottom(prompt.keypad.height, GAP)[1]
        if advised:
            box = self._draw_bubble(room, prompt, buttons, full_width=lone)
        elif prompt.alert or prompt.title or prompt.detail:
            box = draw_line(
                page.canvas,
                room,
                prompt.alert or prompt.title,
                shown(prompt.detail),
                alert=bool(prompt.alert),
            )
        else:
            return
        page.claim("words", box)

    def _draw_bubble(self, room: Box, prompt: Prompt, buttons: Sequence[Action], *, full_width: bool) -> Box:
        """At its full width it reaches a button that lies beside it."""
        canvas = self.page.canvas
        row = sum(natural_width(canvas, action, _ROW, _BUTTON) + GAP for action in buttons)
        for texts, with_face, most in self._ever_shorter(prompt, room):
            beside = _BESIDE_THE_FACE * with_face
            widest = room.w - beside - 2 * _PADDING[0]
            longest = max(
                [
                    row,
                    *(
                        canvas.text_width(line, style) + 4
                        for text, style in texts
                        for line in text.split("\n")
                    ),
                ]
            )
            width = widest if full_width else min(widest, longest)
            words = _height(canvas, texts, width)
            height = max(40, words + 2 * _PADDING[1] + (_ROW + 6) * bool(buttons))
            if height <= most:
                break
        width = width if full_width else min(width, max(row, _evened(canvas, texts, width)))
        whole = Box.around(room.centre, width + beside + 2 * _PADDING[0], room.h).cut_bottom(height)[0]
        if whole.x - beside / 2 >= room.x:  # it is the words that belong in the middle
            whole = whole.moved(-beside / 2, 0)
        bubble = whole.cut_left(beside)[1]
        slip(canvas, bubble, 16 if with_face else 6)
        if with_face:
            face = Box(whole.x, min(whole.centre[1] - _FACE / 2, whole.bottom - _FACE), _FACE, _FACE)
            canvas.shadow(face, _FACE / 2)
            canvas.portrait(COACH, "happy", face.centre, _FACE, theme.PAPER)
            draw_tail(canvas, bubble, face.centre, 11)
        if self.about and not prompt.keypad and bubble.inset(20, 0).holds((self.about[0], bubble.y)):
            draw_tail(canvas, bubble, self.about, 4)
        rest = Box.around(bubble.centre, width, words + (_ROW + 6) * bool(buttons))
        prose = words > 1.5 * canvas.line_height(ink.BODY)
        for text, style in texts:
            rest = canvas.paragraph(text, rest, style, "left" if prose else "centre")
        if buttons:
            button_row(self.page, rest.cut_bottom(_ROW)[0], buttons, "centre", _BUTTON)
        return whole

    def _ever_shorter(self, prompt: Prompt, room: Box) -> Iterator[tuple[Texts, bool, float]]:
        """Where room is short the detail goes first, then some size, the face, and last the remark.

        Each comes with the height that it may take. Only to keep the face does it reach what is to be spared.
        """
        brief = replace(prompt, detail="") if prompt.advice or prompt.note else prompt
        least = 0.68 if self.page.canvas.appearance.large_text else 0.87
        spared = (box.bottom + 5 for box in self.spared if box.meets(room))
        for most in (room.bottom - max(spared, default=room.y), room.h):
            yield _texts(prompt, 1), self.with_face, most
            for scale in (1, (1 + least) / 2, least):
                yield _texts(brief, scale), self.with_face, most
        yield _texts(brief, least), False, room.h
        yield _texts(replace(brief, remark="", title="" if brief.note else brief.title), least), False, room.h


def _draw_button(page: Page, box: Box, action: Action) -> None:
    page.canvas.shadow(box, min(box.h / 2, 20))
    button(page, box, action, _BUTTON)


def draw_line(canvas: Canvas, room: Box, title: str, detail: str, *, alert: bool = False) -> Box:
    """At the foot of the room: on one line if both parts fit it. Returns where it lies."""
    for scale in (1, 0.85, 0.72) if canvas.appearance.large_text else (1,):
        strong = theme.Style(15 * scale, theme.BAD if alert else theme.CREAM, bold=True)
        texts = [
            (text, style) for text, style in ((title, strong), (detail, theme.Style(13 * scale))) if text
        ]
        widths = [canvas.text_width(text, style) + 2 for text, style in texts]
        widest, abreast = room.w - 40, sum(widths) + 14 * (len(texts) - 1)
        one_line = abreast <= widest and "\n" not in title + detail
        width = abreast if one_line else min(widest, max(widths))
        words = canvas.line_height(strong) if one_line else _height(canvas, texts, width)
        if words + 14 <= room.h:
            break
    width = width if one_line else _evened(canvas, texts, width)
    box = Box.around(room.centre, width + 40, room.h).cut_bottom(words + 14)[0]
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


def _height(canvas: Canvas, texts: Texts, width: float) -> float:
    return sum(canvas.text_height(text, style, width) for text, style in texts)


def _texts(prompt: Prompt, scale: float) -> Texts:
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
    return [(text, style._replace(size=style.size * scale)) for text, style in texts if text]
