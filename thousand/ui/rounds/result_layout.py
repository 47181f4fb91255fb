"""Where the parts of a round's result lie on the cloth, clear of the people and their plates."""

from typing import NamedTuple

from thousand.ui.paint.box import Box
from thousand.ui.paint.staging import Staging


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


_ROOMY = ResultLayout(
    headline=Box(364, 262, 516, 54),
    pad=Box(412, 320, 420, 354),
    takings=Box(110, 320, 280, 102),
    dealer=Box(110, 500, 280, 166),
    news=Box(854, 320, 216, 224),
    other_button=Box(854, 556, 216, 42),
    main_button=Box(854, 608, 216, 58),
)
_COMPACT = ResultLayout(
    headline=Box(244, 214, 392, 46),
    pad=Box(250, 263, 380, 333),
    takings=Box(8, 218, 232, 158),
    dealer=Box(8, 442, 232, 150),
    news=Box(640, 218, 152, 250),
    other_button=Box(640, 478, 152, 48),
    main_button=Box(640, 534, 152, 58),
)
