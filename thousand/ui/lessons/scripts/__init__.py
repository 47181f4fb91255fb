"""The lessons' scripts, a module for each chapter."""

from collections.abc import Callable

from thousand.ui.lessons.scripts import (
    auction,
    barrel,
    basics,
    counting,
    declaring,
    defending,
    giving,
    missing,
    polish,
    russian,
    two,
)
from thousand.ui.lessons.scripts.steps import Step
from thousand.ui.words.chapters import Chapter

# Each is made afresh for use, in the language of the moment.
SCRIPTS: dict[Chapter, Callable[[], list[Step]]] = {
    "basics": basics.script,
    "auction": auction.script,
    "counting": counting.script,
    "giving": giving.script,
    "declaring": declaring.script,
    "defending": defending.script,
    "missing": missing.script,
    "barrel": barrel.script,
    "polish": polish.script,
    "russian": russian.script,
    "two": two.script,
}
