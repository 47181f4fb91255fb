"""Written messages as a voice is given them."""

import pytest
from babel.messages.pofile import read_po

from tests.ui.listener import SIGNS
from thousand.resources import asset
from thousand.ui.speech.card_grammar import GRAMMARS
from thousand.ui.speech.pronunciation import aloud
from thousand.ui.words.language import LANGUAGES, use_language

SAID = {
    "en": {
        "Play Q♥": "Play queen of hearts",
        "You have no ♦: play a ♥.": "You have no diamonds: play a heart.",
        "It keeps your marriage ♣\u00a060 together.": "It keeps your marriage in clubs for 60 together.",
        "You declare 4×A\u00a0200!": "You declare four aces, 200!",
        "J♣ 10♠": "jack of clubs, ten of spades",
        "Ola · −110 → +25": "Ola, from minus 110 to plus 25",
        "★★ Rules": "2 stars, Rules",
        "✓ Right: 7/10": "Right: 7 out of 10",
        "Ctrl+Z in /home/12/3": "Ctrl plus Z in /home/12/3",
    },
    "pl": {
        "Ola kładzie D♥.": "Ola kładzie damę kier.",
        "zagraj K♥ lub D♥.": "zagraj króla kier lub damę kier.",
        "Ola ma K♥": "Ola ma króla kier",
        "Nie masz ♦, więc": "Nie masz kar, więc",
        "Bez osłony 9♠ możesz stracić 10♠ pod A♠.": (
            "Bez osłony dziewiątki pik możesz stracić dziesiątkę pik pod asa pik."
        ),
        "Po W♣ wyjście może przejąć A♣": "Po walecie trefl wyjście może przejąć as trefl",
        "Z 10♦ oddajesz też punkty.": "Z dziesiątką karo oddajesz też punkty.",
        "Ola melduje ♥\u00a0100!": "Ola melduje kiery za 100!",
        "Odłożono 9♦ i D♦.": "Odłożono dziewiątkę karo i damę karo.",
        "po oddaniu 9♦ i D♦": "po oddaniu dziewiątki karo i damy karo",
        "Twoje karty: A♠, D♠.": "Twoje karty: as pik, dama pik.",
    },
    "ru": {
        "Оля заходит с Т♠.": "Оля заходит с туза пик.",
        "Борис кладёт Д♥.": "Борис кладёт даму червей.",
        "Вместе с 10♦ вы отдаёте и очки.": "Вместе с десяткой бубен вы отдаёте и очки.",
        "У кого-то уже нет ♣, и Д♣ могут побить": "У кого-то уже нет треф, и даму треф могут побить",
        "Снести 9♦ и В♦": "Снести девятку бубен и валета бубен",
        "Вы пошли с Т♦. Лучше было пойти с В♠.": "Вы пошли с туза бубен. Лучше было пойти с валета пик.",
        "после сноса 9♦ и Д♦": "после сноса девятки бубен и дамы бубен",
        "Марьяжи: ♣\u00a060": "Марьяжи: треф на 60",
        "Оля объявляет ♥\u00a0100!": "Оля объявляет марьяж червей на 100!",
        "Так ваш марьяж ♠\u00a040 остаётся целым.": "Так ваш марьяж пик на 40 остаётся целым.",
    },
    "ja": {
        "あなたはQ♥。": "あなたはハートのクイーン。",
        "10♠ なら K に勝てます。": "スペードの10 なら キング に勝てます。",
    },
}


@pytest.mark.parametrize(
    ("language", "written", "said"), [(code, *pair) for code, pairs in SAID.items() for pair in pairs.items()]
)
def test_cards_and_signs_are_said_in_words(language, written, said):
    use_language("en")
    assert aloud(written, language) == said


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_case_has_every_rank_and_suit(language):
    assert {(len(case.ranks.split()), len(case.suits.split())) for case in GRAMMARS[language].cases} == {
        (6, 4)
    }


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_no_message_keeps_a_bare_sign(language):
    with asset("locale", f"{language}.po").open("rb") as file:
        messages = [(message.id, message.string) for message in read_po(file) if message.id]
    said = [aloud(str(english), "en") + aloud(str(own), language) for english, own in messages]
    assert [text for text in said if SIGNS.search(text)] == []


def test_a_row_of_cards_has_one_comma_after_each():
    assert aloud("9♠ J♦ Q♥ Talon", "en") == "nine of spades, jack of diamonds, queen of hearts, Talon"
