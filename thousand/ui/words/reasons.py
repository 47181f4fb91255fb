"""The coach's reasons as sentences. Each says no more than its reason claims, and names its own cards."""

from thousand.coach import reasons
from thousand.coach.count import goes_against_count, lacks_the_margin
from thousand.engine.cards import Card, Rank, Suit
from thousand.engine.marriages import Marriage, marriages_in
from thousand.engine.moves import Bid, Move, Pass, Play
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move, named_in
from thousand.ui.words.moves import redeal_ground
from thousand.ui.words.names import card_name, marriage_name
from thousand.ui.words.odds import often, roughly

_BESIDE_THE_COUNT = reasons.Defends | reasons.CheapWayOut | reasons.PushesUp | reasons.PassCostsMore


def reason_text(reason: reasons.Reason, advised: Move, view: View, players: Players) -> str:
    if isinstance(reason, reasons.FreeRedeal):
        return redeal_ground(reason.ground) + " " + _("New cards should be better.")
    named = named_in(advised) | {"with_it": about_move(advised, view).with_it}
    for field, value in vars(reason).items():
        match field, value:
            case "marriage", Marriage(points=points):
                named |= {"marriage": marriage_name(value), "points": str(points)}
            case "other", _:
                named["with_other"] = about_move(value, view).with_it
            case "seat", _:
                named["name"] = players.name(value)
            case "in_ten", _:
                named["often"] = roughly(value)
            case "instead_of", _:
                named["otherwise"] = often(value)
            case "card", Card(suit=suit):
                named |= {"card": card_name(value), "suit": suit.symbol}
            case _:
                named[field] = _name_of(value)
    text = _sentence(reason, advised, view).format(**{"contract": str(view.contract)} | named)
    if isinstance(reason, reasons.SaferContract) and reason.contract != view.contract:
        return _("Suppose that you then raise to {contract}.").format(contract=reason.contract) + " " + text
    if isinstance(reason, reasons.MarriageCanGo) and reason.fault:
        return f"{text} {reason_text(reason.fault, advised, view, players)}"
    is_beside_the_count = isinstance(reason, _BESIDE_THE_COUNT)
    if is_beside_the_count and isinstance(advised, Bid | Pass) and goes_against_count(view, advised):
        return _("This is an exception to the count.") + " " + text
    if is_beside_the_count and advised == Pass() and lacks_the_margin(view):
        return _("With two players, the count needs a margin.") + " " + text
    return text


def _sentence(reason: reasons.Reason, advised: Move, view: View) -> str:
    match reason:
        case reasons.KeepsHighest(may_be_trumped=True):
            return _("Keep {card} for later: led now, it might be trumped.")
        case reasons.HighestLeft(may_be_trumped=True):
            return _("{card} is the highest {suit} left: only a trump can beat it.")
        case reasons.OpponentGains(own="safe"):
            return _(
                "Your {contract} is safe either way, but {name} scores about {points} more {with_other}."
            )
        case reasons.OpponentGains(own="lost"):
            return _(
                "Your {contract} is lost either way, but {name} scores about {points} more {with_other}."
            )
        case reasons.OpponentGains(own="same"):
            return _("Your own score hardly changes, but {name} scores about {points} more {with_other}.")
        case reasons.SaferContract(in_ten=10, instead_of=0):
            return _("You are all but sure to miss {contract} {with_other}.")
        case reasons.LikelierToBeLed(has_more_out=True):
            return _("One of your winners must go. Keep {card}: more cards of its suit are still out.")
        case reasons.MarriageCanGo(is_seldom_declared=True):
            return _("Do not count on winning the lead in time to declare {marriage}.")
        case reasons.MarriageCanGo() if len(marriages_in(view.hand, view.rules)) > 1:
            return _("You can spare {marriage}, as you hold another marriage.")
        case reasons.Defends(points, in_ten) if in_ten >= 3 and points < 25:
            return _("Let a rival play this one: they miss {often}.")
        case reasons.WastesTrump(card) if card.suit is not view.trump:
            return _("Keep {card}: it becomes a trump once you declare in {suit}.")
        case reasons.Defends(in_ten=in_ten) if in_ten >= 3:
            return _("Defending earns you about {points}, and the declarer misses {often}.")
        case reasons.CheapWayOut(is_free=True) if view.rules.concede == "bomb":
            return _("You can afford a look at the talon: if it is poor, your first bomb is free.")
        case reasons.CheapWayOut(is_free=True):
            return _("A look at the talon costs nothing: if it is poor, this write-off is free.")
        case reasons.CannotWin(keeps_marriage=True):
            return _("You cannot win this trick, so give it {card} and keep your marriage whole.")
        case reasons.CannotWin() if isinstance(advised, Play) and advised.card.rank >= Rank.TEN:
            return _("You cannot win this trick, and you have nothing cheaper than {card}.")
        case reasons.KeepsHighest(card) if view.trick.cards and view.trick.beaten_by(card):
            return _("Save {card} for a richer trick: nobody else has a higher {suit}.")
        case reasons.WastesHighest(card) if card.rank is Rank.ACE:
            return _("Keep {card}: an ace can win a trick.")
        case reasons.Unguards(needs_several=True):
            return _("Keep {card}: your {guarded} needs a guard for each higher {suit} still out.")
        case reasons.CheaperToConcede(in_ten=0, points=0):
            return _(
                "These cards have next to no chance of {contract}, and a miss costs more than giving up."
            )
        case reasons.CheaperToConcede(points=0):
            return _("You would make {contract} {often}, and a miss costs you more than giving up.")
    return (_facts() | _drawbacks() | _consequences() | _calls())[type(reason)]


