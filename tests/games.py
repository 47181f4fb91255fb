"""Short ways to set up a position in a test."""

from dataclasses import replace
from random import Random

from thousand.engine import Game, IllegalMove, parse_move
from thousand.engine.board import Ending, Phase
from thousand.engine.cards import PACK
from thousand.engine.deal import Deal
from thousand.engine.rules import HOUSE_RULES, Rules
from thousand.engine.standing import Standing

DEAL = {
    "hands": ["AS TS KC QC 9C AD 9H", "KS QS AC JC TD 9D JH", "JS TC KD QD AH TH KH"],
    "talon": "9S JD QH",
}
TWO = {
    "hands": ["AS TS KC QC 9C AD 9H JS TC KD", "KS QS AC JC TD 9D QD AH TH KH"],
    "talon": "9S JD QH JH",
}
FOUR = {**DEAL, "hands": [*DEAL["hands"], ""]}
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


def random_rules(rng, switches=HOUSE_RULES):
    """For three players, unless the switches include their number."""
    return Rules(**{name: rng.choice(values) for name, values in switches.items()})


def random_positions(seed, rounds=1, rules=None, players=3):
    """Every position of a few rounds of random play, under random switches and from random totals."""
    rng = Random(seed)
    seats = range(rules.players if rules else players)
    totals = [rng.choice([-125, 0, 300, 495, 800, 850, 880]) for _ in seats]
    rules = rules or replace(random_rules(rng), players=players)
    game = Game(rules, rng.choice(seats), tuple(map(Standing, totals)))
    for _ in range(rounds):
        if game.winners:
            return
        game = game.deal_shuffled(rng)
        yield game
        while game.to_move is not None:
            game = game.play(rng.choice(game.legal_moves()))
            yield game


def secrets(played, seat):
    """The cards that this seat has not seen, and those of a shown talon that it has lost track of.

    They are worked out from the deal, the moves and the rules as written, and never from a view.
    """
    rules, said = played.rules, [str(move).split() for move in played.moves]
    verbs = [verb for verb, *_ in said]
    talon = played.deal.talon if played.declarer is not None else ()
    if rules.players == 2:
        talon = next(
            (talon[:2] if words == ["take", "1"] else talon[2:] for words in said if "take" in words), ()
        )
    unlifted = "dark" in verbs and "bid" not in verbs and not talon
    blind = seat == (played.dealer + 1) % rules.players and (unlifted or played.phase is Phase.DARK_CHOICE)

    placed = {*(() if blind else played.deal.hands[seat]), *played.played, played.gifts[seat]}
    if seat == played.declarer:
        placed.update(talon)
    if played.ending is Ending.PLAYED:
        placed.update(PACK)
    shown = () if rules.hide_talon_at_100 and played.bid == 100 else talon
    unplaced = [card for card in PACK if card not in placed]
    return [card for card in unplaced if card not in shown], [card for card in unplaced if card in shown]


def reshuffled(game, seat, rng, attempts=20):
    """The same game, but for cards that this seat cannot place: dealt elsewhere, or another one given."""
    for _ in range(attempts):
        latest = game.rounds[-1]
        unseen, shown = secrets(latest, seat)
        if len(unseen) < 2:
            break
        a, b = rng.choice(unseen + shown), rng.choice(unseen)
        swap = {a: b, b: a}
        deal = latest.deal
        if a not in shown:  # a shown card stays in the talon, and only changes places in the moves
            hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
            deal = Deal(hands, tuple(swap.get(card, card) for card in deal.talon))
        other = replace(game, rounds=game.rounds[:-1], results=game.results[: len(game.rounds) - 1])
        other, names = other.deal(deal), {str(a): str(b), str(b): str(a)}
        try:
            for move in latest.moves:
                other = other.play(parse_move(" ".join(names.get(word, word) for word in str(move).split())))
        except IllegalMove:
            continue  # the swap contradicts a bid, a marriage or a suit not followed
        if other.rounds[-1].ending is latest.ending:
            game = other
    return game
