"""Marks where a line of Japanese may break, as BudouX finds its phrases."""

import re
from itertools import accumulate

import budoux

from thousand.ui.paint.wrap import BREAK, NEVER_ENDS, NEVER_STARTS, WHOLE_WORDS

PARSER = budoux.load_default_japanese_parser()
SHORTEST = 7  # letters; anything shorter is a name or a label, which may also go to a file or a title bar
PLACEHOLDER = re.compile("{.*?}")
UNBROKEN = re.compile(
    "|".join(
        [
            *WHOLE_WORDS,
            "[ァ-ヶー]+",
            "[!-~]+",
            "「.{1,6}?」",
            f". ?[{NEVER_STARTS}]",
            f"[{NEVER_ENDS}].",
            ". ",
            " .",
        ]
    )
)


def marked(text: str) -> str:
    # BudouX reads a placeholder best as the number that most of them become.
    units = re.findall(f"{PLACEHOLDER.pattern}|.", text, re.DOTALL)
    plain = "".join(unit if len(unit) == 1 else "0" for unit in units)
    if len(plain) < SHORTEST:
        return text
    breaks = set(accumulate(map(len, PARSER.parse(plain))))
    breaks |= {place for place, letter in enumerate(plain) if place and letter == "（"}
    for start in range(len(plain)):
        if whole := UNBROKEN.match(plain, start):
            breaks -= set(range(start + 1, whole.end()))
    return "".join(BREAK + unit if place in breaks else unit for place, unit in enumerate(units))
