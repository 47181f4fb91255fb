"""From a level's name to a bot."""

from collections.abc import Callable
from functools import partial
from random import Random

from thousand.bots.bot import Bot
from thousand.bots.config import Config
from thousand.bots.threads import use_one_thread
from thousand.engine.moves import Move
from thousand.engine.view import View

LEVELS = ("easy", "normal", "hard", "expert")


def move_for(level: str, style: str, view: View, seed: int) -> Move:
    """One move by an opponent of this level and style. It can be sent to another process."""
    return configured(level, Config(style=style), seed).choose(view)


def configured(level: str, config: Config, seed: int | None) -> Bot:
    use_one_thread()
    return Bot(partial(_strategy(level), config=config), Random(seed))


def _strategy(level: str) -> Callable[..., Move]:
    """Each level is imported when it is first needed. The window's process then never loads numpy."""
    match level:
        case "easy":
            from thousand.bots import easy

            return easy.choose
        case "normal":
            from thousand.bots import normal

            return normal.choose
        case "hard":
            from thousand.bots import hard

            return hard.choose
        case "expert":
            from thousand.bots import expert

            return expert.choose
    raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
