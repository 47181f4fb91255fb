"""A stop's ticket and its stars, in words."""

from thousand.engine import Game
from thousand.engine.rules import HOUSE_RULES, Rules
from thousand.journey.attempt import Attempt
from thousand.journey.goals import Ahead, Do, Gain, Goal, Never, Win
from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.players import SOMEONE, Player, seated
from thousand.ui.words.cast import player_name
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import number, table_size
from thousand.ui.words.switches import switch_text, value_name

MINUTES_A_ROUND = 1.7


def stop_number(stop: Stop) -> str:
    return _("Stop {number} of {count}").format(number=STOPS.index(stop) + 1, count=len(STOPS))


def stop_length_text(stop: Stop) -> str:
    rounds, minutes = len(stop.rounds), round(len(stop.rounds) * MINUTES_A_ROUND)
    return " · ".join(
        (
            ngettext("{count} round", "{count} rounds", rounds).format(count=rounds),
            ngettext("about {count} minute", "about {count} minutes", minutes).format(count=minutes),
        )
    )


def start_text(stop: Stop) -> str:
    names = map(player_name, seated(SOMEONE, stop.hosts))
    totals = (f"{name}\u00a0{number(total)}" for name, total in zip(names, stop.totals, strict=True))
    return _("At the start: {totals}").format(totals=", ".join(totals))


def stars_text(count: int, most: int) -> str:
    return _("Stars: {count} of {most}").format(count=count, most=most)


def outcome_lines(attempt: Attempt, person: Player) -> list[str]:
    """Who scored what at a stop, and the stars."""
    names = map(player_name, seated(person, attempt.stop.hosts))
    totals = ", ".join(
        f"{name} {number(total)}" for name, total in zip(names, attempt.game.totals, strict=True)
    )
    return [totals, stars_text(len(attempt.stars), len(attempt.stop.stars))]


def rules_text(rules: Rules) -> str:
    """The word "Classic", followed by each rule that differs from it."""
    return " + ".join([_("Classic"), *(_difference(name, rules) for name in rules.differences(Rules()))])


def _difference(switch: str, rules: Rules) -> str:
    value = getattr(rules, switch)
    if switch not in HOUSE_RULES:
        return table_size(value)
    return switch_text(switch).name if value is True else value_name(switch, value)


def goal_text(goal: Goal) -> str:
    match goal:
        case Ahead(1):
            return _("Finish ahead")
        case Ahead(margin):
            return _("Finish {points} ahead").format(points=margin)
        case Win():
            return _("Reach 1000 first")
        case Gain(points):
            return _("Gain {points} points").format(points=points)
        case Never(deed):
            return {"miss": _("Miss no contract"), "bolt": _("Take no bolt")}[deed]
        case Do(deed, times):
            texts = {
                "marriage": ngettext("Declare {count} marriage", "Declare {count} marriages", times),
                "contract": ngettext("Make {count} contract", "Make {count} contracts", times),
                "auction": ngettext(
                    "Make {count} contract above 100", "Make {count} contracts above 100", times
                ),
                "raise": ngettext(
                    "Raise and make {count} contract", "Raise and make {count} contracts", times
                ),
                "beat": ngettext("Defeat {count} contract", "Defeat {count} contracts", times),
                "last trick": ngettext(
                    "Take the last trick in {count} round", "Take the last trick in {count} rounds", times
                ),
            }
            return texts[deed].format(count=times)


def progress_text(goal: Goal, game: Game) -> str:
    """The progress towards a goal, if that can be given as a number."""
    done, needed = goal.progress(game)
    match goal:
        case Ahead() if done:
            return (_("{points} ahead") if done > 0 else _("{points} behind")).format(points=abs(done))
        case Do() | Gain():
            return f"{number(min(done, needed))}/{needed}"
    return ""


def goal_progress(goal: Goal, game: Game) -> str:
    if figure := progress_text(goal, game):
        return _("{goal} ({progress})").format(goal=goal_text(goal), progress=figure)
    return goal_text(goal)
