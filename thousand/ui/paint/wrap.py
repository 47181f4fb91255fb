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
_SENTENCE = re.compile(f"[^。！？]+(?:[。！？][{_STOPS}]*[ {BREAK}]*)?")
_CLAUSE = re.compile(f"[^、。！？]+(?:[、。！？][{_STOPS}]*[ {BREAK}]*)?")
_STRANDED = 7  # letters: a last line as short as this takes a phrase from the one above
# A Japanese word is its stem with the hiragana endings that follow it.
_WORD = re.compile(
    f"[{NEVER_ENDS}]*(?:{'|'.join(WHOLE_WORDS)}|[^ {_HIRAGANA}{_STOPS}{NEVER_ENDS}])*"
    f"(?:[{_STOPS}]* ?[{_HIRAGANA}]+)*[{_STOPS}]* *"
)
_LETTER = re.compile(f"[{NEVER_ENDS}]*(?:{'|'.join(WHOLE_WORDS)}|.)(?: ?[{NEVER_STARTS}ーっゃゅょッャュョ])*")


def unmarked(text: str) -> str:
    return text.replace(BREAK, "")


def wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    return [line.rstrip() for paragraph in text.split("\n") for line in _wrapped(paragraph, fits)]


def _wrapped(paragraph: str, fits: Callable[[str], bool]) -> list[str]:
    """In as few lines as can be. Japanese breaks after a sentence or a clause, if that takes no more."""
    lines = _filled(_parts(paragraph, fits, _PHRASE, _WORD, _LETTER), fits)
    for unit in (_SENTENCE, _CLAUSE):
        if len(lines) > 1 and len(unit.findall(paragraph)) > 1:
            calmer = _filled(_parts(paragraph, fits, unit, _PHRASE, _WORD, _LETTER), fits)
            lengths = [len("".join(line)) for line in calmer]
            even = unit is _SENTENCE or 2 * min(lengths[:-1], default=0) >= max(lengths)
            if len(calmer) == len(lines) and even:
                lines = calmer
                break
    before, last = lines[max(0, len(lines) - 2)], lines[-1]
    if (
        len(last) == 1
        and len(before) > 2
        and len(last[0]) <= _STRANDED
        and fits((before[-1] + last[0]).rstrip())
    ):
        last.insert(0, before.pop())
    return ["".join(line) for line in lines]


def _filled(parts: Iterator[str], fits: Callable[[str], bool]) -> list[list[str]]:
    lines: list[list[str]] = [[]]
    for part in filter(None, parts):
        if lines[-1] and not fits(("".join(lines[-1]) + part).rstrip()):
            lines.append([])
        lines[-1].append(part)
    return lines


def _parts(
    text: str, fits: Callable[[str], bool], unit: re.Pattern[str], *finer: re.Pattern[str]
) -> Iterator[str]:
    """Only what is longer than a whole line, such as a file's path, is cut into finer units."""
    for part in unit.findall(text):
        if finer and not fits(unmarked(part).rstrip()):
            yield from _parts(part if finer[0] is _PHRASE else unmarked(part), fits, *finer)
        else:
            yield unmarked(part)
