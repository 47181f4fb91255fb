"""Line breaking for all four languages. SDL's own would start a Japanese line with a full stop."""

import re
from collections.abc import Callable

NEVER_STARTS = "、。，．：；？！）」』"
NEVER_ENDS = "（「『"

_HIRAGANA = "ぁ-ゖ"
# A Japanese phrase is a word with the hiragana endings that follow it. In the other languages the same
# pattern is just a word, together with a dash after it or a Polish or Russian one-letter word before it.
_PHRASE = re.compile(
    f"(?:[aiouwzAIOUWZвиксуоаВИКСУОА] )*[{NEVER_ENDS}]*[^ {_HIRAGANA}{NEVER_STARTS}{NEVER_ENDS}]*"
    f"(?: ?[{_HIRAGANA}]+)?[{NEVER_STARTS}]*(?: [—–])? *"
)
_LETTER = re.compile(f"[{NEVER_ENDS}]*.[{NEVER_STARTS}ーっゃゅょッャュョ]*")


def wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for phrase in _PHRASE.findall(paragraph):
            # A file's path may be longer than a line, and has nowhere good to break.
            for part in [phrase] if fits(phrase.rstrip()) else _LETTER.findall(phrase):
                if line and not fits((line + part).rstrip()):
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return lines