def _facts() -> dict[type, str]:
    return {
        reasons.OnlyMove: _("The rules allow nothing else."),
        reasons.AtLimit: _("Your hand may bid no more than {limit}."),
        reasons.BlocksWin: _("Left with the bid, your rival wins the game by making {contract}."),
        reasons.ReachesBarrel: _("{amount} already reaches the barrel, where more points are not written."),
        reasons.EmptiesSuit: _(
            "With no {suit} left, you can trump that suit once your marriage is declared."
        ),
        reasons.ShedsLosers: _("{first} and {second} are not winners, so you can spare them."),
        reasons.Declares: _("The marriage scores {points} at once."),
        reasons.WinsTheRest: _("Starting with {card}, you can win every trick that is left."),
        reasons.DrawsTrumps: _("Nobody else can beat your {card}, and it forces a trump out."),
        reasons.CashesFirst: _("Take a trick with {card} first: declaring {marriage} may lose the lead."),
        reasons.HighestLeft: _("{card} wins the trick: nobody else has a card that beats it."),
        reasons.DrivesOutAce: _("{card} may draw the A{suit}, and then your 10{suit} is the highest."),
        reasons.MakesContract: _("{card} is sure to make your contract of {contract}."),
        reasons.BeatsContract: _("{card} takes the trick, and the declarer can no longer make {contract}."),
        reasons.WinsLead: _("{card} takes the trick, and you can then declare {marriage}."),
        reasons.TakesTrick: _("{card} is sure to take the trick."),
        reasons.Trumps: _("You have no {led}, and {card} is a trump that beats the trick so far."),
        reasons.FeedsDefender: _(
            "The other defender takes this trick, so {card} goes where the declarer cannot count it."
        ),
        reasons.KeepsMarriage: _(
            "Your cheaper cards are the marriage {marriage}, so give up {card} instead."
        ),
        reasons.CannotWin: _("You cannot win this trick, so give it a cheap card."),
        reasons.NeverLed: _("Nobody else has a {suit} to lead, so {card} is the card that you can spare."),
        reasons.KeepsHighest: _("Keep {card} to win the lead with later: nobody else has a higher {suit}."),
        reasons.Contests: _("{card} would not beat the trick so far."),
        reasons.GivesLeast: _("{card} is your cheapest card, so losing it gives away the least."),
        reasons.LeastAllowed: _("More would be riskier still, and you cannot name less than your bid."),
        reasons.MostAllowed: _("You score only what you name, and {amount} is the most that you may."),
        reasons.NothingToDefend: _("As a defender you would score nothing: only a contract moves you on."),
        reasons.EitherTalon: _("Nobody has seen them, so one is as good as the other."),
        reasons.Hunts: _("The other side may hold {marriage}, and leading {card} may force it apart."),
        reasons.ShutsOut: _("Only a hand with a marriage may outbid {amount}."),
        reasons.CanRaiseLater: _("You can raise after the talon, so a jump only adds risk."),
        reasons.SavesOnlyBomb: _("The odds are poor, but playing on saves your only bomb for a worse hand."),
        reasons.ConcedingCostsToo: _("The odds are poor, but giving up would cost you as well."),
        reasons.BetterOnAverage: _("Over many deals it does better."),
        reasons.CloseCall: _("It matters little here: no move does clearly better."),
    }


def _drawbacks() -> dict[type, str]:
    return {
        reasons.BreaksMarriage: _("Parting with {card} would break your marriage {marriage}."),
        reasons.WastesHighest: _(
            "Keep {card}: it can win a later trick, as no higher {suit} is left to come."
        ),
        reasons.WastesTrump: _("Parting with {card} would cost you a trump."),
        reasons.ShortensSuit: _(
            "Keep {card}: it can win a trick once your top cards have drawn the other {suit}."
        ),
        reasons.WastesPoints: _("Parting with {card} would give its points away."),
        reasons.MayMarry: _("Giving {card} could complete someone's marriage {marriage}."),
        reasons.Unguards: _("Without {card} beside it, your {guarded} could fall to {higher}."),
        reasons.ExposesWinner: _("Once you declare with {card}, your {winner} could be trumped."),
        reasons.CashesEarly: _("{card} can wait: it is your way back to the lead."),
        reasons.FallsCheaply: _(
            "A higher {suit} forces out {higher}, while {card} could fall to a mere {lesser}."
        ),
        reasons.MayBeTrumped: _("{card} could be trumped: somebody has no {suit} left."),
        reasons.MayFall: _("{card} could fall to {higher}, which is still out."),
        reasons.RisksOwnMarriage: _("{card} could lose the lead to {higher}, with {marriage} undeclared."),
        reasons.RisksTheirMarriage: _(
            "{card} could lose the lead to {higher}, and an opponent may hold {marriage}."
        ),
        reasons.EndsOwnTrumps: _("After declaring with {card}, your {trump} would be trumps no longer."),
        reasons.SpendsEntry: _("Keep {card} to win the lead back: declaring {marriage} may lose it."),
        reasons.GivesUpLength: _("Keep {card}: the last cards of a long suit often win a trick."),
        reasons.LosesEntry: _(
            "Keep {card}, the highest {suit}: it can win you the lead to declare {marriage}."
        ),
        reasons.MissesTen: _("Keep {card} to catch the 10{suit}, which is still out."),
        reasons.LeavesLead: _("{card} would leave the lead with a hand that may declare {marriage}."),
        reasons.HandsOverContract: _("{card} would give the declarer enough points for {contract}."),
        reasons.LeavesTrick: _("{card} would let the trick go, with {points} in it."),
        reasons.Overtakes: _("{card} would only overtake the other defender."),
    }


