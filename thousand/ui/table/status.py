"""The panel at the head of the table (the contract and the trump), and the card of values."""

from thousand.engine.board import Phase
from thousand.engine.cards import Rank
from thousand.engine.marriages import SUIT_MARRIAGES
from thousand.engine.view import View
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.names import marriage_name, rank_name


def draw_status(canvas: Canvas, box: Box, view: View, players: Players, caption: str) -> None:
    canvas.panel(box)
    inner = box.inset(14, 6)
    if view.declarer is None:
        top, bottom = inner.rows(2)
        canvas.label(caption, top, theme.SMALL, "centre")
        highest = _("Auction: the highest bid is {amount}").format(amount=view.bid)
        canvas.label(highest if view.bid else _("Auction"), bottom, theme.STRONG, "centre")
        return
    trump, inner = inner.cut_right(88, 14)
    canvas.fill(Box(trump.x - 7, trump.y + 2, 1, trump.h - 4), theme.EDGE)
    if view.trump is None:
        canvas.label(_("No trump"), trump, theme.SMALL, "centre")
    else:
        symbol, word = trump.cut_right(30, 4)
        canvas.label(_("Trump"), word, theme.SMALL, "centre")
        canvas.label(view.trump.symbol, symbol, theme.Style(28), "centre")
    line, bar = inner.cut_top(27)
    count = view.count(view.declarer)
    progress = (
        _("Contract {contract}") if view.phase in (Phase.GIVING, Phase.NAMING) else _("{count} of {contract}")
    )
    progress = progress.format(count=count, contract=view.contract)
    figure, name = line.cut_right(canvas.text_width(progress, theme.HEADING), 8)
    canvas.label(players.name(view.declarer), name, theme.STRONG, may_cut=True)
    canvas.label(progress, figure, theme.HEADING.inked(theme.GOOD if count >= view.contract else theme.GOLD))
    bar = bar.cut_top(6)[0].moved(0, 2)
    canvas.fill(bar, theme.RAISED, 3)
    done = bar._replace(w=bar.w * min(1, count / view.contract))
    canvas.fill(done, theme.GOOD if count >= view.contract else theme.GOLD, 3)


def draw_values(canvas: Canvas, room: Box) -> None:
    box = room.cut_bottom(88)[0]
    canvas.panel(box)
    ranks, points, marriages = box.inset(8, 7).rows(3)
    for rank, name, value in zip(reversed(Rank), ranks.columns(6), points.columns(6), strict=True):
        canvas.label(rank_name(rank), name, theme.STRONG, "centre")
        canvas.label(str(rank.points), value.moved(0, -3), theme.SMALL.inked(theme.GOLD), "centre")
    canvas.fill(marriages._replace(h=1), theme.EDGE)
    canvas.label("  ".join(map(marriage_name, SUIT_MARRIAGES)), marriages.moved(0, 2), theme.TAG, "centre")
