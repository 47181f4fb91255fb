"""The head of the table: the round's plaque, and the contract with its trump. Also the card of values."""

from thousand.engine.board import Phase
from thousand.engine.cards import Rank
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.engine.outlook import contract_outcome
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.room import RIM
from thousand.ui.table.layout import Layout
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, rank_name
from thousand.ui.words.moments import with_doubling

_BRASS = (58, 38, 24)


def draw_plaque(canvas: Canvas, layout: Layout, view: View, caption: str) -> None:
    text = with_doubling(caption, view)
    width = min(canvas.text_width(text, theme.TAG) + 26, layout.words.w)
    plaque = Box.around(
        (layout.centre[0], layout.table.y + RIM / 2 - 2), width, canvas.line_height(theme.TAG) + 3
    )
    ground, ink = (theme.GOLD, theme.INK) if view.doubling else (_BRASS, theme.CREAM)
    canvas.fill(plaque, ground, 6)
    canvas.label(text, plaque.inset(8, 0), theme.TAG.inked(ink), "centre")


def draw_status(canvas: Canvas, box: Box, view: View, players: Players) -> None:
    if view.declarer is None:
        return
    outcome = contract_outcome(view)
    canvas.fill(box, theme.INLAY, box.h / 2)
    if view.doubled:
        canvas.outline(box, theme.GOLD, box.h / 2, 1.5)
    sign, rest = box.cut_left(box.h if view.trump is not None else 84, 10)
    if view.trump is None:
        canvas.fill(Box(sign.right, sign.y + 9, 1, sign.h - 18), theme.EDGE)
        canvas.caption(_("No trump"), sign.inset(5, 3).cut_left(6)[1], theme.Style(12, theme.MUTED))
    else:
        canvas.fill(sign.inset(-3), theme.GOLD, box.h)
        canvas.fill(sign.inset(-0.5), theme.CREAM, box.h)
        canvas.sign(view.trump, sign.centre, sign.h * 0.66)
    bar, line = rest.cut_right(20)[1].cut_bottom(box.h * 0.34)
    line, bar = line.moved(0, 2), bar._replace(y=bar.y + 2, h=6)
    colour = {None: theme.GOLD, True: theme.GOOD, False: theme.BAD}[outcome]
    count = view.count(view.declarer)
    if view.phase in (Phase.GIVING, Phase.NAMING) and view.rules.raise_after_talon:
        sentences = _("Your bid: {amount}"), _("{name}'s bid: {amount}")
    else:
        sentences = _("You play for {amount}"), _("{name} plays for {amount}")
    sentence = players.either(view.declarer, *sentences, amount=view.contract)
    if not (view.phase is Phase.PLAY or view.tricks):  # there is nothing to count
        canvas.label(sentence, rest.cut_right(20)[1], theme.HEADING.inked(theme.CREAM), "centre")
        return
    figure = {None: str(count), True: f"✓ {count}", False: _("Missed")}[outcome]
    style = theme.STRONG.inked(colour)
    right, left = line.cut_right(min(canvas.text_width(figure, style), line.w * 0.32), 6)
    canvas.label(sentence, left, theme.STRONG)
    canvas.label(figure, right, style, "right")
    canvas.fill(bar, theme.RAISED, 3)
    canvas.fill(bar._replace(w=bar.w * min(1, count / view.contract)), colour, 3)


def draw_values(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, theme.INLAY, 12)
    cards, ranks, points, marriages, signs, worth = box.inset(6, 3).rows(6, 1)
    heading, gold = theme.Style(11, theme.MUTED), theme.TAG.inked(theme.BRIGHT_GOLD)
    canvas.label(_("Card points"), cards, heading, "centre")
    for rank in reversed(Rank):
        width = cards.w * (0.22 if rank.points > 9 else 0.14)  # two figures need more room than one
        (name, ranks), (value, points) = ranks.cut_left(width), points.cut_left(width)
        canvas.fill(name._replace(h=2 * name.h).inset(1.5, 0), theme.WELL, 4)
        canvas.label(rank_name(rank), name.inset(2, 0), theme.TAG, "centre")
        canvas.label(str(rank.points), value.inset(2, 0), gold, "centre")
    canvas.label(_("Marriages"), marriages, heading, "centre")
    for marriage, sign, value in zip(SUIT_MARRIAGES, signs.columns(4), worth.columns(4), strict=True):
        canvas.label(marriage.cards[0].suit.symbol, sign, theme.TAG, "centre")
        canvas.label(str(marriage.points), value.moved(0, 1), gold, "centre")
