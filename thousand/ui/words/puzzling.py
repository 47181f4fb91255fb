"""What a puzzle asks at the table, and what it says of the answer."""

from thousand.coach.advice import Mistake
from thousand.engine.board import Phase
from thousand.engine.cards import Suit
from thousand.engine.moves import Move
from thousand.engine.view import View
from thousand.storage.puzzles import Theme
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, rank_name
from thousand.ui.words.move_sentences import about_move
from thousand.ui.words.reasons import reason_text


def task(view: View, theme: Theme) -> str:
    """The question. It lists the cards still out, since someone who had played the round would know them."""
    if theme == "endgame":
        asked = _("The game is at stake. Find the best move.")
    elif theme == "bid":
        asked = _("The bid stands at {amount}. Do you go on, or pass?").format(amount=view.bid)
    elif view.phase is Phase.GIVING:
        asked = _("Find the two cards to give.")
    elif view.phase is not Phase.PLAY:
        asked = _("Find the best move.")
    elif view.seat == view.declarer:
        asked = _("You play for {contract}. Find the best card.").format(contract=view.contract)
    else:
        asked = _("You defend against {contract}. Find the best card.").format(contract=view.contract)
    still_out = _("Still out: {cards}").format(cards=_still_out(view))
    return f"{asked}\n{still_out}" if view.tricks else asked


def _still_out(view: View) -> str:
    suits = {suit: sorted(card.rank for card in view.unseen if card.suit is suit) for suit in Suit}
    return "  ".join(
        "\u00a0".join([suit.symbol, *map(rank_name, reversed(ranks))])
        for suit, ranks in suits.items()
        if ranks
    )


def outcome_text(move: Move, solved: bool, view: View) -> str:
    made = about_move(move, view).made
    return (_("Right! {made}") if solved else _("{made} There is a better move.")).format(made=made)


def lesson_text(mistake: Mistake, view: View, players: Players) -> str:
    """Why the right move is right, and what the wrong one costs."""
    return " ".join(reason_text(reason, mistake.better, view, players) for reason in mistake.reasons)
