"""Every form of each rank, suit and marriage, and the signs that `tests/ui/test_aloud.py` does not cover."""

import pytest

from thousand.ui.speech.pronunciation import aloud, punctuated

# The words before the cards, the six ranks as they are then said, and the four suits.
CASES = {
    ("en", "play"): ("nine jack queen king ten ace", "spades clubs diamonds hearts"),
    ("en", "a higher"): ("nine jack queen king ten ace", "spade club diamond heart"),
    ("pl", "to"): ("dziewiątka walet dama król dziesiątka as", "piki trefle kara kiery"),
    ("pl", "w kolorze"): ("dziewiątka walet dama król dziesiątka as", "pik trefl karo kier"),
    ("pl", "zamiast"): ("dziewiątki waleta damy króla dziesiątki asa", "pików trefli kar kierów"),
    ("pl", "daje ci"): ("dziewiątkę waleta damę króla dziesiątkę asa", "piki trefle kara kiery"),
    ("pl", "z"): ("dziewiątką waletem damą królem dziesiątką asem", "pikami treflami karami kierami"),
    ("pl", "po"): ("dziewiątce walecie damie królu dziesiątce asie", "pikach treflach karach kierach"),
    ("ru", "это"): ("девятка валет дама король десятка туз", "пики трефы бубны черви"),
    ("ru", "в масти"): ("девятка валет дама король десятка туз", "пик треф бубен червей"),
    ("ru", "вместо"): ("девятки валета дамы короля десятки туза", "пик треф бубен червей"),
    ("ru", "отдаёт вам"): ("девятку валета даму короля десятку туза", "пики трефы бубны черви"),
    ("ru", "ход"): ("девяткой валетом дамой королём десяткой тузом", "пиками трефами бубнами червами"),
}


@pytest.mark.parametrize(("language", "before"), CASES)
def test_each_rank_and_suit_is_said_in_the_case_that_the_words_call_for(language, before):
    def said(sign):
        return aloud(f"{before} {sign}", language).removeprefix(before).split()[0]

    ranks, suits = CASES[language, before]
    assert [said(f"{rank}♠") for rank in ("9", "J", "Q", "K", "10", "A")] == ranks.split()
    assert [said(suit) for suit in "♠♣♦♥"] == suits.split()


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("en", "♠ 40, ♣ 60, ♦ 80, ♥ 100", "spades for 40, clubs for 60, diamonds for 80, hearts for 100"),
        ("en", "♥ 1000, ♥ 50, Q♥ 100", "hearts 1000, hearts 50, queen of hearts 100"),
        ("en", "a ♠ or ♥", "a spade or hearts"),
        ("en", "Ola ♠", "Ola spades"),
        ("en", "4×A!", "four aces!"),
        ("en", "★☆☆, ☆☆☆", "1 star, 0 stars"),
        ("en", "40% → 55%", "from 40% to 55%"),
        ("en", "Menu → Rules, 3 / 4", "Menu, Rules, 3 out of 4"),
        ("en", "(±5) 2×3=6 ＋1 ●.", "(plus or minus 5) 2 times 3 equals 6 plus 1."),
        ("en", "A 5", "A 5"),
        ("pl", "bez K♥, D♥ albo W♥", "bez króla kier, damy kier albo waleta kier"),
        ("ru", "без ♥ 100", "без марьяжа червей на 100"),
        ("ru", "с ♦ 80", "с марьяжем бубен на 80"),
        ("ru", "без К♥ или Д♥", "без короля червей или дамы червей"),
        ("ja", "9♠、J♣、K♦、A♥", "スペードの9、クラブのジャック、ダイヤのキング、ハートのエース"),
        ("ja", "♦ 80、OKです", "ダイヤの80点、OKです"),
    ],
)
def test_marriages_lists_and_signs(language, written, said):
    assert aloud(written, language) == said


def test_only_japanese_gets_its_own_punctuation_and_a_decimal_point_stays():
    assert punctuated("点: 1.5, 2. はい！ 3.", "ja") == "点：1.5、2。はい！3。"
    assert punctuated("Points: 1.5, 2.", "en") == "Points: 1.5, 2."
