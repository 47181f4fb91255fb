"""How each language says a card, a suit and a marriage aloud, and which words call for which case."""

from typing import NamedTuple


class Case(NamedTuple):
    """The forms of the words in one grammatical case."""

    ranks: str  # from the nine up, with spaces between them
    suits: str  # from spades up
    marriage: str
    after: str = ""  # a pattern: the case is used after these words
    before: str = ""  # a pattern: the case is used before these words


class CardGrammar(NamedTuple):
    card: str  # the order of a card's {rank} and {suit}
    suits: str  # the suits as they are in the name of a card
    cases: tuple[Case, ...]  # the first whose pattern matches is used, and the last is the default
    conjunctions: str = ""  # a pattern: a card after one of these keeps the case of the card before it

    @property
    def default_case(self) -> Case:
        return self.cases[-1]


_EN_RANKS, _EN_SUITS = "nine jack queen king ten ace", "spades clubs diamonds hearts"
_EN = CardGrammar(
    "{rank} of {suit}",
    _EN_SUITS,
    (
        Case(_EN_RANKS, "spade club diamond heart", "{suit} {points}", "a|higher"),
        Case(_EN_RANKS, _EN_SUITS, "in {suit} for {points}", "marriage"),
        Case(_EN_RANKS, _EN_SUITS, "{suit} for {points}"),
    ),
)

_JA_SUITS = "スペード クラブ ダイヤ ハート"
_JA = CardGrammar(
    "{suit}の{rank}",
    _JA_SUITS,
    (Case("9 ジャック クイーン キング 10 エース", _JA_SUITS, "{suit}の{points}点"),),
)

_PL_RANKS, _PL_SUITS = "dziewiątka walet dama król dziesiątka as", "pik trefl karo kier"
_PL_MARRIAGE = "{suit} za {points}"
_PL = CardGrammar(
    "{rank} {suit}",
    _PL_SUITS,
    (
        Case(_PL_RANKS, _PL_SUITS, _PL_MARRIAGE, r"meldun(ek|k\w+)|kolorze|koloru:|kart[ayą]?|kolor —"),
        Case(
            "dziewiątki waleta damy króla dziesiątki asa",
            "pików trefli kar kierów",
            _PL_MARRIAGE,
            "bez|od|oddaniu|zamiast|osłony|brak|małych|nie ma(sz)?|nie ma już",
        ),
        Case(
            "dziewiątkę waleta damę króla dziesiątkę asa",
            "piki trefle kara kiery",
            _PL_MARRIAGE,
            r"w|na|pod|ma(sz)?|daje ci|grając|(zagr|odda|odłóż|odłoż|odkład|zachow|dosta)\w*|kładzie(sz)?"
            "|przebić|stracić|zabrać|ściągnąć",
        ),
        Case(
            "dziewiątką waletem damą królem dziesiątką asem",
            "pikami treflami karami kierami",
            _PL_MARRIAGE,
            "z|swoją|lewę",
        ),
        Case(
            "dziewiątce walecie damie królu dziesiątce asie",
            "pikach treflach karach kierach",
            _PL_MARRIAGE,
            "po",
        ),
        Case(_PL_RANKS, "piki trefle kara kiery", _PL_MARRIAGE),
    ),
    "i|lub|albo",
)

_RU_RANKS, _RU_SUITS = "девятка валет дама король десятка туз", "пик треф бубен червей"
_RU = CardGrammar(
    "{rank} {suit}",
    _RU_SUITS,
    (
        Case(_RU_RANKS, _RU_SUITS, "{of_suit} на {points}", r"марьяж\w*:?|масти|карта?"),
        Case(
            "девятки валета дамы короля десятки туза",
            _RU_SUITS,
            "марьяжа {of_suit} на {points}",
            r"без|после|сноса|вместо|нет|мелких|прикрытия|хватит|ходом|(зайд|заход|начн|пошл|пойт)\w+ с",
        ),
        Case(
            "девятку валета даму короля десятку туза",
            "пики трефы бубны черви",
            "марьяж {of_suit} на {points}",
            r"на|под|отдаёт вам|(отда|снес|снос|полож|клад|получа|берег)\w+"
            "|перебить|побить|потерять|забрать|выманить",
            "могут побить",
        ),
        Case(
            "девяткой валетом дамой королём десяткой тузом",
            "пиками трефами бубнами червами",
            "марьяжем {of_suit} на {points}",
            "с|ход|своей|тузом,",
        ),
        Case(_RU_RANKS, "пики трефы бубны черви", "марьяж {of_suit} на {points}"),
    ),
    "и|или",
)

GRAMMARS = {"en": _EN, "ja": _JA, "pl": _PL, "ru": _RU}
