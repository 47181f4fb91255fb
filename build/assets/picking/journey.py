"""Sets of deals for the journey. A stop's `rounds` say what a good player does in each round."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from picking.trials import Chooser, played
from thousand.bots.config import Config
from thousand.bots.levels import configured
from thousand.engine.board import Phase
from thousand.engine.cards import PACK, Cards
from thousand.engine.deal import Deal
from thousand.engine.moves import Concede, Marry, Move, Pass, Play
from thousand.engine.round import Round
from thousand.engine.scoring import score
from thousand.engine.view import View
from thousand.journey.attempt import FORMAT, Attempt, Packs
from thousand.journey.goals import DEEDS, Deed
from thousand.journey.stop import Skill, Stop
from thousand.players import CAST, PERSON

SETS = 5
MARGIN = 30  # the lead that good play must gain in a round
MOST_SHUFFLES = 4000  # for one round; after that, the set is begun again
QUICK = Config(effort=0.15, time_limit=math.inf)
# The rounds in which each skill is what counts. In the others it is the play of the cards.
CALLED_FOR: dict[Skill, tuple[Deed, ...]] = {
    "marrying": ("contract", "marriage"),
    "bidding": ("auction",),
    "giving": ("contract",),
    "raising": ("raise",),
    "conceding": ("concession",),
    "going dark": ("dark",),
}

Seats = Sequence[Chooser]


def bot(level: str, seed: int, config: Config = QUICK) -> Chooser:
    return configured(level, config, seed).choose


def lacking(skill: Skill, player: Chooser, rng: Random) -> Chooser:
    """The same player, but for one thing that they have not learnt."""

    def choose(view: View) -> Move:
        legal = view.legal_moves()
        match skill, view.phase:
            case "bidding", Phase.AUCTION:
                return Pass() if Pass() in legal else legal[0]
            case ("raising", Phase.NAMING) | ("going dark", Phase.DARK_CHOICE):
                return legal[0]
            case ("giving", Phase.GIVING) | ("playing", Phase.PLAY):
                return rng.choice([move for move in legal if move != Concede()])
            case "conceding", _:
                return player(replace(view, rules=replace(view.rules, concede="off")))
        move = player(view)
        return Play(move.card) if skill == "marrying" and isinstance(move, Marry) else move

    return choose


def hosts(stop: Stop, seed: int, config: Config = QUICK, **stand_ins: str) -> Seats:
    players = [CAST[face] for face in stop.hosts]
    return [
        bot(stand_ins.get(str(host.level), str(host.level)), seed, replace(config, style=host.style))
        for host in players
    ]


def stars(stop: Stop, packs: Packs, seats: Seats) -> frozenset[int]:
    attempt = Attempt(stop, packs, stop.start)
    while not attempt.over:
        game = attempt.dealt().game
        while game.to_move is not None:
            game = game.play(seats[game.to_move](game.view(game.to_move)))
        attempt = replace(attempt, game=game)
    return attempt.stars


def pick(stop: Stop, rng: Random) -> Iterator[Packs]:
    while True:
        packs = tuple(_rounds(stop, rng))
        if len(packs) == len(stop.rounds) and _rewards_skill(stop, packs, rng):
            yield packs


def _rounds(stop: Stop, rng: Random) -> Iterator[Cards]:
    """A pack for each round, picked for the totals that good play in the earlier rounds leads to."""
    standings, seating = stop.start.start, stop.start.next_seating
    for deed in stop.rounds:
        for _ in range(MOST_SHUFFLES):
            pack = tuple(rng.sample(PACK, len(PACK)))
            dealt = Round.start(stop.rules, standings, seating.dealer, Deal.of(pack, seating))
            if good := _well_played(deed, stop, dealt, rng):
                break
        else:
            return
        yield pack
        result = score(good)
        seating = seating.following
        if not result.winners:  # after a win, the later rounds are for a player who missed it
            standings = result.standings


def _well_played(deed: Deed, stop: Stop, dealt: Round, rng: Random) -> Round | None:
    """The round well played, if each good player does the deed and gains by it. The quickest go first."""
    skill = stop.needs if deed in CALLED_FOR.get(stop.needs, ()) else "playing"
    level = _quick(stop.level)
    players = ["normal", "normal"]
    if level != "hard":
        players += [level, level]
    # The searching levels do not know that a round is the last, so they would never go dark in it.
    players.append(level if deed == "dark" else "hard")
    for number, player in enumerate(players):
        seed = rng.getrandbits(32)
        others = (
            hosts(stop, seed, expert="normal", hard="normal")
            if number < 2
            else hosts(stop, seed, expert="hard")
        )
        good = played(dealt, [bot(player, seed), *others])
        if not DEEDS[deed](good) or set(score(good).winners) - {PERSON}:
            return None
        if number < 3 and deed != "sitting out":
            weak = bot("easy", seed) if level == "hard" else lacking(skill, bot(player, seed), rng)
            if _lead(good) - _lead(played(dealt, [weak, *others])) < MARGIN:
                return None
    return good


def _rewards_skill(stop: Stop, packs: Packs, rng: Random) -> bool:
    """Whether the stop's level always wins these deals and can earn every star, while weak play loses."""

    def tried(player: Chooser) -> frozenset[int]:
        return stars(stop, packs, [player, *hosts(stop, rng.getrandbits(32), expert="hard")])

    def tries(level: str, times: int) -> Iterator[Chooser]:
        return (bot(level, rng.getrandbits(32)) for _ in range(times))

    level = _quick(stop.level)
    earned = set[int]()
    for player in tries(level, 2 if level == "hard" else 3):
        if not (won := tried(player)):
            return False
        earned |= won
    weak = tries("easy", 2) if level == "hard" else (lacking(stop.needs, one, rng) for one in tries(level, 3))
    return len(earned) == len(stop.stars) and not any(map(tried, weak))


def _quick(level: str) -> str:
    return "hard" if level == "expert" else level


def _lead(ended: Round) -> float:
    result, others = score(ended), [seat for seat in ended.seating.seats if seat != PERSON]
    return result.change(PERSON) - sum(map(result.change, others)) / len(others)


def write(path: Path, stops: Sequence[Stop], seed: int) -> None:
    """Pick for each stop that has too few sets. To pick a stop's anew, delete them from the file."""
    sets = json.loads(path.read_text())["stops"] if path.exists() else {}
    for stop in stops:
        found = sets.setdefault(stop.id, [])
        while len(found) < SETS:
            packs = next(pick(stop, Random(f"{seed} {stop.id} {len(found)}")))
            found.append([" ".join(map(str, pack)) for pack in packs])
            path.write_text(json.dumps({"format": FORMAT, "stops": sets}, indent=1) + "\n")
