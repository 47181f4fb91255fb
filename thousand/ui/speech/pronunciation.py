"""Rewrites a message for the voice: "Q♥" becomes "queen of hearts", and other signs become words."""

import re

from thousand.engine.cards import SUIT_SYMBOLS, Rank
from thousand.ui.paint.pack import INDICES, rank_letters
from thousand.ui.speech.card_grammar import GRAMMARS, CardGrammar, Case
from thousand.ui.words.language import _, ngettext

_RANKS = {letter: rank for indices in INDICES for rank, letter in rank_letters(indices).items()}
_RANK = "|".join(_RANKS)
# A card ("Q♥"), a marriage with its points ("♥ 100"), or a bare suit.
_CARD = f"(?P<rank>{_RANK})?(?P<suit>[{SUIT_SYMBOLS}])(?(rank)|(?:[ \u00a0](?P<points>[468]0|100)(?![0-9]))?)"
_FIGURE = "[−+]?[0-9]+%?"
_JAPANESE_STOPS = {",": "、", ".": "。", ":": "："}
_LOOK_BACK = 30  # letters before a card: enough for the two words that can decide its case


def aloud(text: str, language: str) -> str:
    text = re.sub(f"4×(?:{_RANK})(?P<space>\u00a0)?", lambda found: _and_pause(_("four aces"), found), text)
    text = _without_signs(_with_cards_named(text, GRAMMARS[language]))
    if language == "ja":  # Japanese messages also write a rank as its letter with no suit
        text = re.sub(
            r"(?<![A-Za-z])[AKQJ](?= ?[0-9ぁ-ん\u4e00-\u9fff])",
            lambda found: rank_aloud(_RANKS[found[0]], language),
            text,
        )
    return text


def punctuated(text: str, language: str) -> str:
    """Gives Japanese its own punctuation, since a Japanese voice does not pause at the Latin marks."""
    if language != "ja":
        return text
    text = re.sub("[,.:](?= |$)", lambda found: _JAPANESE_STOPS[found[0]], text)
    return re.sub("(?<=[、。：！？]) ", "", text)


def rank_aloud(rank: Rank, language: str) -> str:
    return GRAMMARS[language].default_case.ranks.split()[rank]


def _with_cards_named(text: str, grammar: CardGrammar) -> str:
    """Replaces each card, marriage and suit by its name, in the case that the sentence needs."""
    said = ""
    end = 0  # of the previous card
    case = grammar.default_case
    for found in re.finditer(_CARD, text):
        gap = text[end : found.start()]
        continues_a_list = end > 0 and re.fullmatch(f",? +| ({grammar.conjunctions}) ", gap)
        if not continues_a_list:
            case = _case_between(gap[-_LOOK_BACK:], text[found.end() :], grammar)
        if end > 0 and gap.isspace():
            said += ","  # between the cards of a row
        said += gap + _name(found, case, grammar)
        end = found.end()
        after = text[end:]
        if after[:1] == " " and after[1:2].isupper() and not re.match(_CARD, after[1:]):
            said += ","  # between a row of cards and its caption
    return said + text[end:]


def _case_between(before: str, after: str, grammar: CardGrammar) -> Case:
    for case in grammar.cases[:-1]:
        if re.search(rf"\b({case.after})\s$", before, re.IGNORECASE):
            return case
        if case.before and re.match(f" ({case.before})", after):
            return case
    return grammar.default_case


def _name(found: re.Match[str], case: Case, grammar: CardGrammar) -> str:
    index = SUIT_SYMBOLS.index(found["suit"])
    suit, of_suit = case.suits.split()[index], grammar.suits.split()[index]
    if found["rank"]:
        return grammar.card.format(rank=case.ranks.split()[_RANKS[found["rank"]]], suit=of_suit)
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
    text = re.sub(r"[★☆]+(?P<space> (?=\w))?", _stars, text)
    text = re.sub(r"\s*[·→]\s*", ", ", text)
    signs = {"−": _("minus"), "+": _("plus"), "＋": _("plus"), "±": _("plus or minus"), "=": _("equals")}
    signs |= {"×": _("times"), "✓": "", "●": ""}
    text = re.sub(f"[{''.join(signs)}]", lambda found: f" {signs[found[0]]} ", text)
    # Take out the spare spaces that the replacements have left.
    return re.sub(r"(?<=[ (]) +| +(?=[.,)])", "", text.replace("\u00a0", " ")).strip()


def _stars(found: re.Match[str]) -> str:
    count = found[0].count("★")
    return _and_pause(ngettext("{count} star", "{count} stars", count).format(count=count), found)


def _and_pause(words: str, found: re.Match[str]) -> str:
    """Adds a comma if the match took in a space, which means that more text follows."""
    return f"{words}, " if found["space"] else words
