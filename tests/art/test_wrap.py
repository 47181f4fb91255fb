import gettext
import re

import pytest
from babel.messages.pofile import read_po

from thousand.resources import asset
from thousand.ui.paint.wrap import BREAK, NEVER_ENDS, NEVER_STARTS, WHOLE_WORDS, unmarked, wrap


@pytest.fixture(scope="module")
def japanese():
    """Every message as the game gets it, with a card for each placeholder."""
    with asset("locale", "ja.mo").open("rb") as compiled, asset("locale", "ja.po").open("rb") as source:
        catalogue, messages = gettext.GNUTranslations(compiled), [message.id for message in read_po(source)]
    texts = [catalogue.gettext(name if isinstance(name, str) else name[0]) for name in messages if name]
    return [re.sub(r"{\w+}", "K♥", text) for text in texts]


def within(width):
    return lambda line: len(line) <= width


@pytest.mark.parametrize("width", [7, 11, 23])
def test_japanese_lines_start_and_end_well_and_lose_nothing(japanese, width):
    for text in japanese:
        lines = [line for line in wrap(text, within(width)) if line]
        assert "".join(lines).replace(" ", "") == re.sub("[ \n]", "", unmarked(text))
        assert all(len(line) <= width for line in lines), lines
        assert all(line[0] not in NEVER_STARTS and line[-1] not in NEVER_ENDS for line in lines[1:-1]), lines
        assert len(lines) == 1 or (lines[-1][0] not in NEVER_STARTS and lines[0][-1] not in NEVER_ENDS), lines
        for word in WHOLE_WORDS:
            assert sum(line.count(word) for line in lines) == unmarked(text).count(word), lines


def test_the_catalogue_marks_the_phrases_of_every_long_message(japanese):
    assert [text for text in japanese if len(text) > 30 and BREAK not in text and " " not in text] == []


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("ハートが|切り札に|なります。", 6, ["ハートが", "切り札に", "なります。"]),
        ("相手に|渡す点を|減らす", 6, ["相手に", "渡す点を", "減らす"]),
        ("最強の A♣ を|出す", 6, ["最強の", "A♣ を出す"]),
        ("チャンスは3回です。", 8, ["チャンスは", "3回です。"]),
        ("勝ちです。|次の|ラウンドへ", 7, ["勝ちです。", "次のラウンドへ"]),
        ("先に|着けば、|その|人の|勝ち", 8, ["先に着けば、", "その人の勝ち"]),
        ("never more than she holds", 19, ["never more than", "she holds"]),
        ("dama w jednym", 9, ["dama", "w jednym"]),
        ("туз — 11 очков", 6, ["туз —", "11", "очков"]),
        ("/a/long/path", 5, ["/a/lo", "ng/pa", "th"]),
    ],
)
def test_lines_break_between_phrases(text, width, lines):
    assert wrap(text.replace("|", BREAK), within(width)) == lines
