"""Line breaking for all four languages. SDL's own would start a Japanese line with a full stop.

Japanese has no spaces, so its compiled catalogue has an unseen mark between phrases: see make_locale.py.
"""

import re
from collections.abc import Callable, Iterator

BREAK = "\u200b"
NEVER_STARTS = "、。，．：；？！）」』を"
NEVER_ENDS = "（「『"
WHOLE_WORDS = ("切り札", "配り直し", "振り返り", "切り上げ", "切り捨て", "競り上げ", "取り消し", "引き分け")

_HIRAGANA = "ぁ-ゖ"
_STOPS = NEVER_STARTS.replace("を", "")
# A phrase runs to a space, a mark or a Japanese stop. It holds on to a Polish or Russian one-letter word
# before it, and to a dash or a Japanese particle that stands apart after it.
_PHRASE = re.compile(
    f"(?:[aiouwzAIOUWZвиксуоаВИКСУОА] )*[^ {BREAK}、。！？：]*(?: [{_HIRAGANA}][^ {BREAK}、。！？：]*)*"
    f"[{_STOPS}]*(?:を)?(?: [—–])?[ {BREAK}]*"
)
# A Japanese word is its stem with the hiragana endings that follow it.
_WORD = re.compile(
    f"[{NEVER_ENDS}]*(?:{'|'.join(WHOLE_WORDS)}|[^ {_HIRAGANA}{_STOPS}{NEVER_ENDS}])*"
    f"(?:[{_STOPS}]* ?[{_HIRAGANA}]+)*[{_STOPS}]* *"
)
_LETTER = re.compile(f"[{NEVER_ENDS}]*(?:{'|'.join(WHOLE_WORDS)}|.)(?: ?[{NEVER_STARTS}ーっゃゅょッャュョ])*")


def unmarked(text: str) -> str:
    return text.replace(BREAK, "")


def wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for part in _parts(paragraph, fits, _PHRASE, _WORD, _LETTER):
            if line and not fits((line + part).rstrip()):
                lines.append(line.rstrip())
                line = ""
            line += part
        lines.append(line.rstrip())
    return lines


def _parts(
    text: str, fits: Callable[[str], bool], unit: re.Pattern[str], *finer: re.Pattern[str]
) -> Iterator[str]:
    """Only what is longer than a whole line, such as a file's path, is cut into finer units."""
    for part in map(unmarked, unit.findall(text)):
        if finer and not fits(part.rstrip()):
            yield from _parts(part, fits, *finer)
        else:
            yield part
