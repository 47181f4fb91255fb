"""The album's page of statistics: ruled lines under a few headings."""

from collections.abc import Mapping

from thousand.storage.statistics import Career, Tally
from thousand.ui.paint import ink
from thousand.ui.widgets.containers import Column, Grid, Row
from thousand.ui.widgets.paper import rule
from thousand.ui.widgets.tree import LARGE_GAP, Heading, Label, Widget
from thousand.ui.widgets.wrappers import Panel, Sized, Spoken
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names, signed

_NARROWEST = 220


def figures_page(career: Career, *, whole: bool) -> Widget:
    parts = [
        Column(
            Heading(title, ink.HEADING),
            *(_line(name, figure) for name, figure in lines.items()),
            gap=0,
            at_top=True,
        )
        for title, lines in _entries(career, whole).items()
    ]
    return Grid(parts, narrowest=_NARROWEST, gap=2 * LARGE_GAP - 8)


def _line(name: str, figure: str) -> Widget:
    row = Row(Label(name, ink.BODY), Sized(Label(figure, ink.STRONG, "right")))
    return Spoken(Panel(row, (4, 5), rule), f"{name}: {figure}")


def _entries(career: Career, whole: bool) -> dict[str, dict[str, str]]:
    """The lines, under their headings."""

    def average(points: float | None) -> str:
        return "—" if points is None else signed(round(points))

    def shares(tallies: Mapping[str, Tally]) -> dict[str, str]:
        return {name: f"{tally.won} / {tally.played}" for name, tally in tallies.items() if tally.played}

    contracts = {
        f"{low}–{high}" if high else f"{low}+": made for (low, high), made in career.contracts.items()
    }
    tallied = {
        "barrels": _("Climbs on the barrel"),
        "falls": _("Falls from the barrel"),
        "bombs": _("Bombs"),
        "write-offs": _("Write-offs"),
        "bolts": _("Bolts"),
    }
    entries = {
        _("Your figures"): {
            _("Rounds played"): str(career.rounds),
            _("Average as declarer"): average(career.as_declarer),
            _("Average as defender"): average(career.as_defender),
            _("Streak (best)"): f"{career.streak} ({career.best_streak})",
        },
        _("Contracts made"): shares(contracts),
        _("Ups and downs"): {
            name: str(career.tallies[key]) if whole else "…" for key, name in tallied.items()
        },
        _("Won, by level"): shares({level_names()[level]: won for level, won in career.by_level.items()}),
        _("Won, by rules"): shares({preset_names()[preset]: won for preset, won in career.by_rules.items()}),
    }
    return {title: lines for title, lines in entries.items() if lines}
