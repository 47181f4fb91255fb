"""What the table announces while an event plays out."""

from thousand.engine import events
from thousand.engine.board import Ending, NoAuction
from thousand.engine.cards import card_points
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.moves import redeal_ground, trump_note
from thousand.ui.words.names import card_name, marriage_name, points_text


def announcement(event: events.Event, view: View, players: Players) -> tuple[str, str]:
    """A title and a smaller note. Either may be empty."""
    either = players.either
    match event:
        case events.WentDark(seat):
            title = either(seat, _("You bid 120 in the dark"), _("{name} bids 120 in the dark"))
            return title, _("It counts double, unless somebody bids higher.")
        case events.HandSeen(lifted=True):
            note = _("After a higher bid the cards are seen, and nothing is doubled.")
            return _("The dark is lifted"), note
        case events.TalonsOffered(declarer, bid, no_auction):
            title = either(
                declarer, _("Yours for {bid}. Choose a talon."), _("{name} chooses a talon at {bid}"), bid=bid
            )
            return title, _why_no_auction(no_auction) if no_auction else ""
        case events.CardsLaidAway(declarer) if declarer != view.seat:
            return _("{name} lays two cards away").format(name=players.name(declarer)), ""
        case events.SpareWon(seat, cards):
            sentences = _("These go to you, with the last trick"), _("{name} takes these with the last trick")
            return either(seat, *sentences), points_text(card_points(cards))
        case events.TalonTaken(declarer, bid, talon, no_auction):
            title = either(
                declarer, _("You take the talon at {bid}"), _("{name} takes the talon at {bid}"), bid=bid
            )
            if no_auction:
                return title, _why_no_auction(no_auction)
            if view.doubled:
                return title, _("Nobody outbid the dark, so the contract counts double.")
            if not view.talon_shown:
                return title, _("At a bid of 100, only the declarer sees it.")
            return title, "  ".join(map(card_name, talon))
        case events.CardsGiven(declarer, gifts) if gift := gifts[view.seat]:
            title = _("{name} gives you the {card}").format(name=players.name(declarer), card=card_name(gift))
            return title, ""
        case events.ContractNamed(declarer, contract):
            sentences = _("You play for {amount}"), _("{name} plays for {amount}")
            return either(declarer, *sentences, amount=contract), ""
        case events.Declared((seat, marriage)):
            sentences = _("You declare {marriage}!"), _("{name} declares {marriage}!")
            return either(seat, *sentences, marriage=marriage_name(marriage)), trump_note(marriage)
        case events.TrickWon(trick):
            title = either(trick.winner, _("You take the trick"), _("{name} takes the trick"))
            return f"{title} · {points_text(trick.points)}", ""
        case events.EndedEarly(seat, Ending.CONCEDED) if view.rules.concede == "bomb":
            return either(seat, _("You throw a bomb"), _("{name} throws a bomb")), _("No cards are played.")
        case events.EndedEarly(seat, Ending.CONCEDED):
            title = either(seat, _("You write the round off"), _("{name} writes the round off"))
            return title, _("No cards are played.")
        case events.EndedEarly(seat, ground):
            return either(seat, _("You call a redeal"), _("{name} calls a redeal")), redeal_ground(ground)
    return "", ""


def _why_no_auction(reason: NoAuction) -> str:
    if reason is NoAuction.BARREL:
        return _("There is no auction: a player on the barrel is the declarer.")
    return _("A golden round has no auction, and counts double.")