def _consequences() -> dict[type, str]:
    return {
        reasons.SaferContract: _("You make {contract} {often} {with_it}, but {otherwise} {with_other}."),
        reasons.BeatsMoreOften: _(
            "{name} misses {contract} {often} {with_it}, but {otherwise} {with_other}."
        ),
        reasons.ScoresMore: _("You score about {points} more {with_it} than {with_other}."),
        reasons.NamesMore: _("You take about {points} more points {with_it} than {with_other}."),
        reasons.AvoidsBolt: _("You risk a bolt, for taking no trick, {with_other}."),
        reasons.OpponentGains: _("{name} scores about {points} more {with_other} than {with_it}."),
        reasons.DeclaresMoreOften: _("You are likelier to win the lead back in time to declare {with_it}."),
        reasons.LikelierToBeLed: _(
            "One of your winners must go. Keep {card}: the play so far makes a lead of {suit} likelier."
        ),
        reasons.MarriageCanGo: _("You can do without {marriage} here."),
        reasons.SmallerFirst: _(
            "Declare the smaller marriage first, so that {marriage} comes last and stays trump."
        ),
        reasons.KeepsForLastTrick: _(
            "Keep {card} for the last trick, which also wins the four face-down cards."
        ),
        reasons.MayWinLater: _("Keep {card}: it may yet win you a trick."),
        reasons.PaysLater: _("It gives up a good card now, to come out ahead some tricks later."),
        reasons.TakesLastTrick: _(
            "You are likelier to win the last trick, and the four face-down cards, {with_it}."
        ),
        reasons.LetsThemDeclare: _("{name} is likelier to win the lead and declare a marriage {with_other}."),
    }


def _calls() -> dict[type, str]:
    return {
        reasons.CountReaches: _("Your cards count {total}, which is enough for {contract}."),
        reasons.CountFallsShort: _("Your cards count only {total}, which is too little for {contract}."),
        reasons.BetterThanItCounts: _(
            "The count of {total} underrates these cards: they usually make {contract}."
        ),
        reasons.WorseThanItCounts: _(
            "The count of {total} flatters these cards: they usually miss {contract}."
        ),
        reasons.EvenChance: _("{contract} is at best an even chance, and a pass risks nothing."),
        reasons.TalonMayMarry: _("The count leaves out one hope: that the talon completes a marriage."),
        reasons.LacksAnAce: _("You must win a trick before you may declare, and you have no ace."),
        reasons.WinsGame: _("Making {contract} wins you the game."),
        reasons.LongOdds: _("These cards make {contract} {often}, and a pass risks nothing."),
        reasons.GoodOdds: _("These cards make {contract} {often}."),
        reasons.ScoresWhatIsNamed: _(
            "You score only what you name, and these cards make {contract} {often}."
        ),
        reasons.StepGainsLittle: _("{higher_amount} would score only a little more, and is less safe."),
        reasons.CountsEveryMarriage: _(
            "The count takes in every marriage, but each needs the lead to be declared."
        ),
        reasons.HigherIsRisky: _("{contract} is made {often}, but {higher_amount} is made {otherwise}."),
        reasons.Defends: _("Defending earns you about {points} at no risk."),
        reasons.CheapWayOut: _(
            "The talon is worth a look: if it is poor, you can give up and keep your total."
        ),
        reasons.PushesUp: _(
            "It is a bid to push a rival up: they often go higher, and are then easier to beat."
        ),
        reasons.PassCostsMore: _("If you pass, a rival makes their contract {often}."),
        reasons.CheaperToConcede: _(
            "You would make {contract} {often}, and the defence would score about {points} besides."
        ),
        reasons.DarkOdds: _("In the dark you make {contract} {often}, won or lost twice over."),
        reasons.NeedsLuck: _("You need a big score now, and a dark contract counts twice."),
    }


def _name_of(value: object) -> str:
    match value:
        case Card():
            return card_name(value)
        case Suit():
            return value.symbol
    return str(value)
