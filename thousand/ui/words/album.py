"""The words of the album."""

from collections.abc import Sequence

from thousand.album.feats import Feat
from thousand.ui.words.language import _

_MOST_NEWS = 2


def feats_text(count: int, most: int) -> str:
    return _("Feats: {count} of {most}").format(count=count, most=most)


def new_feats(feats: Sequence[Feat]) -> list[str]:
    """One line for them all, or none."""
    names = " · ".join(_(feat.name) for feat in feats)
    return [_("New in the album: {names}").format(names=names)] if feats else []


def good_news(feats: Sequence[Feat], new_bests: Sequence[str]) -> list[str]:
    """As many lines as a result has room for. The feats go before the personal bests."""
    return [*new_feats(feats), *new_bests][:_MOST_NEWS]
