"""The deals that more than one chapter uses, named for the learner's hand."""

from thousand.ui.lessons.scripts.steps import deal

TEN_OVER_KING = deal("TS 9S KH QH QC JC 9C", "AS KS AD TD AH AC KC", "QS JS TC KD QD TH 9H", "9D JD JH")
DIAMOND_MARRIAGE = deal("KD QD 9D AS JS 9C JH", "TS KS AC JC TD QH 9H", "QS 9S TC KC AD JD AH", "QC TH KH")
LONG_HEARTS = deal("TH KH QH JH 9C 9S JD", "AS KS TC JC TD 9D 9H", "KD QD AD TS QS KC AC", "JS QC AH")
HOPELESS = deal("AS QS JC 9C TD JH 9H", "TS KS AC AD QD TH QH", "9S TC QC KD JD AH KH", "9D KC JS")
