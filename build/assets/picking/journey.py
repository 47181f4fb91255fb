"""Sets of deals for the journey. A stop's `rounds` say what a good player does in each round."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from picking.purpose import USES, first_lessons_lead, has_two_choices, is_played_out, lead, suits_a_beginner
from picking.trials import Chooser, played
from thousand.bots.config import Config
from thousand.bots.levels import configured
from thousand.coach.count import call_by_count
from thousand.engine.board import Phase
from thousand.engine.cards import PACK, Cards, parse_cards
from thousand.engine.deal import Deal
from thousand.engine.moves import Concede, Marry, Move, Pass, Play
from thousand.engine.round import Round
from thousand.engine.scoring import score
from thousand.engine.view import View
from thousand.journey.attempt import FORMAT, Attempt, Packs
from thousand.journey.goals import DEEDS, Deed
from thousand.journey.stop import Novelty, Skill, Stop
from thousand.journey.stops import STOPS
from thousand.players import CAST, PERSON

SETS = 5
MARGIN = 30  # the lead that good play must gain in a round
MOST_SHUFFLES = 4000  # for one round; after that, the set is begun again
MIXES = 12
BEGINNERS_STOPS = 4  # these may ask for nothing that the first lesson and their hosts have not told
FIRST_LATE_STOP = 8  # from this one on, counted from 0, `easy` must lose
PUPIL = "pupil"  # stands for a level
QUICK = Config(effort=0.15, time_limit=math.inf)
# The rounds in which each skill is what counts. In the others it is the play of the cards.
CALLED_FOR: dict[Skill, tuple[Deed, ...]] = {
    "marrying": ("contract", "marriage"),
    "bidding": ("auction",),
    "giving": ("contract",),
    "defending": ("beat", "defence"),
    "raising": ("raise",),
    "conceding": ("concession",),
    "going dark": ("dark",),
}
# The rounds that must use the new thing, where doing the round's deed does not already mean that.
ALWAYS_USES: dict[Novelty, tuple[Deed, ...]] = {
    "marriages": ("contract",),
    "bomb": ("beat",),
    "four": ("sitting out",),
    "bolts": ("trick",),
    "dark": ("beat",),
}

Seats = Sequence[Chooser]


def bot(level: str, seed: int, config: Config = QUICK) -> Chooser:
    return _pupil(seed) if level == PUPIL else configured(level, config, seed).choose


def _pupil(seed: int) -> Chooser:
    """A newcomer: `easy`, but bidding by the count and leading as the first lesson showed."""
    easy = bot("easy", seed)

    def choose(view: View) -> Move:
        return call_by_count(view) if view.phase is Phase.AUCTION else first_lessons_lead(view) or easy(view)

    return choose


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
            case ("defending" | "playing poor hands", Phase.PLAY) if view.declarer != PERSON:
                return rng.choice(legal)
            case "conceding" | "playing poor hands", _:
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


def finished(stop: Stop, packs: Packs, seats: Seats) -> Attempt:
    attempt = Attempt(stop, packs, stop.start)
    while not attempt.over:
        game = attempt.dealt().game
        while game.to_move is not None:
            game = game.play(seats[game.to_move](game.view(game.to_move)))
        attempt = replace(attempt, game=game)
    return attempt


def serves(attempt: Attempt) -> bool:
    """Whether most rounds of a try used the stop's new thing, and each was worth playing."""
    stop, rounds = attempt.stop, attempt.game.rounds
    used = sum(map(USES[stop.novelty], rounds))
    return 2 * used > len(rounds) and all(_is_worth_playing(stop, ended) for ended in rounds)


def _is_worth_playing(stop: Stop, ended: Round) -> bool:
    if stop in STOPS[:BEGINNERS_STOPS] and not suits_a_beginner(ended):
        return False
    return not is_played_out(ended) or has_two_choices(ended)


def pick(stop: Stop, rng: Random) -> Packs:
    """Good rounds are slow to find, so those of the sets that failed are also tried in other mixes."""
    found: list[Packs] = []
    while True:
        packs = tuple(_rounds(stop, rng))
        if len(packs) < len(stop.rounds):
            continue
        found.append(packs)
        mixes = [tuple(map(rng.choice, zip(*found, strict=True))) for _ in range(MIXES)]
        for each in dict.fromkeys([packs, *mixes]):
            if _rewards_skill(stop, each, rng):
                return each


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
    if stop in STOPS[:BEGINNERS_STOPS]:
        players += [PUPIL] * 3
    if level != "hard":
        players += [level] * 4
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
        if deed in ALWAYS_USES.get(stop.novelty, ()) and not USES[stop.novelty](good):
            return None
        if number < 3 and deed != "sitting out":
            weak = bot("easy", seed) if level == "hard" else lacking(skill, bot(player, seed), rng)
            if lead(good) - lead(played(dealt, [weak, *others])) < MARGIN:
                return None
        if number and not _is_worth_playing(stop, good):
            return None
    return good


def _rewards_skill(stop: Stop, packs: Packs, rng: Random) -> bool:
    """Whether the stop's level always wins these deals and can earn every star, while weak play loses."""

    def tried(player: Chooser) -> Attempt:
        return finished(stop, packs, [player, *hosts(stop, rng.getrandbits(32), expert="hard")])

    def tries(level: str, times: int) -> list[Chooser]:
        return [bot(level, rng.getrandbits(32)) for _ in range(times)]

    if len(packs) != len(stop.rounds):
        return False
    level = _quick(stop.level)
    good = tries(level, 2 if level == "hard" else 4)
    if stop in STOPS[:BEGINNERS_STOPS]:
        good += tries(PUPIL, 2)
    earned = set[int]()
    for attempt in map(tried, good):
        if not (attempt.stars and serves(attempt)):
            return False
        earned |= attempt.stars
    weak = [lacking(stop.needs, player, rng) for player in tries(level, 2 if level == "hard" else 3)]
    if stop in STOPS[FIRST_LATE_STOP:]:
        weak += tries("easy", 2)
    return len(earned) == len(stop.stars) and not any(tried(player).stars for player in weak)


def _quick(level: str) -> str:
    return "hard" if level == "expert" else level


def write(path: Path, stops: Sequence[Stop], seed: int) -> None:
    """Check each set of these stops, and pick another in the place of any that fails or is missing."""
    for stop in stops:
        for number in range(SETS):
            rng = Random(f"{seed} {stop.id} {number}")
            found = _read(path).get(stop.id, [])[number:]
            if found and _rewards_skill(stop, tuple(map(parse_cards, found[0])), rng):
                continue
            packs = [" ".join(map(str, pack)) for pack in pick(stop, rng)]
            sets = _read(path)  # again, as a run for other stops may have written to it
            sets.setdefault(stop.id, [])[number : number + 1] = [packs]
            path.write_text(json.dumps({"format": FORMAT, "stops": sets}, indent=1) + "\n")
            print(f"{stop.id}: set {number + 1} is new", flush=True)


def _read(path: Path) -> dict[str, list[list[str]]]:
    sets: dict[str, list[list[str]]] = json.loads(path.read_text())["stops"]
    return sets
