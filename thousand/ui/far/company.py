"""Where people sit in the far view. Up to three leave the middle free, for the room and for their words."""

from collections.abc import Sequence

from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Figure, head_of
from thousand.ui.paint.staging import Staging

# By how many there are: their height as a share of the wall's, and their places across the stage.
_SEATS = {
    1: (0.9, (0.19,)),
    2: (0.9, (0.16, 0.84)),
    3: (0.78, (0.245, 0.85, 0.085)),
    8: (0.66, (0.43, 0.57, 0.31, 0.69, 0.19, 0.81, 0.07, 0.93)),
}
_SINKING = 3  # below the rim's far edge, which hides the cut at a figure's waist
_MARGIN = 10


def seated(staging: Staging, faces: Sequence[str]) -> list[Figure]:
    stage = staging.stage
    share, places = _SEATS[len(faces)]
    figures = []
    for face, across in zip(faces, places, strict=True):
        x = stage.x + stage.w * across
        seat = x, staging.rim_at(x) + _SINKING
        figures.append(Figure(face, seat, share * (staging.horizon - stage.y), 1 if across < 0.5 else -1))
    return figures


def between_heads(staging: Staging, figures: Sequence[Figure]) -> Box:
    """The wall that the figures leave free."""
    stage = staging.stage
    heads = [(head_of(figure.seat, figure.height), figure.facing) for figure in figures]
    left = max(head.right for head, facing in heads if facing > 0)
    right = min((head.x for head, facing in heads if facing < 0), default=stage.right - stage.w * 0.2)
    return Box(left, stage.y, right - left, staging.horizon - stage.y).inset(_MARGIN)


def cloth(staging: Staging) -> Box:
    """The part of the stage that lies before the figures."""
    return staging.stage.cut_top(staging.horizon - staging.stage.y + 16)[1].inset(14, 10)
