"""Where the parts of a round's result lie on the cloth, clear of the people and their plates."""

from typing import NamedTuple

from thousand.ui.paint.box import Box
from thousand.ui.paint.staging import Staging
from thousand.ui.table.layout import TOOL, measures


class ResultLayout(NamedTuple):
    headline: Box
    pad: Box
    takings: Box  # above the person's plate, for what the declarer took
    dealer: Box  # below it, for what the dealer of four scores
    news: Box  # new records, or how the real game went
    other_button: Box
    main_button: Box

    @classmethod
    def of(cls, staging: Staging) -> "ResultLayout":
        layout = _COMPACT if staging.is_compact else _ROOMY
        return cls(*(box.moved(staging.stage.x, staging.stage.y) for box in layout))


def menu_button(staging: Staging) -> Box:
    """In the window's corner, where the table has it."""
    margin = (measures.COMPACT if staging.is_compact else measures.ROOMY).margin
    return Box(margin, margin, TOOL, TOOL)


_ROOMY = ResultLayout(
    headline=Box(313, 267, 465, 54),
    pad=Box(350, 324, 391, 352),
    takings=Box(68, 324, 268, 92),
    dealer=Box(68, 498, 268, 170),
    news=Box(759, 324, 240, 222),
    other_button=Box(759, 558, 240, 42),
    main_button=Box(759, 610, 240, 58),
)
_COMPACT = ResultLayout(
    headline=Box(248, 214, 384, 46),
    pad=Box(250, 263, 380, 333),
    takings=Box(8, 218, 232, 150),
    dealer=Box(8, 442, 232, 150),
    news=Box(640, 218, 152, 250),
    other_button=Box(640, 478, 152, 48),
    main_button=Box(640, 534, 152, 58),
)
