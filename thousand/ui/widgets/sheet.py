"""The colour of a change on the table."""

from thousand.ui.paint import theme


def change_colour(change: int) -> theme.Colour:
    return theme.GOOD if change > 0 else theme.BAD if change < 0 else theme.MUTED
