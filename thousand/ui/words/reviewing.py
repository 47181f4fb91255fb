"""The review's own words: the stages of a round, and the verdict on it."""

from collections.abc import Collection

from thousand.coach.advice import Mistake
from thousand.coach.demonstration import Demonstration, Finding
from thousand.coach.summary import Luck
from thousand.engine.board import Phase
from thousand.engine.moves import (
    Bid,
    Concede,
    Contract,
    Dark,
    Discard,
    Give,
    Look,
    Marry,
    Move,
    Pass,
    Play,
    Redeal,
    Take,
)
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.move_sentences import named_in
from thousand.ui.words.odds import roughly
from thousand.ui.words.wording import Wordings


def stage_name(view: View) -> str:
    """The label on the timeline: "Auction", "Talon", or the number of the trick."""
    if view.phase is Phase.PLAY:
        return str(len(view.tricks) + 1)
    return _("Auction") if view.declarer is None else _("Talon")


def place_name(view: View) -> str:
    """Like `stage_name`, but with the word "Trick" before a number."""
    if view.phase is Phase.PLAY:
        return _("Trick {number}").format(number=stage_name(view))
    return stage_name(view)


def next_move_text(move: Move | None, view: View, players: Players) -> str:
    if move is None:
        return _("The round is over")
    told = players.either(view.turn, *_being_made(move, view), **named_in(move))
    return f"{_('Next move')} · {told}"


def _being_made(move: Move, view: View) -> tuple[str, str]:
    """The two sentences for `Players.either`: the "you" form, and the form with a name."""
    match move:
        case Bid():
            return _("You bid {amount}."), _("{name} bids {amount}.")
        case Pass():
            return _("You pass."), _("{name} passes.")
        case Dark():
            return _("You bid 120 in the dark"), _("{name} bids 120 in the dark")
        case Look():
            return _("You look at your cards."), _("{name} looks at the cards.")
        case Take():
            return _("You choose a talon."), _("{name} chooses a talon.")
        case Give():
            return _("You give {first} and {second}."), _("{name} gives {first} and {second}.")
        case Discard():
            return _("You lay away {first} and {second}."), _("{name} lays away {first} and {second}.")
        case Contract():
            return _("You play for {amount}"), _("{name} plays for {amount}")
        case Play() if view.trick.cards:
            return _("You play the {card}."), _("{name} plays the {card}.")
        case Play():
            return _("You lead the {card}."), _("{name} leads the {card}.")
        case Marry():
            return _("You declare {marriage} with {card}."), _("{name} declares {marriage} with {card}.")
        case Concede() if view.rules.concede == "bomb":
            return _("You throw a bomb"), _("{name} throws a bomb")
        case Concede():
            return _("You write the round off"), _("{name} writes the round off")
        case Redeal():
            return _("You call a redeal"), _("{name} calls a redeal")


def progress_text(judged: int, decisions: int) -> str:
    return _("Weighing your decisions: {done} of {total}").format(done=judged, total=decisions)


def verdict(mistakes: Collection[Mistake], *, praised: bool) -> str:
    slips = sum(mistake.is_slip for mistake in mistakes)
    if costly := len(mistakes) - slips:
        found = [
            ngettext("{count} costly move found.", "{count} costly moves found.", costly).format(count=costly)
        ]
    else:
        found = [_("No costly move found. Well played.") if praised else _("No costly move found.")]
    if slips:
        found.append(ngettext("{count} small slip.", "{count} small slips.", slips).format(count=slips))
    return " ".join(found)


def luck_text(luck: Luck) -> str:
    sentence = {
        "forced": _("Bad luck: {contract} was forced on you, and these cards had next to no chance."),
        "long shot": _("With that talon, your cards make {contract} {often}."),
        "cards lay badly": _("The cards lay badly: yours make {contract} {often}."),
    }[luck.kind]
    return sentence.format(contract=luck.odds.contract, often=roughly(luck.odds.in_ten))


def finding_text(shown: Demonstration, mistake: Mistake) -> str:
    """What the better move did in the real deal. Where it gained nothing, that is said plainly."""
    finding = shown.finding
    if finding is Finding.GAINS and not shown.own_gain:
        return _("With these cards your own score is the same, but the others gain less.")
    if finding is Finding.GAINS:
        return _("With these cards it makes the difference.")
    here = {
        Finding.LATER_PLAY_GAINS: _("With these cards the gain comes from the later play."),
        Finding.NO_DIFFERENCE: _("With these cards it makes no difference."),
        Finding.LOSES: _("With these cards it turns out worse."),
    }[finding]
    if not mistake.in_most_deals:
        elsewhere = _("Over many deals the move pays.")
    elif finding is Finding.NO_DIFFERENCE:
        elsewhere = _("In most deals it does.")
    else:
        elsewhere = _("In most deals the move pays.")
    return f"{here} {elsewhere}"


def once_ready(shown: str, found: str) -> Wordings:
    """A listener cannot see the review's progress end, and is told so before what it found."""
    return Wordings(shown, _("The review is ready. {verdict}").format(verdict=found))
