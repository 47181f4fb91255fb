"""A career as things on three shelves: the cup, the latest games as cards, and a medal for each best."""

from thousand.storage.bests import FROM_A_REPLAY, Bests
from thousand.storage.statistics import Career
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box, Point
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.widgets.paper import baize
from thousand.ui.widgets.reading import read_as
from thousand.ui.words.bests import feat_figure, feat_names
from thousand.ui.words.language import _

FORM_GAMES = 10  # the latest, which lie as cards beside the cup
_MEDAL = 58
_ON_THE_FIRST_SHELF = 3  # of the medals
_CAPTION = theme.SMALL.inked(theme.CREAM)
_FIGURE = ink.LARGE_FIGURE.inked(theme.BRIGHT_GOLD)


def draw_showcase(canvas: Canvas, box: Box, career: Career | None, *, whole: bool, note: str = "") -> None:
    """With no career, the note stands by a cup that is still to be won."""
    top, *shelves = baize(canvas, box).rows(3)
    for shelf in (top, shelves[0]):
        canvas.fill(
            shelf.cut_bottom(0)[0]._replace(h=7), theme.shaded(theme.FELTS[canvas.appearance.felt], 0.7)
        )
        canvas.fill(shelf.cut_bottom(5)[0].moved(0, 2), theme.WOOD)
    cup, words = top.inset(14, 3).cut_left(min(top.h - 16, 104), 10)
    canvas.emblem("trophy", (cup.centre[0], cup.bottom - cup.w * 0.44), cup.w)
    if career:
        _draw_games(canvas, words.inset(0, 6), career)
    else:
        canvas.caption(note, words, theme.BODY)
    _draw_medals(canvas, shelves, career.bests if career else {}, whole)


def _draw_games(canvas: Canvas, box: Box, career: Career) -> None:
    cards, line = box.cut_bottom(box.h * 0.42, 4)
    won, figure = _("Games won"), f"{career.games.won} / {career.games.played}"
    large, caption = line.cut_left(min(line.w * 0.56, canvas.text_width(figure, _FIGURE)), 12)
    with read_as(canvas, f"{won}: {figure}"):
        canvas.label(figure, large, _FIGURE, may_cut=True)
        canvas.caption(won, caption.moved(0, 4), theme.STRONG, "left")
    latest = career.chart[-FORM_GAMES:]
    for index, cell in enumerate(cards.columns(FORM_GAMES, 3)):
        width = min(cell.w, cell.h / ASPECT)
        card = Box.around(cell.centre, width, width * ASPECT)
        if index >= len(latest):
            canvas.tint(card, theme.SHADE, 3, 50)
        elif latest[index].won:
            canvas.fill(card, theme.LEAF, 3)
            canvas.emblem("crown", card.centre, width * 0.82)
        else:
            canvas.card(None, card.centre, width)


def _draw_medals(canvas: Canvas, shelves: list[Box], bests: Bests, whole: bool) -> None:
    names = feat_names()
    # There is one medal for the quickest win: a full game's, unless only short games have been won.
    only_short_wins = "quickest_short" in bests and "quickest" not in bests
    del names["quickest" if only_short_wins else "quickest_short"]
    for feat in names.keys() & bests.keys() & {"quickest", "quickest_short"}:
        names[feat] += f": {feat_figure(feat, bests[feat])}"  # a medal has no room for "rounds"
    upper, lower = (shelf.inset(6, 2) for shelf in shelves)
    cells = [*lower.inset(lower.w * 0.04, 0).columns(len(names) - _ON_THE_FIRST_SHELF, 6)]
    cells += upper.columns(_ON_THE_FIRST_SHELF, 6)
    for (feat, name), cell in zip(names.items(), cells, strict=True):
        caption, above = cell.cut_bottom(40, 2)
        centre = above.centre[0], above.bottom - _MEDAL / 2
        _draw_medal(canvas, centre, above.y, won=feat in bests)
        figure = str(bests[feat]) if feat in bests else ""
        shown = figure if whole or feat not in FROM_A_REPLAY else "…"
        spoken = name if shown in name else f"{name}: {shown}"
        with read_as(canvas, spoken if shown.isdecimal() else ""):
            style = ink.HEADING.inked(theme.INK if feat in bests else theme.CREAM)
            canvas.label(shown, Box.around(centre, _MEDAL - 14, _MEDAL), style, "centre")
            canvas.caption(name, caption.cut_bottom(4)[1], _CAPTION)


def _draw_medal(canvas: Canvas, centre: Point, hook: float, *, won: bool) -> None:
    """It hangs from the shelf above. Until it is won, the felt has only a hollow for it."""
    (x, y), disc = centre, Box.around(centre, _MEDAL, _MEDAL)
    if not won:
        canvas.tint(disc, theme.SHADE, _MEDAL / 2, 70)
        return
    for side, colour in ((-1, theme.LIT_CRIMSON), (1, theme.CRIMSON)):
        band = ((8, hook), (26, hook), (6, y - _MEDAL / 3), (-12, y - _MEDAL / 3))
        canvas.line([(x + side * out, down) for out, down in band], colour, 0)
    canvas.shadow(disc, _MEDAL / 2)
    canvas.fill(disc, theme.RULE, _MEDAL)
    canvas.fill(disc.inset(2), theme.GOLD, _MEDAL)
    canvas.fill(disc.inset(6), theme.BRIGHT_GOLD, _MEDAL)
