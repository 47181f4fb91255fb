"""Pick deals in which skill shows, and write them to assets/deals/picked.json.

Usage: python build/assets/pick_deals.py FINDS.jsonl [--seed 1] [--no-search]
   or: python build/assets/pick_deals.py --journey [STOP...], to check and mend assets/deals/journey.json
Each find is added to FINDS.jsonl at once, and a run goes on from those that are there. To pick for
something new, describe it in picking/requirements.py, add it to WANTED, and give its finds a part
in `write`.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from random import Random

from picking import journey, requirements
from picking.calendar import FoundDeal, arranged
from thousand.journey.stops import STOPS
from thousand.resources import asset
from thousand.storage.picked import FORMAT

SPARE_SETS = 24  # for "Three more"

# How many deals are wanted for each requirement, by dealer.
# A day has one deal from each dealer, and one of the three is to defend.
TO_DECLARE = {
    "PLAYING": {2: 150, 1: 75, 0: 75},
    "OUTBIDDING": {1: 80, 0: 80},
    "TWO_MARRIAGES": {2: 65, 1: 55, 0: 55},
    "BIDDING": {2: 5, 1: 20, 0: 20},
    "NO_MARRIAGE": {2: 100},
}
TO_DEFEND = {
    "DEFENDING": {2: 35, 1: 75, 0: 75},
    "BEATING": {2: 20, 1: 50, 0: 50},
    "GETTING_IN": {2: 15, 1: 35, 0: 35},
}
# The defence comes between, or two good contracts could put a short game on the barrel before it.
FIRST_ROUNDS = {"FIRST_MARRIAGE": {0: 1}, "FIRST_DEFENCE": {1: 1}, "FIRST_AUCTION": {2: 1}}
WANTED = TO_DECLARE | TO_DEFEND | FIRST_ROUNDS


def read(path: Path) -> list[FoundDeal]:
    return [FoundDeal(**json.loads(line)) for line in path.read_text().splitlines()] if path.exists() else []


def search(path: Path, seed: int) -> None:
    """Find the missing deals, always of the kind furthest behind, so a short run has some of each."""
    found = Counter((find.ask, find.dealer) for find in read(path))
    wanted = {(name, dealer): count for name in WANTED for dealer, count in WANTED[name].items()}
    dealer = 0  # each stream reads this variable when it looks for its next deal
    streams = {
        name: getattr(requirements, name).finds(lambda: dealer, Random(f"{seed} {name} {found.total()}"))
        for name in WANTED
    }
    while short := [key for key in wanted if found[key] < wanted[key]]:
        name, dealer = min(short, key=lambda key: (found[key] + 0.1) / wanted[key])
        began = time.process_time()
        deal, lesson = next(streams[name])
        cards = " ".join(str(card) for pile in (*deal.hands, deal.talon) for card in sorted(pile))
        find = FoundDeal(name, dealer, lesson, cards, round(time.process_time() - began, 2))
        with path.open("a") as file:
            print(json.dumps(find._asdict()), file=file)
        found[name, dealer] += 1


def write(finds: list[FoundDeal]) -> None:
    sets = arranged(*([find for find in finds if find.ask in names] for names in (TO_DECLARE, TO_DEFEND)))
    first = [next(find for find in finds if find.ask == name) for name in FIRST_ROUNDS]
    parts = {"days": sets[:-SPARE_SETS], "spare": sets[-SPARE_SETS:], "first": [first]}
    written = {name: [[find.cards for find in each] for each in part] for name, part in parts.items()}
    text = json.dumps({"format": FORMAT, "parts": written}).replace('["', '\n["')
    asset("deals", "picked.json").write_text(text + "\n", encoding="utf-8")

    lessons = [{find.lesson for find in day} for day in parts["days"]]
    weeks = [lessons[start : start + 7] for start in range(len(lessons) - 6)]
    print(f"{len(lessons)} days, found in {sum(find.seconds for find in finds):.0f} s")
    for lesson, days in Counter(lesson for day in lessons for lesson in day).most_common():
        most = max(sum(lesson in day for day in week) for week in weeks)
        print(f"{lesson}: on {days} days, and at most {most} in a week")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("finds", type=Path, nargs="?")
    parser.add_argument("--journey", nargs="*", metavar="STOP", help="pick for the journey instead")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-search", action="store_true", help="write what has been found so far")
    given = parser.parse_args()
    if given.journey is not None:
        stops = [stop for stop in STOPS if stop.id in given.journey or not given.journey]
        journey.write(asset("deals", "journey.json"), stops, given.seed)
    elif not given.finds:
        parser.error("name a file for the finds, or give --journey")
    else:
        if not given.no_search:
            search(given.finds, given.seed)
        write(read(given.finds))
