"""Short ways to set up a position in a test."""

from dataclasses import replace
from random import Random

from thousand.engine import Game, parse_move
from thousand.engine.deal import Deal
from thousand.engine.rules import SWITCHES, Rules
from thousand.engine.seats import SEATS
from thousand.engine.standing import Standing

DEAL = {
    "hands": ["AS TS KC QC 9C AD 9H", "KS QS AC JC TD 9D JH", "JS TC KD QD AH TH KH"],
    "talon": "9S JD QH",
}
NINES = {
    "hands": ["9S 9C 9D 9H JS JC QD", "AS TS KS QS AC TC KC", "QC AD TD KD AH TH KH"],
    "talon": "JD JH QH",
}


def record(moves="", deal=DEAL, totals=(0, 0, 0), dealer=2, **rules):
    """A record of one round. With the default dealer, seat 0 opens."""
    listed = [move.strip() for move in moves.split(",") if move.strip()]
    start = {"dealer": dealer, "totals": list(totals)}
    return {"format": 1, "rules": rules, "start": start, "rounds": [{**deal, "moves": listed}]}


def played(moves="", deal=DEAL, **options):
    return Game.from_record(record(moves, deal, **options))


def then(game, moves):
    for move in moves.split(","):
        game = game.play(parse_move(move))
    return game


def legal(game):
    return {str(move) for move in game.legal_moves()}


def random_rules(rng, switches=SWITCHES):
    return Rules(**{name: rng.choice(values) for name, values in switches.items()})


def random_positions(seed, rounds=1, rules=None):
    """Every position of a few rounds of random play, under random switches and from random totals."""
    rng = Random(seed)
    totals = [rng.choice([-125, 0, 300, 495, 800, 850, 880]) for _ in SEATS]
    game = Game(rules or random_rules(rng), rng.choice(SEATS), tuple(map(Standing, totals)))
    for _ in range(rounds):
        if game.winners:
            return
        game = game.deal(Deal.shuffled(rng))
        yield game
        while game.to_move is not None:
            game = game.play(rng.choice(game.legal_moves()))
            yield game


def reshuffled(game, seat, rng, attempts=20):
    """The same moves on a deal in which cards that this seat cannot place have changed hands."""
    for _ in range(attempts):
        latest = game.rounds[-1]
        view = latest.view(seat)
        known = {*view.talon, *view.gifts, *(card for d in view.declarations for card in d.marriage.cards)}
        hidden = [card for card in view.unseen if card not in known]
        if len(hidden) < 2:
            break
        a, b = rng.sample(hidden, 2)
        swap = {a: b, b: a}
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in latest.deal.hands)
        deal = Deal(hands, tuple(swap.get(card, card) for card in latest.deal.talon))
        other = replace(game, rounds=game.rounds[:-1], results=game.results[: len(game.rounds) - 1]).deal(
            deal
        )
        try:
            for move in latest.moves:
                words = [str(swap.get(card, card)) for card in vars(move).values()]
                other = other.play(parse_move(" ".join([str(move).split()[0], *words])))
        except ValueError:
            continue  # the swap contradicts a bid or a suit not followed
        if other.rounds[-1].ending is latest.ending:
            game = other
    return game
