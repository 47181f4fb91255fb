"""The words for the person's personal bests."""

from thousand.storage.bests import Bests, Feat
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import signed

_MOST_ANNOUNCED = 2


def feat_names() -> dict[Feat, str]:
    """The rarest first."""
    return {
        "quickest": _("Quickest win"),
        "quickest_short": _("Quickest short win"),
        "comeback": _("Biggest comeback"),
        "contract": _("Highest contract"),
        "round": _("Best round"),
        "run": _("Contracts made in a row"),
    }


def feat_figure(feat: Feat, figure: int) -> str:
    if feat in ("quickest", "quickest_short"):
        return ngettext("{count} round", "{count} rounds", figure).format(count=figure)
    return signed(figure) if feat == "round" else str(figure)


def new_bests(beaten: Bests) -> list[str]:
    """A line for each new best. A best round is left out if it only repeats the highest contract."""
    line = _("New record! {name}: {figure}")
    return [
        line.format(name=name, figure=feat_figure(feat, beaten[feat]))
        for feat, name in feat_names().items()
        if feat in beaten and not (feat == "round" and beaten[feat] == beaten.get("contract"))
    ][:_MOST_ANNOUNCED]
