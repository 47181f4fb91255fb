"""The tools at the edges of the window, and the name of what is being played."""

from collections.abc import Sequence

from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.table.cards.marks import capped_style, draw_plaque
from thousand.ui.table.layout import TOOL, Layout
from thousand.ui.table.layout.play import GAP
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page

_STYLE = theme.SMALL_STRONG
_SIGN = theme.Style(19, theme.GOLD, bold=True)
_ICON = 17  # the size of the icon beside a tool's label
_VEIL = 150  # how dark the ground is under words that lie on the room or the cloth, out of 255


def tool_button(page: Page, box: Box, action: Action) -> None:
    """A button on a dark plaque, showing an icon, a sign or a few words."""
    canvas = page.canvas
    enabled = action.run is not None
    hovered = enabled and page.controls.hovered == action.id
    bright = hovered or (enabled and action.on)
    face = box.inset(1) if hovered and page.controls.pressed == action.id else box
    draw_plaque(canvas, face, theme.GOLD if bright else theme.BRASS, 1.5)
    if not enabled:
        ink = theme.BRASS
    elif action.primary:
        canvas.fill(face, theme.BRIGHT_GOLD if hovered else theme.GOLD, face.h / 2)
        ink = theme.INK
    else:
        ink = theme.BRIGHT_GOLD if bright else theme.CREAM
    if action.icon:
        canvas.icon(action.icon, face.centre, face.h * 0.52, ink)
    elif action.sign:
        canvas.label(action.sign, face.inset(8, 0), _SIGN, "centre")
    else:
        style = _STYLE.inked(ink if enabled else theme.MUTED)
        if canvas.text_width(action.shown, style) > 1.5 * face.w:  # too long for two lines of larger text
            style = style._replace(grows=False)
        canvas.caption(action.shown, face.inset(8, 1), style)
    page.offer(action.control(box))


def draw_top_bar(
    page: Page, layout: Layout, menu: Action, tools: Sequence[Action], caption: str, *, doubled: bool
) -> None:
    """The menu and the caption in the top left corner, and the tools in the top right.

    The figures sit between the corners, so whatever is wide goes in a second row.
    """
    button, _rest = layout.bar.cut_left(TOOL)
    tool_button(page, button, menu)
    _draw_caption(page, layout, button, caption, doubled=doubled)
    rest = layout.bar
    for tool in reversed([tool for tool in tools if tool.icon]):
        button, rest = rest.cut_right(TOOL, GAP)
        tool_button(page, button, tool)
    row = layout.bar if rest == layout.bar else layout.bar.moved(0, TOOL + GAP)
    for tool in (tool for tool in tools if not tool.icon):
        width = page.canvas.text_width(tool.shown, _SIGN if tool.sign else _STYLE) + 26
        tool_button(page, row.cut_right(min(width, layout.measures.tool[0]))[0], tool)
        row = row.moved(0, TOOL + GAP)


def _draw_caption(page: Page, layout: Layout, menu: Box, caption: str, *, doubled: bool) -> None:
    """Beside the menu's button if it is short, and otherwise below. A round that counts double is on gold."""
    canvas = page.canvas
    style = capped_style(canvas, 13, theme.INK if doubled else theme.CREAM)
    width = canvas.text_width(caption, style) + 2
    end = layout.caption_end
    if menu.right + width + 3 * GAP <= end and not layout.face_up:
        height = canvas.line_height(style)
        words = Box(menu.right + 2 * GAP, menu.centre[1] - height / 2, width, height)
    else:
        caption = caption.replace(" · ", "\n")
        width = max(canvas.text_width(line, style) for line in caption.split("\n")) + 2
        width = min(width, end - menu.x - 3 * GAP)
        words = Box(menu.x + GAP, menu.bottom + GAP + 3, width, canvas.text_height(caption, style, width))
    ground = words.inset(-GAP, -3)
    canvas.tint(ground, theme.GOLD if doubled else theme.SHADE, 9, 255 if doubled else _VEIL)
    canvas.paragraph(caption, words, style)
    page.claim("caption", ground)


def draw_corner(page: Page, layout: Layout, tools: Sequence[Action]) -> None:
    """The quiet, labelled tools in the bottom left corner. One with no icon is an ordinary button."""
    canvas = page.canvas
    for tool, box in zip(tools, layout.tools(len(tools)), strict=True):
        if not tool.icon:
            tool_button(page, box, tool)
            continue
        enabled = tool.run is not None
        hovered = enabled and page.controls.hovered == tool.id
        if hovered:
            canvas.tint(box, theme.SHADE, box.h / 2, _VEIL)
        ink = theme.CREAM if enabled else theme.MUTED
        style, words = capped_style(canvas, 13, ink)._replace(bold=False), box.inset(0, 1)
        icon, words = words.cut_left(box.h, GAP)
        is_on = enabled and tool.on
        canvas.tint(
            Box.around(icon.centre, box.h, box.h),
            theme.CREAM if is_on else theme.SHADE,
            box.h / 2,
            255 if is_on else _VEIL,
        )
        canvas.icon(tool.icon, icon.centre, _ICON, theme.INK if is_on else ink)
        canvas.caption(tool.label, words, style, "left")
        page.offer(tool.control(box, with_tip=False))
