"""The coach's hints and verdicts as sentences. Each says no more than its reason claims."""

from thousand.coach import reasons
from thousand.coach.advice import Figures, Hint, Mistake, Worth
from thousand.coach.count import Count
from thousand.engine.cards import Card, Suit
from thousand.engine.marriages import Marriage
from thousand.engine.moves import Bid, Concede, Move, Redeal
from thousand.engine.view import View
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.moves import redeal_ground
from thousand.ui.words.names import card_name, marriage_name, number
from thousand.ui.words.wording import Text, Wordings


def legend(figures: Figures) -> Text:
    """The key to the figures on the cards, or on the amounts."""
    if any(worth.loss and worth.percent is not None for worth in figures.worths):
        return Wordings(
            _("Above a card: the chance of winning the game that it gives up."),
            _("Each card says what it loses."),
        )
    if any(worth.loss for worth in figures.worths):
        return Wordings(
            _("Above a card: the points that it loses against your rivals, on average."),
            _("Each card says what it loses."),
        )
    if figures.amounts:
        return Wordings(
            _("Under an amount: your chance of making it."), _("Each amount says your chance of making it.")
        )
    return ""


def hint_text(hint: Hint, view: View, *, with_figures: bool = True) -> str:
    """The advised move and its reason. Without figures, a reason that is only a figure is left out."""
    is_plain = not isinstance(hint.reason, reasons.Contrast | reasons.Edge | reasons.WinningEdge)
    reason = reason_text(hint.reason, view) if with_figures or is_plain else ""
    return "\n".join([about_move(hint.move, view).hint, reason]).strip()


def mistake_text(mistake: Mistake, made: Move, view: View) -> str:
    named = f"{about_move(made, view).made} {about_move(mistake.better, view).better}"
    # The reasons end with any fault of the move made, and then a figure. When it was better not to play
    # the round at all, the fault of that move is beside the point.
    should_not_play = isinstance(mistake.better, Concede | Redeal)
    told = mistake.reasons[-1:] if should_not_play else mistake.reasons[-2:]
    return f"{named}\n" + " ".join(reason_text(reason, view) for reason in told)


def caution_text(bid: Bid, count: Count) -> str:
    sentence = _("These cards should take about {total}, and have under 2 chances in 10 to make {contract}.")
    return sentence.format(total=count.total, contract=bid.amount)


def loss_text(points: int, percent: int | None) -> str:
    return number(-points) if percent is None else f"{number(-percent)}%"


def worth_text(worth: Worth, view: View) -> str:
    """What the figure on a card means."""
    if worth.percent is None:
        loss = _("Points lost on average, against the best choice: {points}").format(points=worth.loss)
    else:
        loss = _("It takes about {percent}% off your chance of winning the game.").format(
            percent=worth.percent
        )
    if worth.odds is None:
        return loss
    if view.seat == view.declarer:
        return f"{chance_text(*worth.odds)}\n{loss}"
    sentence = _("The declarer then makes {contract} {often}.")
    return f"{sentence.format(contract=worth.odds.contract, often=_roughly(worth.odds.in_ten))}\n{loss}"


