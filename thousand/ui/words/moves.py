"""The words of the table's prompts: what may be done, and why something may not."""

from collections.abc import Iterable

from thousand.engine.board import OPENING_BID, Ending, Phase
from thousand.engine.cards import Card
from thousand.engine.marriages import PACK_POINTS, Marriage, limit, marriages_in
from thousand.engine.moves import (
    Bid,
    Concede,
    Contract,
    Dark,
    Look,
    Move,
    Pass,
    Redeal,
    Take,
)
from thousand.engine.outlook import contract_gain
from thousand.engine.scoring import SittingOut, score_concession
from thousand.engine.standing import DEBT
from thousand.engine.tricks import Duty
from thousand.engine.view import View
from thousand.ui.words.language import _
from thousand.ui.words.names import card_name, marriage_name, number, signed
from thousand.ui.words.wording import Text, Wordings


def move_label(move: Move, view: View) -> str:
    """The label of a move's button. For running text, see `move_sentences`."""
    match move:
        case Bid(amount):
            return _("Bid {amount}").format(amount=amount)
        case Pass():
            return _("Pass")
        case Dark():
            return _("Bid dark")
        case Look():
            return _("Look")
        case Take(number):
            return _("The talon on the left") if number == 1 else _("The talon on the right")
        case Contract(amount):
            return _("Play for {amount}").format(amount=amount)
        case Concede():
            return _("Throw a bomb") if view.rules.concede == "bomb" else _("Write off")
        case Redeal():
            return _("Call a redeal")
    raise ValueError(f"{move} is made with the cards, and has no button")


def naming_title(view: View) -> str:
    """The prompt's title while the person is to bid or to name the contract."""
    if view.phase is Phase.NAMING:
        return _("Name your contract")
    may_redeal = view.redeal_ground() is not None
    if not view.calls:
        opening = _("Open at {amount}, or call a redeal") if may_redeal else _("You must open at {amount}")
        return opening.format(amount=OPENING_BID)
    if any(isinstance(move, Bid) for move in view.legal_moves()):
        return _("Your bid")
    return _("Pass, or call a redeal") if may_redeal else _("You can only pass")


def limit_note(view: View) -> str:
    """Explains how high the person may bid."""
    if view.phase is Phase.AUCTION and view.standings[view.seat].barred(view.rules):
        return _("With a total below {debt} you may not raise the bid.").format(debt=number(DEBT))
    most, marriages = limit(view.hand, view.rules), marriages_in(view.hand, view.rules)
    if view.phase is Phase.NAMING and most <= view.bid:
        return _("These cards allow no more than your bid.")
    if not marriages:
        return _("With no marriage you may go up to {limit}: all the points in the cards.").format(limit=most)
    return _("You may go up to {limit}: the pack's {pack} + {marriages}").format(
        limit=most, pack=PACK_POINTS, marriages=" + ".join(map(marriage_name, marriages))
    )


def no_choice(view: View) -> tuple[str, str]:
    """A call that made itself, and why."""
    if view.phase is Phase.NAMING:
        return _("You play for {amount}").format(amount=view.bid), _("That is enough to win the game.")
    if view.standings[view.seat].barred(view.rules):
        return _("You pass."), limit_note(view)
    return _("You pass."), _("Your cards allow no bid above {limit}.").format(
        limit=limit(view.hand, view.rules)
    )


def winning_note(amount: int, view: View, *, explain_less: bool) -> Text:
    """Says that this amount wins the game, and with `explain_less`, why a smaller one does not."""
    wins = _("Make {amount} and you win the game.").format(amount=amount)
    if explain_less and amount != view.bid:
        on_barrel = view.standings[view.seat].on_barrel(view.rules)
        wins += " " + (_("Less only spends a try.") if on_barrel else _("Less leaves you locked."))
    return Wordings(f"★ {wins}", wins)  # the star ties the words to the one on the amount


def given_up(amount: int, view: View) -> str:
    """What a contract that cannot win the game is worth."""
    if gain := contract_gain(view, amount):
        total = view.standings[view.seat].total + gain
        return _("Even if made, {amount} only takes you to {total}.").format(
            amount=amount, total=number(total)
        )
    return _("Even if made, {amount} scores nothing and only spends a try.").format(amount=amount)


def concession_question(view: View) -> str:
    return _("Throw a bomb?") if view.rules.concede == "bomb" else _("Write the round off?")


def concession_cost(view: View) -> str:
    """What giving up would do to each player's total."""
    out = SittingOut.at(view.seating, view.talon)
    result = score_concession(view.rules, view.standings, view.seat, view.bid, out)
    standing = view.standings[view.seat]
    before, after = standing.total, result.standings[view.seat].total
    mine = _("Your total goes from {before} to {after}.") if after != before else _("You lose nothing.")
    gains = [result.change(seat) for seat in view.seating.opponents(view.seat)]
    if len(set(gains)) > 1:
        theirs = _("The opponent on your left scores {left}, and the one on your right {right}.")
    elif len(gains) > 1:
        theirs = _("Each opponent scores {left}.") if any(gains) else _("Opponents gain nothing.")
    else:
        theirs = _("Your opponent scores {left}.") if any(gains) else _("Your opponent gains nothing.")
    said = [
        _("Give the round up without playing it."),
        mine.format(before=number(before), after=number(after)),
        theirs.format(left=signed(gains[0]), right=signed(gains[-1])),
    ]
    if out and result.points(out.seat):
        said.append(
            _("The dealer still scores {points} from the talon.").format(points=result.points(out.seat))
        )
    if standing.concessions + 1 == view.rules.concede_limit:
        said.append(_("It is your last one in this game."))
    return "\n".join(said)


def redeal_ground(ground: Ending | None) -> str:
    match ground:
        case Ending.FOUR_NINES:
            return _("Four nines in one hand allow a redeal.")
        case Ending.WEAK_HAND:
            return _("A hand of fewer than 14 points allows a redeal.")
        case Ending.TALON_NINES:
            return _("Two nines in the talon allow a redeal.")
        case Ending.GIVEN_NINE:
            return _("Being given a fourth nine allows a redeal.")
        case _:
            return _("A talon of fewer than 4 points allows a redeal.")


def marriage_rule(marriages: Iterable[Marriage]) -> Text:
    return Wordings(
        _("Leading a card with rings declares its marriage: {marriages}"),
        _("Leading a card of a marriage declares it: {marriages}"),
    ).format(marriages=", ".join(map(marriage_name, marriages)))


def trump_note(marriage: Marriage) -> str:
    if marriage.suit is None:
        return _("Trump stays as it is")
    return _("{suit} becomes trump").format(suit=marriage.suit.symbol)


def refusal(card: Card, view: View) -> str:
    match view.broken_duty(card):
        case Duty.FOLLOW:
            return _("You must follow {suit}").format(suit=view.trick.cards[0].suit.symbol)
        case Duty.TRUMP if view.trump is not None:
            return _("You must play a trump: {suit}").format(suit=view.trump.symbol)
        case _:
            return _("You must beat the {card}").format(card=card_name(view.trick.best))
