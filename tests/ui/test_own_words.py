"""Each language uses its players' own words, one for each thing, in whole sentences."""

import re

import pygame
import pytest

from tests.games import played
from tests.ui.positions import GIVEN, to_the_end
from tests.ui.stops.moves import every_kind_of_move
from tests.ui.test_by_ear import TO_FOLLOW, listening
from tests.ui.test_words import catalogue, forms
from thousand.coach import reasons
from thousand.coach.advice import Mistake
from thousand.engine import parse_move
from thousand.engine.scoring import Entry, Reason
from thousand.players import SOMEONE, Player, seated
from thousand.ui.paint.wrap import unmarked
from thousand.ui.speech.pronunciation import aloud
from thousand.ui.words.cast import Players
from thousand.ui.words.coaching import mistake_text
from thousand.ui.words.language import LANGUAGES, _, use_language
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.reasons import reason_text
from thousand.ui.words.scores import count_line, mark

# A message that matches the first pattern has a translation that matches the second.
GLOSSARY = {
    "ja": {
        r"^(The )?auction$": "入札",
        r"\bthe declarer's\b|^declarer": "入札勝者",
        r"\bdealer\b(?!'s)": "親",
        r"\bsits? (the round )?out\b": "抜け番",
        r"^(The )?talon$": "中央のカード",
        r"\bla(y|ys|id) (\w+ )*away": "伏せて捨て|^正解は",
        r"\bbarrel\b": "バレル",
        r"house rules": "ローカルルール",
        r"\bhint\b": "ヒント",
        r"\bOla\b(?! took)": "オーリャ",
    },
    "pl": {
        r"\bbarrel\b": "becz",
        r"house rules": "zasady domowe",
        r"\bhint\b": "podpowie",
        r"\bdark\b": "ciemno",
    },
    "ru": {
        r"\bbarrel\b": "боч",
        r"house rules": "договорённости",
        r"\bhint\b": "подсказ",
        r"\bgolden\b": "золот",
    },
}
NOT_SAID = {
    "ja": "スート|落札|オーラ|手助け|おすすめ|契約を.*落と|(?<!「)結婚(?![式」！])",
    "pl": r"kontrakt|podwyższ|nieugrana|zrzuc|(obejrzeniu|kart) musiku|do ostatniej lewy",
    "ru": r"защит|сброс\b|выполн|во взятках",
}
PLAYERS = Players(seated(Player("you1", ""), ("ola", "boris")))

PLAYERS = Players(seated(SOMEONE, ("ola", "boris")))


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    use_language("en")


@pytest.mark.parametrize(("code", "english"), [(code, word) for code in GLOSSARY for word in GLOSSARY[code]])
def test_the_glossarys_word_is_used(code, english):
    found = [
        texts for message, texts in catalogue(code).items() if re.search(english, forms(message)[0], re.I)
    ]
    assert found
    assert [
        text for texts in found for text in texts if not re.search(GLOSSARY[code][english], text, re.I)
    ] == []


@pytest.mark.parametrize("code", NOT_SAID)
def test_no_other_word_is_used_for_the_same_thing(code):
    texts = [text for texts in catalogue(code).values() for text in texts]
    assert [text for text in texts if re.search(NOT_SAID[code], text, re.IGNORECASE)] == []


@pytest.mark.parametrize(
    ("code", "indices", "verdict"),
    [
        ("en", "latin", "You led A♦. It was better to declare ♣\u00a060 with K♣."),
        ("ja", "latin", "A♦ をリードしました。 正解は K♣ での ♣\u00a060 の宣言でした。"),
        ("pl", "polish", "Zagrano A♦. Lepiej było zagrać K♣ i zameldować ♣\u00a060."),
        ("ru", "russian", "Вы пошли с Т♦. Лучше было объявить ♣\u00a060 ходом К♣."),
    ],
)
def test_a_mistake_is_told_in_whole_sentences(code, indices, verdict):
    use_language(code, indices)
    mistake = Mistake(parse_move("marry KC"), 20, (reasons.BetterOnAverage(),))
    told, _arithmetic = mistake_text(mistake, parse_move("play AD"), played(GIVEN).view(0), PLAYERS)
    assert unmarked(told).splitlines()[0] == verdict


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_kind_of_move_has_its_own_hint_and_no_label_within_a_sentence(code):
    use_language(code)
    said = [about_move(move, view) for move, view in every_kind_of_move()]
    assert len({each.hint for each in said}) == len(said)
    inner_words = [word for each in said for sentence in each for word in sentence.split()[1:]]
    assert [word for word in inner_words if word[0] in "“„«「" or re.match(r"[A-ZА-Я][^\W\d]", word)] == []


@pytest.mark.parametrize(
    ("code", "sure", "rare"),
    [
        ("en", "almost surely", "hardly ever"),
        ("ja", "ほぼ確実", "ごくまれ"),
        ("pl", "prawie na pewno", "bardzo rzadko"),
        ("ru", "почти наверняка", "едва ли"),
    ],
)
def test_no_chance_is_0_or_10_in_10(code, sure, rare):
    use_language(code)
    view, other = played(GIVEN).view(0), parse_move("play AS")
    for in_ten, word in ((10, sure), (0, rare)):
        for reason in (
            reasons.SaferContract(other, 120, in_ten, in_ten),
            reasons.BeatsMoreOften(other, 1, 120, in_ten, in_ten),
            reasons.HigherIsRisky(120, in_ten, 140, in_ten),
            reasons.DarkOdds(120, in_ten),
            reasons.GoodOdds(120, in_ten),
            reasons.PassCostsMore(in_ten),
        ):
            text = unmarked(reason_text(reason, other, view, PLAYERS))
            assert word in text and "10" not in text


@pytest.mark.parametrize(
    ("code", "marks"),
    [
        ("ja", ["ボルト1個目", "ボム1回目"]),
        ("pl", ["1. bolt", "1. bomba"]),
        ("ru", ["1-й болт", "1-я бомба"]),
    ],
)
def test_bolts_and_bombs_are_counted_with_ordinals(code, marks):
    use_language(code)
    assert [unmarked(mark((Entry(reason, 0, 1),))) for reason in (Reason.BOLT, Reason.BOMB)] == marks


def test_the_declarers_count_is_one_sentence():
    use_language("ru")
    board = to_the_end(played(f"{GIVEN}, marry KC")).rounds[-1]
    assert re.fullmatch(r"У вас \d+ на взятках \+ марьяжи? ♣\s60.* = \d+", count_line(board, PLAYERS))


def test_russian_says_marriage_once_for_the_lead_that_declares_it(sit):
    _person, listener = listening(sit, "bid 100, pass, bid 105, pass, give JD 9S", language="ru")
    assert "объявляет марьяж треф на 60" in listener.messages[0]


def test_japanese_is_spoken_with_its_own_stops(sit):
    _person, listener = listening(sit, TO_FOLLOW, language="ja")
    for key in (pygame.K_g, pygame.K_w, pygame.K_RETURN):
        listener.press(key)
    heard = "".join(listener.messages)
    assert re.search("ボリスが14点。", heard)
    assert not re.search("[,.:]", heard)


def test_japanese_says_the_whole_before_the_part():
    use_language("ja")
    caption = unmarked(_("Round {number} of {count}")).format(number=2, count=3)
    assert (aloud(caption, "ja"), aloud("2 / 3", "ja")) == ("3ラウンド中2ラウンド目", "3のうち2")
    assert [text for texts in catalogue("ja").values() for text in texts if re.search("} ?[/／]", text)] == []
