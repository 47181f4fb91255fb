"""The feats, one record each, from the commonest to the rarest."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from thousand.album.occasion import Occasion
from thousand.characters import N_
from thousand.engine.board import Doubling
from thousand.engine.cards import Rank, Suit
from thousand.engine.marriages import marriages_in
from thousand.engine.view import View
from thousand.players import PERSON


class Feat(NamedTuple):
    id: str  # stored in the album, so it never changes
    name: str
    how: str
    cards: str  # its picture; "??" is a card's back
    is_won: Callable[[Occasion], bool]
    seal: str = ""  # a figure on the picture
    # Whether good play could still win it, in a round whose score is settled for the person.
    is_open: Callable[[View], bool] = lambda view: False


def _suits_married(occasion: Occasion) -> list[Suit | None]:
    return [marriage.suit for marriage in occasion.played.marriages(PERSON)]


def _took_an_ace_with_a_nine(occasion: Occasion) -> bool:
    return any(
        trick.winner == PERSON
        and trick.best.rank is Rank.NINE
        and Rank.ACE in (card.rank for card in trick.cards)
        for trick in occasion.played.tricks
    )


def _changed_the_trump(occasion: Occasion) -> bool:
    """Whether the person declared a suit after the declarer had."""
    played = occasion.played
    seats = [seat for seat, marriage in played.declarations if marriage.suit is not None]
    return played.declarer in seats and PERSON in seats[seats.index(played.declarer) :]


def _held_no_ace(occasion: Occasion) -> bool:
    played = occasion.played
    return all(card.rank is not Rank.ACE for card in (*played.deal.hands[PERSON], *played.talon))


def _declarer_was_on_the_barrel(occasion: Occasion) -> bool:
    played = occasion.played
    return played.declarer is not None and played.standings[played.declarer].on_barrel(played.rules)


def _beat_both_experts(occasion: Occasion) -> bool:
    experts = {player.face for player in occasion.players if player.level == "expert"}
    return bool(occasion.whole_game) and experts >= {"vera", "anton"}


def _may_marry_again(view: View, *, in_all: int) -> bool:
    declared = len(view.marriages(PERSON))
    return declared < in_all <= declared + len(marriages_in(view.hand, view.rules))


def _holds_the_hearts(view: View) -> bool:
    return any(marriage.suit is Suit.HEARTS for marriage in marriages_in(view.hand, view.rules))


def _may_trump_an_ace(view: View) -> bool:
    aces = (card for card in (*view.unseen, *view.trick.cards) if card.rank is Rank.ACE)
    has_the_nine = any(card.rank is Rank.NINE and card.suit is view.trump for card in view.hand)
    return has_the_nine and any(ace.suit is not view.trump for ace in aces)


def _may_help_to_beat_it(view: View) -> bool:
    return view.declarer != PERSON and not (view.contract_made or view.tricks_won(PERSON))


def _may_answer_a_marriage(view: View) -> bool:
    declarers = any(seat == view.declarer != PERSON for seat, _marriage in view.declarations)
    return declarers and not view.contract_made and bool(marriages_in(view.hand, view.rules))


FEATS = (
    Feat(
        "contract",
        N_("A promise kept"),
        N_("Win the auction and make your contract."),
        "TS AS",
        lambda it: it.made,
    ),
    Feat(
        "sunk",
        N_("Sunk"),
        N_("Take a trick in defence, and leave the declarer short."),
        "KC TC AC",
        lambda it: it.beat,
        is_open=_may_help_to_beat_it,
    ),
    Feat(
        "hearts",
        N_("A love match"),
        N_("Declare the marriage in hearts, and make your contract."),
        "KH QH",
        lambda it: it.made and Suit.HEARTS in _suits_married(it),
        is_open=lambda view: view.declarer == PERSON and view.contract_made and _holds_the_hearts(view),
    ),
    Feat(
        "game",
        N_("A thousand"),
        N_("Win a game."),
        "AS AH AC",
        lambda it: bool(it.whole_game),
        seal="1000",
    ),
    Feat(
        "nine",
        N_("The little nine"),
        N_("Take an ace with the nine of trumps."),
        "AS 9H",
        lambda it: it.went_well and _took_an_ace_with_a_nine(it),
        is_open=_may_trump_an_ace,
    ),
    Feat(
        "double",
        N_("A double wedding"),
        N_("Declare two marriages in one round."),
        "KD QD KH QH",
        lambda it: it.went_well and len(_suits_married(it)) >= 2,
        is_open=partial(_may_marry_again, in_all=2),
    ),
    Feat(
        "bare",
        N_("The bachelor"),
        N_("Make a contract with no marriage."),
        "AD AC KS",
        lambda it: it.made and not _suits_married(it),
    ),
    Feat(
        "barrel",
        N_("Not today"),
        N_("Defeat the contract of a player who is on the barrel."),
        "TD AD",
        lambda it: it.beat and _declarer_was_on_the_barrel(it),
        seal="880",
        is_open=lambda view: view.anyone_on_barrel and _may_help_to_beat_it(view),
    ),
    Feat(
        "slam",
        N_("Every trick"),
        N_("Take all the tricks of a round."),
        "9H JH QH KH TH AH",
        lambda it: it.went_well and it.played.tricks_won(PERSON) == it.played.seating.tricks,
        is_open=lambda view: view.tricks_won(PERSON) == len(view.tricks),
    ),
    Feat(
        "stolen",
        N_("A stolen trump"),
        N_("Answer the declarer's marriage with your own, and defeat the contract."),
        "QS KD QD",
        lambda it: it.beat and _changed_the_trump(it),
        is_open=_may_answer_a_marriage,
    ),
    Feat(
        "exact",
        N_("To the point"),
        N_("Make a contract with not one point to spare."),
        "JD",
        lambda it: it.made and it.played.count(PERSON) == it.played.contract,
        seal="+0",
    ),
    Feat(
        "no-ace",
        N_("No aces"),
        N_("Make a contract without holding an ace."),
        "9C JS TH",
        lambda it: it.made and _held_no_ace(it),
    ),
    Feat(
        "last-try",
        N_("The last try"),
        N_("Reach 1000 on your third try on the barrel."),
        "9S 9D AH",
        lambda it: it.wins and it.played.standings[PERSON].tries_left == 1,
        seal="3/3",
    ),
    Feat(
        "two-hundred",
        N_("Two hundred"),
        N_("Make a contract of 200 or more."),
        "AH KH QH",
        lambda it: it.made and it.played.contract >= 200,
        seal="200",
    ),
    Feat(
        "dark",
        N_("Eyes shut"),
        N_("Bid in the dark and make it, under rules that allow that."),
        "?? ?? ??",
        lambda it: it.made and it.played.doubling is Doubling.DARK,
        seal="×2",
    ),
    Feat(
        "experts",
        N_("Vera and Anton"),
        N_("Win a game against both experts."),
        "QS KC",
        _beat_both_experts,
    ),
    Feat(
        "debt",
        N_("Out of the red"),
        N_("Win a game in which your total fell below zero."),
        "9D JD AD",
        lambda it: any(played.standings[PERSON].total < 0 for played in it.whole_game),
        seal="<0",
    ),
    Feat(
        "guests",
        N_("Uninvited guests"),
        N_("Declare two marriages while you defend."),
        "KS QS KC QC",
        lambda it: it.defended and len(_suits_married(it)) >= 2,
        is_open=lambda view: view.declarer != PERSON and _may_marry_again(view, in_all=2),
    ),
    Feat(
        "triple",
        N_("Three weddings"),
        N_("Declare three marriages in one round."),
        "KC QC KD QD KH QH",
        lambda it: it.went_well and len(_suits_married(it)) >= 3,
        is_open=partial(_may_marry_again, in_all=3),
    ),
    Feat(
        "high",
        N_("The grand contract"),
        N_("Make a contract of 260 or more."),
        "KD QD AS KH QH",
        lambda it: it.made and it.played.contract >= 260,
        seal="260",
    ),
)


def feats_of(occasion: Occasion) -> tuple[Feat, ...]:
    return tuple(feat for feat in FEATS if feat.is_won(occasion))
