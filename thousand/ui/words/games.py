"""One line about a kept game, for the lists, and the name of its rules."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from thousand.engine.rules import Rules
from thousand.storage.settings import SavedRules
from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.ui.words.dates import date_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names, rules_name


def table_name(rules: Rules, tables: Sequence[SavedRules]) -> str:
    """The name under which the person saved these rules, or else that of their preset."""
    return _saved_name(rules, tables) or preset_names()[rules.preset]


def rules_heading(rules: Rules, tables: Sequence[SavedRules]) -> str:
    name = _saved_name(rules, tables)
    return _("Rules: {name}").format(name=name) if name else rules_name(rules)


def game_facts(game: Unfinished, tables: Sequence[SavedRules]) -> str:
    match = game.heading
    facts = [_("Round {number}").format(number=game.round_number), table_name(match.game.rules, tables)]
    return " · ".join([*facts, _("opened record") if match.opened else _when(match.started)])


def summary_facts(summary: Summary, tables: Sequence[SavedRules]) -> str:
    levels = " + ".join(level_names()[level] for level in dict.fromkeys(summary.levels))
    kinds = {_("opened record"): summary.opened, _("short"): summary.short, _("assisted"): summary.assisted}
    facts = [_when(summary.started), table_name(summary.rules, tables), levels]
    return " · ".join([*facts, *(kind for kind, applies in kinds.items() if applies)])


def _saved_name(rules: Rules, tables: Sequence[SavedRules]) -> str | None:
    """A saved table serves for any number of players."""
    return next((name for name, saved in tables if replace(saved, players=rules.players) == rules), None)


def _when(time: str) -> str:
    return date_name(datetime.fromisoformat(time))
