"""Print hints and verdicts drawn at random from a weak player's rounds, each beside its position.

Usage: OPENBLAS_NUM_THREADS=1 python build/measuring/sample_advice.py COUNT [--seed 1]
They are for a reader to judge: does each make sense, and does nothing in it contradict the rest?
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from thousand import bots
from thousand.coach.advice import Figures
from thousand.coach.hints import hint
from thousand.coach.review import assess
from thousand.coach.summary import is_believable
from thousand.engine import Game
from thousand.engine.cards import Cards, Suit
from thousand.engine.deal import Deal
from thousand.engine.round import Round
from thousand.engine.rules import PRESETS
from thousand.engine.standing import Standing
from thousand.engine.view import View
from thousand.players import PERSON, SOMEONE, seated
from thousand.ui.words.cast import Players
from thousand.ui.words.coaching import hint_text, mistake_text
from thousand.ui.words.counting import count_text
from thousand.ui.words.names import call_name, card_name, marriage_name
from thousand.ui.words.odds import dots
from thousand.ui.words.reasons import reason_text
from thousand.ui.words.wording import shown

HINTS_A_ROUND = 0.5  # about as many as there are verdicts
PLAYERS = Players(seated(SOMEONE, ("ola", "boris", "mila")))
RULES = {
    "classic": "Classic: the bid is the contract; nobody has to trump",
    "polish": "Polish: the contract may be raised after the talon; must trump and must beat; a bomb gives up",
    "russian": "Russian: the contract may be raised after the talon; must trump; a round may be written off; "
    "no marriage on the first trick",
}


def rounds(rng: Random) -> Iterator[tuple[str, Round]]:
    """`easy` sits in the person's seat and `normal` in the others, at each table and rule set in turn."""
    for number in count():
        preset = list(RULES)[number // 3 % len(RULES)]
        rules = replace(PRESETS[preset], players=(3, 2, 4)[number % 3])
        standings = tuple(Standing(rng.randrange(0, 750, 10)) for _ in rules.seats)
        game = Game(rules, rng.choice(rules.seats[1:] if rules.players == 4 else rules.seats), standings)
        now = game.deal(Deal.shuffled(rng, game.rules.seating(game.first_dealer))).rounds[0]
        while now.to_move is not None:
            bot = bots.create("easy" if now.turn == PERSON else "normal", rng.getrandbits(32))
            now = now.play(bot.choose(now.view(now.turn)))
        yield preset, now


def samples(rng: Random) -> Iterator[str]:
    """From each round, perhaps a hint, and a verdict if it had a mistake."""
    for preset, played in rounds(rng):
        choices = [(now.view(PERSON), move) for now, move in played.choices(PERSON)]
        if not choices:
            continue
        if rng.random() < HINTS_A_ROUND:
            view, _move = rng.choice(choices)
            yield f"{position(view, preset)}\n{hinted(view, rng)}"
        for view, move in rng.sample(choices, len(choices)):
            assessed = assess(view, move, rng.getrandbits(32))
            if assessed.mistake and is_believable(assessed.mistake, move, played.view(PERSON)):
                verdict = "\n".join(mistake_text(assessed.mistake, move, view, PLAYERS)).strip()
                yield f"{position(view, preset)}\nREVIEW\n{verdict}\n{marks(assessed.figures)}"
                break


def hinted(view: View, rng: Random) -> str:
    given = hint(view, rng.getrandbits(32))
    lines = [
        "HINT",
        hint_text(given, view, PLAYERS),
        shown(dots(given.odds, view, PLAYERS)) if given.odds else "",
    ]
    if given.count:
        lines.append(f"(After Why?) {count_text(given.count)}")
    if given.arithmetic:
        lines.append(f"(After Why?) {reason_text(given.arithmetic, given.move, view, PLAYERS)}")
    if given.figures.marks:
        lines.append(f"(After Why?) {marks(given.figures)}")
    return "\n".join(filter(None, lines))


def marks(figures: Figures) -> str:
    marked = [f"{card_name(card)} {mark.grade}" for card, mark in figures.by_card().items()]
    return f"Marks on the cards: {', '.join(marked)}" if marked else ""


def position(view: View, preset: str) -> str:
    name, seating = PLAYERS.name, view.seating
    lines = [
        f"{seating.size} players. {RULES[preset]}.",
        "Totals: " + ", ".join(f"{name(seat)} {view.standings[seat].total}" for seat in seating.seats),
        "Calls: " + ", ".join(f"{name(seat)} {call_name(amount)}" for seat, amount in view.calls),
    ]
    if seating.sits_out is not None:
        lines.append(f"{name(seating.sits_out)} sits out.")
    if view.declarer is not None:
        trump = "none" if view.trump is None else view.trump.symbol
        lines.append(f"Declarer: {name(view.declarer)}, for {view.contract}. Trump: {trump}.")
    if parted := (*view.discards, *filter(None, view.gifts)):
        lines.append(f"Given or laid away by the declarer, as far as you know: {listed(parted)}")
    lines += [f"{name(seat)} declared {marriage_name(marriage)}." for seat, marriage in view.declarations]
    for number, trick in enumerate((*view.tricks, view.trick), 1):
        if trick.cards:
            label = f"Trick {number}" if trick.complete else "On the table now"
            lines.append(
                f"{label}: " + ", ".join(f"{name(seat)} {card_name(card)}" for seat, card in trick.plays)
            )
    if view.tricks:
        lines.append(
            "Points so far: " + ", ".join(f"{name(seat)} {view.count(seat)}" for seat in seating.playing)
        )
    return "\n".join([*lines, f"Your hand: {listed(view.hand)}"])


def listed(cards: Cards) -> str:
    return " ".join(
        card_name(card) for suit in Suit for card in sorted(cards, reverse=True) if card.suit is suit
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    for number, sample in enumerate(islice(samples(Random(arguments.seed)), arguments.count), 1):
        print(f"--- {number}\n{sample}\n", flush=True)


if __name__ == "__main__":
    main()
