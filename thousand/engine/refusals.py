"""The one line that says why a move is illegal, for whoever wrote the record or the program."""

from thousand.engine.board import Phase
from thousand.engine.errors import Cause, IllegalMove, quoted
from thousand.engine.moves import Discard, Give, Marry, Move, Play, Take
from thousand.engine.talon import parted_with
from thousand.engine.view import View


def refusal(view: View, move: Move) -> IllegalMove:
    if not isinstance(move, Move):
        text = f"{quoted(move)} is not a move: read its text with parse_move first"
        return IllegalMove(text, Cause.BAD_VALUE, subject=quoted(move))
    return illegal(move, _cause(view, move))


def illegal(move: Move, why: str) -> IllegalMove:
    return IllegalMove(f"'{move}' is illegal: {why}", Cause.ILLEGAL_MOVE, subject=str(move))


def _cause(view: View, move: Move) -> str:
    seat = f"seat {view.seat}"
    match view.phase, move:
        case Phase.OVER, _:
            return "the round is over"
        case _, Give() if view.seating.talons > 1:
            return "at a table of two no cards are given: the declarer takes a talon and discards two"
        case _, Take() | Discard() if view.seating.talons == 1:
            return "only at a table of two is a talon chosen, and are cards discarded"
        case Phase.GIVING, Give() | Discard():
            missing = [card for card in parted_with(move) if card not in view.hand]
            return f"{seat} does not hold {missing[0]}" if missing else "the two cards must differ"
        case Phase.PLAY, Play(card) | Marry(card) if card not in view.hand:
            return f"{seat} does not hold {card}"
        case Phase.PLAY, Play(card) if duty := view.broken_duty(card):
            return f"{seat} {duty.value}"
    return f"{seat} may only {_choices(view.legal_moves())}"


def _choices(moves: list[Move]) -> str:
    """The legal moves in a few words: 'pass or bid 105 to 160 in steps of 5'."""
    by_verb: dict[str, list[str]] = {}
    for move in moves:
        verb, _, rest = str(move).partition(" ")
        by_verb.setdefault(verb, []).append(rest)

    def phrase(verb: str, options: list[str]) -> str:
        if verb in ("give", "discard"):
            return f"{verb} two cards"
        if len(options) > 2 and options[0].isdecimal():
            return f"{verb} {options[0]} to {options[-1]} in steps of {int(options[1]) - int(options[0])}"
        return f"{verb} {', '.join(options)}".strip()

    return " or ".join(phrase(verb, options) for verb, options in by_verb.items())
