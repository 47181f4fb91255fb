"""The coach's hints and verdicts as sentences. Each says no more than its reason claims."""

from thousand.coach import reasons
from thousand.coach.advice import Hint, Mistake
from thousand.engine.moves import Move
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.moves import move_label, redeal_ground
from thousand.ui.words.names import card_name, marriage_name


def hint_text(hint: Hint, view: View) -> str:
    return _("Hint: {move}. {reason}").format(
        move=move_label(hint.move, view), reason=reason_text(hint.reason)
    )


def mistake_text(mistake: Mistake, made: Move, view: View) -> str:
    if mistake.percent is None:
        template = ngettext(
            "Your move: {made}\nBetter by about {points} point: {better}",
            "Your move: {made}\nBetter by about {points} points: {better}",
            mistake.points,
        )
    else:
        template = _("Your move: {made}\nAbout {percent}% more chance to win the game: {better}")
    sentence = template.format(
        made=move_label(made, view),
        better=move_label(mistake.better, view),
        points=mistake.points,
        percent=mistake.percent,
    )
    if isinstance(mistake.reason, reasons.Edge | reasons.WinningEdge):
        return sentence
    return f"{sentence}\n{reason_text(mistake.reason)}"


def next_move_text(move: Move | None, view: View, players: Players) -> str:
    if move is None:
        return _("The round is over")
    return _("Next: {name} — {move}").format(name=players.name(view.turn), move=move_label(move, view))


def verdict(judged: int, decisions: int, mistakes: int) -> str:
    if judged < decisions:
        return _("Weighing your decisions: {done} of {total}").format(done=judged, total=decisions)
    if not mistakes:
        return _("No costly move found. Well played.")
    return ngettext("{count} costly move found.", "{count} costly moves found.", mistakes).format(
        count=mistakes
    )


def reason_text(reason: reasons.Reason) -> str:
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
            return _("That is sure to bring you to {contract}.").format(contract=contract)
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
        case reasons.Chance(contract, in_ten) | reasons.LongOdds(contract, in_ten):
            return _chance(contract, in_ten)
        case reasons.ChanceToWin(contract, in_ten):
            return _("{chance} That would win the game.").format(chance=_chance(contract, in_ten))
        case reasons.BetterChance(contract, in_ten, instead_of):
            sentence = _("About {chance} in 10 to make {contract}, against {other} in 10.")
            return sentence.format(chance=in_ten, contract=contract, other=instead_of)
        case reasons.DarkOdds(contract, in_ten):
            sentence = _("In the dark it is about {chance} in 10 to make {contract}, won or lost twice over.")
            return sentence.format(chance=in_ten, contract=contract)
        case reasons.WinningEdge(percent):
            return _("It adds about {percent}% to your chance of winning the game.").format(percent=percent)
        case reasons.Edge(points):
            return ngettext(
                "On average it is about {points} point better than the next choice.",
                "On average it is about {points} points better than the next choice.",
                points,
            ).format(points=points)
        case reasons.CloseCall():
            return _("It is close: another choice does about as well.")


def _chance(contract: int, in_ten: int) -> str:
    extremes = {0: _("Hardly any chance to make {contract}."), 10: _("Almost sure to make {contract}.")}
    return extremes.get(in_ten, _("About {chance} in 10 to make {contract}.")).format(
        chance=in_ten, contract=contract
    )
