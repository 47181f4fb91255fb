"""The album's page of records: the games won, the latest of them as cards, and a medal for each best."""

from functools import partial

from thousand.storage.bests import FROM_A_REPLAY, Best, Bests
from thousand.storage.statistics import Career
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.deck import ASPECT
from thousand.ui.widgets.containers import Column, Row
from thousand.ui.widgets.tree import LARGE_GAP, Drawing, Heading, Picture, Text, Widget
from thousand.ui.widgets.wrappers import Spoken, on_felt
from thousand.ui.words.bests import best_figure, best_names
from thousand.ui.words.language import _

LATEST_GAMES = 12
_MEDAL = 104
_RIBBON = 50


def records_page(career: Career, *, whole: bool) -> Widget:
    name = _("Games won")
    won = f"{name}: {career.games.won} / {career.games.played}"
    return Column(
        Heading(won, ink.TITLE),
        on_felt(Drawing(84, partial(_draw_games, career))),
        Row(*(_medal(best, name, career.bests, whole) for best, name in _names(career.bests).items())),
        gap=LARGE_GAP,
    )


def _draw_games(career: Career, canvas: Canvas, box: Box) -> None:
    """A win lies face up with a crown, and a loss face down."""
    latest = career.chart[-LATEST_GAMES:]
    for index, cell in enumerate(box.columns(LATEST_GAMES, 6)):
        width = min(cell.w, cell.h / ASPECT)
        card = Box.around(cell.centre, width, width * ASPECT)
        if index >= len(latest):
            canvas.tint(card, theme.SHADE, 3, 50)
        elif latest[index].won:
            canvas.fill(card, theme.LEAF, 3)
            canvas.emblem("crown", card.centre, width * 0.82)
        else:
            canvas.card(None, card.centre, width)


def _names(bests: Bests) -> dict[Best, str]:
    """There is one medal for the quickest win: a full game's, unless only short games have been won."""
    names = best_names()
    only_short_wins = "quickest_short" in bests and "quickest" not in bests
    del names["quickest" if only_short_wins else "quickest_short"]
    for best in names.keys() & bests.keys() & {"quickest", "quickest_short"}:
        names[best] += f": {best_figure(best, bests[best])}"  # a medal has no room for "rounds"
    return names


def _medal(best: Best, name: str, bests: Bests, whole: bool) -> Widget:
    figure = str(bests[best]) if best in bests else ""
    shown = figure if whole or best not in FROM_A_REPLAY else "…"
    picture = Picture((_MEDAL, _MEDAL + _RIBBON), partial(_draw_medal, shown, best in bests))
    caption = Text(name, ink.NOTE if best in bests else ink.NOTE.inked(theme.FADED_INK), "centre")
    spoken = name if shown in name else f"{name}: {shown}"
    return Spoken(Column(picture, caption, at_top=True), spoken if shown.isdecimal() else "")


def _draw_medal(figure: str, won: bool, canvas: Canvas, box: Box) -> None:
    """Until it is won, the page has only an empty place for it."""
    disc = box.cut_bottom(_MEDAL)[0]
    x, y = disc.centre
    if won:
        for side, colour in ((-1, theme.LIT_CRIMSON), (1, theme.CRIMSON)):
            band = ((12, box.y), (42, box.y), (12, y - _MEDAL / 3), (-18, y - _MEDAL / 3))
            canvas.line([(x + side * out, down) for out, down in band], colour, 0)
        for inset, colour in ((0, theme.SEAT_INKS[0]), (1.5, theme.GOLD), (11, theme.BRIGHT_GOLD)):
            canvas.fill(disc.inset(inset), colour, _MEDAL)
    else:
        canvas.fill(disc, theme.TINT, _MEDAL)
    canvas.label(figure, disc.inset(9, 0), ink.TITLE._replace(size=34, colour=theme.INK), "centre")
