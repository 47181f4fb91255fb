"""Whether a round serves its stop: it uses the new thing, holds real choices, and springs no surprise."""

from collections.abc import Callable
from random import Random

from picking.trials import played
from thousand.bots import create
from thousand.bots.model import policy
from thousand.bots.model.network import trained
from thousand.engine.board import Ending, Phase
from thousand.engine.cards import Rank
from thousand.engine.marriages import marriages_in
from thousand.engine.moves import Concede, Marry, Move, Play
from thousand.engine.round import Round
from thousand.engine.scoring import TALON_ACE, score
from thousand.engine.tricks import Duty
from thousand.engine.view import View
from thousand.journey.goals import DEEDS
from thousand.journey.stop import Novelty
from thousand.players import PERSON

REAL_CHOICE = 10  # points of lead between a decision's best move and its worst
MOVES_TRIED = 8  # at one decision; a gift has ninety
UNBLAMED = 3  # points; the coach finds no fault with a card that loses fewer
FEW_TRICKS = 2  # with so few, a bolt was near


def _declares(ended: Round) -> bool:
    return ended.declarer == PERSON


def _defends(ended: Round) -> bool:
    return bool(DEEDS["trick"](ended))


def _had_to_beat(ended: Round) -> bool:
    position = ended.restarted()
    for move in ended.moves:
        view = position.view(PERSON)
        if position.turn == PERSON and Duty.BEAT in map(view.broken_duty, view.hand):
            return True
        position = position.play(move)
    return False


def _conceded(ended: Round) -> bool:
    return bool(DEEDS["concession"](ended))


# Whether a finished round used each new thing.
USES: dict[Novelty, Callable[[Round], bool]] = {
    "marriages": lambda ended: bool(ended.marriages(PERSON)),
    "auction": lambda ended: bool(DEEDS["auction"](ended)),
    "gift": _declares,
    "defence": _defends,
    "two": _declares,
    "raise": lambda ended: bool(DEEDS["raise"](ended)),
    "bomb": lambda ended: _conceded(ended) or _had_to_beat(ended),
    "four": lambda ended: ended.dealer != PERSON or score(ended).change(PERSON) >= TALON_ACE,
    "bolts": lambda ended: _conceded(ended) or (_defends(ended) and ended.tricks_won(PERSON) <= FEW_TRICKS),
    "dark": lambda ended: ended.went_dark,
    "barrel": lambda ended: ended.anyone_on_barrel,
    "experts": lambda ended: True,
}


def lead(ended: Round) -> float:
    """What the person gained in a round, less what the others gained on average."""
    result, others = score(ended), [seat for seat in ended.seating.seats if seat != PERSON]
    return result.change(PERSON) - sum(map(result.change, others)) / len(others)


def is_played_out(ended: Round) -> bool:
    return ended.ending is Ending.PLAYED and PERSON in ended.seating.playing


def has_two_choices(ended: Round) -> bool:
    """Whether two of the person's gifts and cards could each change the score. A call always could."""
    positions = (at for at, _ in ended.choices(PERSON) if at.phase in (Phase.GIVING, Phase.PLAY))
    real = filter(_changes_the_score, positions)
    return next(real, None) is not None and next(real, None) is not None


def _changes_the_score(position: Round) -> bool:
    """After each move, `normal` plays the rest in every seat."""
    moves = [move for move in position.view(PERSON).legal_moves() if move != Concede()]
    tried = Random(0).sample(moves, min(len(moves), MOVES_TRIED))
    seats = position.seating.seats
    leads = [lead(played(position.play(move), [create("normal", 0).choose for _ in seats])) for move in tried]
    return max(leads) - min(leads) >= REAL_CHOICE


def first_lessons_lead(view: View) -> Move | None:
    """What the first lesson leads from a hand with a marriage: its sure aces, and then the marriage."""
    marriages = [move for move in view.legal_moves() if isinstance(move, Marry)]
    aces = [Play(card) for card in view.hand if card.rank is Rank.ACE and view.trump is None]
    if not marriages:
        return None
    return aces[0] if aces else marriages[0]


def suits_a_beginner(ended: Round) -> bool:
    """The person never holds two marriages, and no lead that the first lesson taught would be blamed."""
    for position, _ in ended.choices(PERSON):
        view = position.view(PERSON)
        if len(marriages_in(view.hand, view.rules)) > 1:
            return False
        taught = first_lessons_lead(view)
        if isinstance(taught, Play | Marry) and policy.card_merits(view, trained())[taught] < -UNBLAMED:
            return False
    return True
