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
_SHORT_LAST_LINE = 7  # letters
# A Japanese word is its stem with the hiragana endings that follow it.
_WORD = re.compile(
    f"[{NEVER_ENDS}]*(?:{'|'.join(WHOLE_WORDS)}|[^ {_HIRAGANA}{_STOPS}{NEVER_ENDS}])*"
    f"(?:[{_STOPS}]* ?[{_HIRAGANA}]+)*[{_STOPS}]* *"
)
_LETTER = re.compile(f"[{NEVER_ENDS}]*(?:{'|'.join(WHOLE_WORDS)}|.)(?: ?[{NEVER_STARTS}ーっゃゅょッャュョ])*")


def unmarked(text: str) -> str:
    """The text without the invisible marks that show where a Japanese line may break."""
    return text.replace(BREAK, "")


def wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    return [line.rstrip() for paragraph in text.split("\n") for line in _wrapped(paragraph, fits)]


def _wrapped(paragraph: str, fits: Callable[[str], bool]) -> list[str]:
    """Break a paragraph into as few lines as possible."""
    lines = _filled(_parts(paragraph, fits, _PHRASE, _WORD, _LETTER), fits)
    if len(lines) > 1:
        lines = _broken_at_japanese_stops(paragraph, fits, len(lines)) or lines
        _lengthen_a_short_last_line(lines, fits)
    return ["".join(line) for line in lines]


def _broken_at_japanese_stops(
    paragraph: str, fits: Callable[[str], bool], line_count: int
) -> list[list[str]] | None:
    """Japanese reads best when lines end with a sentence or a clause. None if that would take more lines."""
    for unit in (_SENTENCE, _CLAUSE):
        if len(unit.findall(paragraph)) > 1:
            lines = _filled(_parts(paragraph, fits, unit, _PHRASE, _WORD, _LETTER), fits)
            lengths = [len("".join(line)) for line in lines]
            is_even = 2 * min(lengths[:-1], default=0) >= max(lengths)
            if len(lines) == line_count and (unit is _SENTENCE or is_even):
                return lines
    return None


def _lengthen_a_short_last_line(lines: list[list[str]], fits: Callable[[str], bool]) -> None:
    """If one short word is alone on the last line, move the phrase before it down to join it."""
    before, last = lines[-2:]
    is_short = len(last) == 1 and len(last[0]) <= _SHORT_LAST_LINE
    if is_short and len(before) > 2 and fits((before[-1] + last[0]).rstrip()):
        last.insert(0, before.pop())


def _filled(parts: Iterator[str], fits: Callable[[str], bool]) -> list[list[str]]:
    """Put as many parts on each line as fit. A line is returned as the list of its parts."""
    lines: list[list[str]] = [[]]
    for part in filter(None, parts):
        if lines[-1] and not fits(("".join(lines[-1]) + part).rstrip()):
            lines.append([])
        lines[-1].append(part)
    return lines


def _parts(
    text: str, fits: Callable[[str], bool], unit: re.Pattern[str], *finer: re.Pattern[str]
) -> Iterator[str]:
    """Split the text into units. A unit too long for a line, such as a path, is split into finer ones."""
    for part in unit.findall(text):
        if finer and not fits(unmarked(part).rstrip()):
            yield from _parts(part if finer[0] is _PHRASE else unmarked(part), fits, *finer)
        else:
            yield unmarked(part)
