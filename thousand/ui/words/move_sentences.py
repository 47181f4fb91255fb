"""A move in running text. Each kind has whole sentences, since a button's label cannot be inflected."""

from typing import NamedTuple

from thousand.engine.marriages import marriage_of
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
from thousand.engine.talon import parted_with
from thousand.engine.view import View
from thousand.ui.words.language import _
from thousand.ui.words.names import card_name, marriage_name


class Sentences(NamedTuple):
    hint: str
    made: str
    better: str
    with_it: str = ""  # for a card or a gift: a phrase for the sentences that say what comes of it


def about_move(move: Move, view: View) -> Sentences:
    """The view is that of the player who is about to make it."""
    return Sentences(*(sentence.format(**named_in(move)) for sentence in _sentences(move, view)))


def named_in(move: Move) -> dict[str, str]:
    """What fills the placeholders of a sentence about the move."""
    match move:
        case Bid(amount) | Contract(amount):
            return {"amount": str(amount)}
        case Give() | Discard():
            first, second = map(card_name, parted_with(move))
            return {"first": first, "second": second}
        case Play(card):
            return {"card": card_name(card)}
        case Marry(card):
            return {"card": card_name(card), "marriage": marriage_name(marriage_of(card))}
    return {}


def _sentences(move: Move, view: View) -> Sentences:
    match move:
        case Bid():
            return Sentences(
                _("Hint: bid {amount}."),
                _("Your bid was {amount}."),
                _("It was better to bid {amount}."),
            )
        case Pass():
            return Sentences(
                _("Hint: pass."),
                _("You passed."),
                _("It was better to pass."),
            )
        case Dark():
            return Sentences(
                _("Hint: bid in the dark."),
                _("You bid in the dark."),
                _("It was better to bid in the dark."),
            )
        case Look():
            return Sentences(
                _("Hint: look at your cards."),
                _("You looked at your cards."),
                _("It was better to look at your cards."),
            )
        case Take():
            return Sentences(
                _("Hint: take either talon."),
                _("You chose a talon."),
                _("The other talon was better."),
            )
        case Give():
            return Sentences(
                _("Hint: give {first} and {second}."),
                _("You gave {first} and {second}."),
                _("It was better to give {first} and {second}."),
                _("if {first} and {second} go"),
            )
        case Discard():
            return Sentences(
                _("Hint: lay away {first} and {second}."),
                _("You laid away {first} and {second}."),
                _("It was better to lay away {first} and {second}."),
                _("if {first} and {second} go"),
            )
        case Contract():
            return Sentences(
                _("Hint: play for {amount}."),
                _("You played for {amount}."),
                _("It was better to play for {amount}."),
            )
        case Play() if view.trick.cards:
            return Sentences(
                _("Hint: play {card}."),
                _("You played {card}."),
                _("It was better to play {card}."),
                _("if you play {card}"),
            )
        case Play(card) if Marry(card) in view.legal_moves():
            return Sentences(
                _("Hint: lead {card} without declaring."),
                _("You led {card} without declaring."),
                _("It was better to lead {card} without declaring."),
                _("if you lead {card} undeclared"),
            )
        case Play():
            return Sentences(
                _("Hint: lead {card}."),
                _("You led {card}."),
                _("It was better to lead {card}."),
                _("if you play {card}"),
            )
        case Marry():
            return Sentences(
                _("Hint: declare {marriage} with {card}."),
                _("You declared {marriage} with {card}."),
                _("It was better to declare {marriage} with {card}."),
                _("if you declare with {card}"),
            )
        case Concede() if view.rules.concede == "bomb":
            return Sentences(
                _("Hint: throw a bomb."),
                _("You threw a bomb."),
                _("It was better to throw a bomb."),
            )
        case Concede():
            return Sentences(
                _("Hint: write the round off."),
                _("You wrote the round off."),
                _("It was better to write the round off."),
            )
        case Redeal():
            return Sentences(
                _("Hint: call a redeal."),
                _("You called a redeal."),
                _("It was better to call a redeal."),
            )
