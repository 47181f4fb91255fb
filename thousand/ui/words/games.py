"""One line about a kept game, for the lists."""

from datetime import datetime

from thousand.storage.summary import Summary
from thousand.storage.unfinished import Unfinished
from thousand.ui.words.dates import date_name
from thousand.ui.words.language import _
from thousand.ui.words.names import level_names, preset_names


def game_facts(game: Unfinished) -> str:
    match = game.heading
    facts = [_("Round {number}").format(number=game.round_number), preset_names()[match.game.rules.preset]]
    return " · ".join([*facts, _("opened record") if match.opened else _when(match.started)])


def summary_facts(summary: Summary) -> str:
    levels = " + ".join(level_names()[level] for level in dict.fromkeys(summary.levels))
    kinds = {_("opened record"): summary.opened, _("short"): summary.short, _("assisted"): summary.assisted}
    facts = [_when(summary.started), preset_names()[summary.preset], levels]
    return " · ".join([*facts, *(kind for kind, applies in kinds.items() if applies)])


def _when(time: str) -> str:
    return date_name(datetime.fromisoformat(time))