def reason_text(reason: reasons.Reason, view: View) -> str:
    match reason:
        case reasons.OnlyMove():
            return _("The rules allow nothing else.")
        case reasons.AtLimit(limit):
            return _("Your hand may bid no more than {limit}.").format(limit=limit)
        case reasons.FreeRedeal(ground):
            return redeal_ground(ground)
        case reasons.BlocksWin(contract):
            return _("Left with the bid, your rival wins the game by making {contract}.").format(
                contract=contract
            )
        case reasons.ReachesBarrel():
            return _("That already reaches the barrel, where a few more points are not written.")
        case reasons.EmptiesSuit(suit):
            return _("With no {suit} left, you can trump it once your marriage is declared.").format(
                suit=suit.symbol
            )
        case reasons.Declares(marriage):
            return _("The marriage scores {points} at once.").format(points=marriage.points)
        case reasons.WinsTheRest():
            return _("From here you can win every trick that is left.")
        case reasons.DrawsTrumps(card):
            return _("Your {card} is the highest trump left, and draws another.").format(card=card_name(card))
        case reasons.HighestLeft(card):
            return _("Nobody else has a higher {suit}.").format(suit=card.suit.symbol)
        case reasons.DrivesOutAce(suit):
            return _("It may draw the A{suit}, and then your 10{suit} is the highest.").format(
                suit=suit.symbol
            )
        case reasons.MakesContract(contract):
            return _("That is sure to make your contract of {contract}.").format(contract=contract)
        case reasons.BeatsContract(contract):
            return _("You take the trick, and the declarer can no longer make {contract}.").format(
                contract=contract
            )
        case reasons.WinsLead(marriage):
            return _("You take the trick, and can then declare {marriage}.").format(
                marriage=marriage_name(marriage)
            )
        case reasons.TakesTrick(points):
            return _("You are sure to take the trick, worth {points} or more.").format(points=points)
        case reasons.Trumps(led):
            return _("You have no {suit}, and this trump beats the trick so far.").format(suit=led.symbol)
        case reasons.FeedsDefender():
            return _("The other defender takes this trick, so these points are safe from the declarer.")
        case reasons.KeepsMarriage(marriage):
            return _("It keeps your marriage {marriage} together.").format(marriage=marriage_name(marriage))
        case reasons.CannotWin():
            return _("You cannot win this trick, so give it as little as you can.")
        case reasons.KeepsHighest(card):
            return _("It keeps your {card}, the highest of its suit.").format(card=card_name(card))
        case reasons.Contests(card):
            return _("It beats the trick so far, and {card} would not.").format(card=card_name(card))
        case reasons.Touches(card):
            return _("It is as strong as your {card}: nobody has a card between them.").format(
                card=card_name(card)
            )
        case reasons.Chance(contract, in_ten) | reasons.LongOdds(contract, in_ten):
            return chance_text(contract, in_ten)
        case reasons.ChanceToWin(contract, in_ten):
            return _("{chance} That would win the game.").format(chance=chance_text(contract, in_ten))
        case reasons.BetterChance(contract, in_ten, instead_of):
            sentence = _("That makes {contract} {often}, and the other move {otherwise}.")
            return sentence.format(contract=contract, often=_roughly(in_ten), otherwise=_often(instead_of))
        case reasons.DarkOdds(contract, in_ten):
            sentence = _("In the dark you make {contract} {often}, won or lost twice over.")
            return sentence.format(contract=contract, often=_roughly(in_ten))
        case reasons.WinningEdge(percent):
            return _("It adds about {percent}% to your chance of winning the game.").format(percent=percent)
        case reasons.Edge(points):
            return ngettext(
                "On average it is about {points} point better.",
                "On average it is about {points} points better.",
                points,
            ).format(points=points)
        case reasons.CloseCall():
            return _("It is a close call.")
        case reasons.EitherTalon():
            return _("Nobody has seen them, so one is as good as the other.")
        case reasons.PassScoresNothing():
            return _("After a pass you score nothing: only a contract of your own moves you on.")
        case reasons.Hunts(marriage):
            sentence = _("The other side may hold {marriage}, and this lead may force it apart.")
            return sentence.format(marriage=marriage_name(marriage))
        case reasons.Defends(points, in_ten):
            sentence = _("Defending earns about {points}, and the declarer fails {often}.")
            return sentence.format(points=points, often=_roughly(in_ten))
        case reasons.Loses(other, in_ten, instead_of):
            return _("You then miss {often}, but {otherwise} {with_other}.").format(
                often=_often(instead_of), otherwise=_often(in_ten), with_other=about_move(other, view).with_it
            )
        case reasons.Beats(other, in_ten, instead_of):
            return _("You beat the declarer {often}, but {otherwise} {with_other}.").format(
                often=_often(in_ten), otherwise=_often(instead_of), with_other=about_move(other, view).with_it
            )
        case reasons.Takes(other, points, fewer):
            sentence = _("You end the round with about {points}, but only {fewer} {with_other}.")
            return sentence.format(points=points, fewer=fewer, with_other=about_move(other, view).with_it)
        case reasons.FallsShort(contract, in_ten):
            sentence = _("The count is only an average: {contract} would fail {often}.")
            return sentence.format(contract=contract, often=_roughly(in_ten))
        case reasons.BetterThanItCounts():
            return _("This hand plays better than it counts.")
        case reasons.LeastAllowed():
            return _("That is above your count, but you cannot name less than your bid.")
        case reasons.NothingToDefend():
            return _("That is above your count, but as a defender you would score nothing.")
        case reasons.PassCostsMore(in_ten):
            sentence = _("That is above your count, but if you pass, a rival succeeds {often}.")
            return sentence.format(often=_roughly(in_ten))
        case reasons.StakesDecide():
            return _("Here what is at stake matters more than the count.")
    return _drawback_text(reason)


