"""Stops at the album's feats, and at the moment in which one is won."""

from datetime import date

from tests.ui.positions import finished_match
from tests.ui.stops.menus import _pages
from thousand.album.feats import FEATS
from thousand.storage.album import Album, Keepsake
from thousand.ui.rounds.feats_won import FeatsWon
from thousand.ui.shell import to
from thousand.ui.words.cast import Players


def _feats(person):
    collection, match = person.app.services.collection, finished_match(0)
    keepsake = Keepsake(date(2027, 10, 28), match.game.rounds[-1], ("ola", "boris"))
    before = collection.album
    for name, feats in {"empty": (), "begun": FEATS[:9:2] + FEATS[5:6], "full": FEATS}.items():
        collection.album = Album({feat.id: keepsake for feat in feats})
        person.app.go("statistics")
        person.tick()
        yield from _pages(person, f"album-{name}")
        for feat in (FEATS[0], FEATS[-1]):
            person.clicks(f"feat:{feat.id}")
            yield f"feat-{feat.id}"
            person.click("close")
        person.click("close")
    collection.album = before


def _moments(person):
    match = finished_match(0)
    person.open(match.game.rewound(0))
    for feat in FEATS:
        person.app.stack.push(moment := FeatsWon([feat]))
        moment.update(0.5)
        yield f"won-{feat.id}"
        moment.close()
    for place in (
        to.RoundResult(match.game, Players(match.players), str, list, feats=FEATS[:4]),
        to.GameOver(match, FEATS[:3]),
    ):
        person.app.go(place)
        person.tick()
        person.app.stack.top.show_bests({"contract": 200, "run": 12})
        yield "feats-in-a-result"
        person.app.go("back")


PARTS = (_feats, _moments)
