"""The words for the person's personal bests."""

from thousand.storage.bests import Best, Bests
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import signed

_MOST_ANNOUNCED = 2


def best_names() -> dict[Best, str]:
    """The rarest first."""
    return {
        "quickest": _("Quickest win"),
        "quickest_short": _("Quickest short win"),
        "comeback": _("Biggest comeback"),
        "contract": _("Highest contract"),
        "round": _("Best round"),
        "run": _("Contracts made in a row"),
    }


def best_figure(best: Best, figure: int) -> str:
    if best in ("quickest", "quickest_short"):
        return ngettext("{count} round", "{count} rounds", figure).format(count=figure)
    return signed(figure) if best == "round" else str(figure)


def new_bests(beaten: Bests) -> list[str]:
    """A line for each new best. A best round is left out if it only repeats the highest contract."""
    line = _("New record! {name}: {figure}")
    return [
        line.format(name=name, figure=best_figure(best, beaten[best]))
        for best, name in best_names().items()
        if best in beaten and not (best == "round" and beaten[best] == beaten.get("contract"))
    ][:_MOST_ANNOUNCED]
