"""A written message as a voice should say it: "Q♥" is the queen of hearts, and no sign is left bare."""

import re

from thousand.engine.cards import SUIT_SYMBOLS, Rank
from thousand.ui.paint.pack import INDICES, rank_letters
from thousand.ui.speech.card_grammar import GRAMMARS, CardGrammar, Case
from thousand.ui.words.language import _, ngettext

_RANKS = {letter: rank for indices in INDICES for rank, letter in rank_letters(indices).items()}
_RANK = "|".join(_RANKS)
_CARD = f"(?P<rank>{_RANK})?(?P<suit>[{SUIT_SYMBOLS}])(?(rank)|(?:[ \u00a0](?P<points>[468]0|100)(?![0-9]))?)"
_FIGURE = "[−+]?[0-9]+%?"
_JAPANESE_STOPS = {",": "、", ".": "。", ":": "："}
_LOOK_BACK = 30  # letters, which hold the two words that may settle a case


def aloud(text: str, language: str) -> str:
    text = re.sub(f"4×(?:{_RANK})(\u00a0)?", lambda found: _("four aces") + ", " * bool(found[1]), text)
    text = _without_signs(_with_cards_named(text, GRAMMARS[language]))
    if language == "ja":  # where a rank is written as its letter even with no suit
        text = re.sub(
            r"(?<![A-Za-z])[AKQJ](?= ?[0-9ぁ-ん\u4e00-\u9fff])",
            lambda found: rank_aloud(_RANKS[found[0]], language),
            text,
        )
    return text


def punctuated(text: str, language: str) -> str:
    """Messages are joined with Latin stops, at which a Japanese voice does not pause."""
    if language != "ja":
        return text
    text = re.sub("[,.:](?= |$)", lambda found: _JAPANESE_STOPS[found[0]], text)
    return re.sub("(?<=[、。：！？]) ", "", text)


def rank_aloud(rank: Rank, language: str) -> str:
    return GRAMMARS[language].cases[-1].ranks.split()[rank]


def _with_cards_named(text: str, tongue: CardGrammar) -> str:
    said, end, case = "", 0, tongue.cases[-1]
    for found in re.finditer(_CARD, text):
        gap = text[end : found.start()]
        if not (end and re.fullmatch(f",? +| ({tongue.joints}) ", gap)):
            case = _case_between(gap[-_LOOK_BACK:], text[found.end() :], tongue)
        said += ("," if end and gap.isspace() else "") + gap + _name(found, case, tongue)
        end = found.end()
        after = text[end:]
        if after[:1] == " " and after[1:2].isupper() and not re.match(_CARD, after[1:]):
            said += ","  # between a row of cards and its caption
    return said + text[end:]


def _case_between(before: str, after: str, tongue: CardGrammar) -> Case:
    for case in tongue.cases[:-1]:
        if re.search(rf"\b({case.after})\s$", before, re.IGNORECASE):
            return case
        if case.before and re.match(f" ({case.before})", after):
            return case
    return tongue.cases[-1]


def _name(found: re.Match[str], case: Case, tongue: CardGrammar) -> str:
    index = SUIT_SYMBOLS.index(found["suit"])
    suit, of_suit = case.suits.split()[index], tongue.suits.split()[index]
    if found["rank"]:
        return tongue.card.format(rank=case.ranks.split()[_RANKS[found["rank"]]], suit=of_suit)
    if found["points"]:
        return case.marriage.format(suit=suit, of_suit=of_suit, points=found["points"])
    return suit


def _without_signs(text: str) -> str:
    change, share = _("from {before} to {after}"), _("{part} out of {whole}")
    text = re.sub(
        f"({_FIGURE}) → ({_FIGURE})", lambda found: change.format(before=found[1], after=found[2]), text
    )
    text = re.sub(
        r"(?<![\w/])([0-9]+) ?/ ?([0-9]+)(?![\w/])",
        lambda found: share.format(part=found[1], whole=found[2]),
        text,
    )
    text = re.sub("[★☆]+( (?=\\w))?", lambda found: _stars(found[0].count("★")) + ", " * bool(found[1]), text)
    text = re.sub(r"\s*[·→]\s*", ", ", text)
    signs = {"−": _("minus"), "+": _("plus"), "＋": _("plus"), "±": _("plus or minus"), "=": _("equals")}
    signs |= {"×": _("times"), "✓": "", "●": ""}
    text = re.sub(f"[{''.join(signs)}]", lambda found: f" {signs[found[0]]} ", text)
    return re.sub(r"(?<=[ (]) +| +(?=[.,)])", "", text.replace("\u00a0", " ")).strip()


def _stars(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)
