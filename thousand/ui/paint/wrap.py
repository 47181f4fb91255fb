"""Line breaking for all four languages. SDL's own would start a Japanese line with a full stop."""

import re
from collections.abc import Callable

NEVER_STARTS = "、。，．・：；？！）」』ー〜…ぁぃぅぇぉっゃゅょァィゥェォッャュョ々％"
NEVER_ENDS = "（「『"

_JAPANESE = "\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef"
# A line may break between Japanese characters, but not inside a katakana word, a Latin word or a number.
_PIECE = re.compile(
    f"[{NEVER_ENDS}]*(?:[\u30a1-\u30faー]+|[{_JAPANESE}]|[^ {_JAPANESE}]+点?)[{NEVER_STARTS}]*(?: [—–])? *"
)


def wrap(text: str, fits: Callable[[str], bool]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _PIECE.findall(paragraph):
            # A file's path may be longer than a line, and has no spaces to break at.
            for part in [piece] if fits(piece.rstrip()) else piece:
                if line and not fits((line + part).rstrip()):
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return lines