def _drawback_text(fault: reasons.Drawback) -> str:
    sentence = {
        reasons.BreaksMarriage: _("Parting with {card} would break your marriage {marriage}."),
        reasons.WastesHighest: _("{card} is the highest left in its suit, and would go for nothing."),
        reasons.WastesTrump: _("Parting with {card} would cost you a trump."),
        reasons.ShortensSuit: _(
            "{card} could win a trick once the others run out of {suit}: they hold only {out}."
        ),
        reasons.WastesPoints: _("Parting with {card} would give its points away."),
        reasons.MayMarry: _("Giving {card} could complete someone's marriage {marriage}."),
        reasons.Unguards: _("Without {card} beside it, your {guarded} could fall to {higher}."),
        reasons.ExposesWinner: _("Once you declare with {card}, your {winner} could be trumped."),
        reasons.CashesEarly: _("{card} can wait: it is your way back to the lead."),
        reasons.FallsCheaply: _("{card} could fall to a mere {lesser}, and {higher} would still be out."),
        reasons.MayBeTrumped: _("{card} could be trumped: somebody has no {suit} left."),
        reasons.MayFall: _("{card} could fall to {higher}, which is still out."),
        reasons.RisksOwnMarriage: _("{card} could lose the lead to {higher}, with {marriage} undeclared."),
        reasons.RisksTheirMarriage: _(
            "{card} could lose the lead to {higher}, and the other side may hold {marriage}."
        ),
        reasons.EndsOwnTrumps: _("After declaring with {card}, your {trump} would be trumps no longer."),
        reasons.SpendsEntry: _("Keep {card} to win the lead back: declaring {marriage} may lose it."),
        reasons.LeavesLead: _("{card} would leave the lead with a hand that may declare {marriage}."),
        reasons.LeavesTrick: _("{card} would let the trick go, with {points} in it."),
        reasons.Overtakes: _("{card} would only overtake the other defender."),
    }[type(fault)]
    named = {name: _name_of(value) for name, value in vars(fault).items()}
    return sentence.format(suit=fault.card.suit.symbol, **named)


def _name_of(value: Card | Marriage | Suit | int) -> str:
    match value:
        case Card():
            return card_name(value)
        case Marriage():
            return marriage_name(value)
        case Suit():
            return value.symbol
    return str(value)


def _often(in_ten: int) -> str:
    """An estimate is never a certainty, so 0 and 10 are said in words."""
    figure = ngettext("{count} time in 10", "{count} times in 10", in_ten).format(count=in_ten)
    return {0: _("hardly ever"), 10: _("almost surely")}.get(in_ten, figure)


def _roughly(in_ten: int) -> str:
    """Like `_often`, with "about" before a figure."""
    return _often(in_ten) if in_ten in (0, 10) else _("about {often}").format(often=_often(in_ten))


def chance_text(contract: int, in_ten: int) -> str:
    extremes = {0: _("Hardly any chance to make {contract}."), 10: _("Almost sure to make {contract}.")}
    return extremes.get(in_ten, _("About {chance} in 10 to make {contract}.")).format(
        chance=in_ten, contract=contract
    )
