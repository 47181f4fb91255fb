"""What is said of the person's own games and files."""

from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from tests.storage.test_tables import at_table
from tests.ui.positions import finished_match
from tests.ui.stops.menus import _pages
from thousand.storage.notices import PartlyDamaged
from thousand.storage.statistics import figures
from thousand.storage.summary import Summary
from thousand.ui.shell import to
from thousand.ui.shell.waiting import Waiting
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _
from thousand.ui.words.notices import already_open_text, notices_text


def _album_at(person, page):
    person.app.go("statistics")
    person.clicks(f"page:{page}")
    person.wait_for(lambda: person.app.stack.top.figures)
    return person.app.stack.top


def _statistics(person):
    dialog = _album_at(person, "records")
    dialog.figures = None
    yield "statistics-counting"
    won = replace(Summary.of(finished_match(0)), won=True, short=False)
    others = [replace(won, won=False, short=True), replace(won, assisted=True)]
    dialog.figures = figures(
        [*[won, *others, won] * 4, won, won, Summary.of(at_table(2)), Summary.of(at_table(4))]
    )
    person.words()
    yield "records-tables"
    person.click("page:figures")
    yield from _pages(person, "statistics-tables")
    for turner in ("kind", "kind", "kind", "players", "players"):
        person.click(f"{turner}:next")
        yield f"statistics-by-{turner}"
    person.app.go("back")


def _new_records(person):
    match = finished_match(0)
    for place in (to.RoundResult(match.game, Players(match.players), str, list), to.GameOver(match)):
        person.app.go(place)
        person.tick()
        for beaten in ({"quickest_short": 22, "comeback": 555}, {"contract": 300, "run": 12}):
            person.app.stack.top.show_bests(beaten)
            person.words()
            yield "new-records"
        person.app.go("back")


def _a_stronger_table(person):
    four = at_table(4)
    won = replace(four.game.results[-1], winners=(0,))
    person.app.go(to.GameOver(replace(four, game=replace(four.game, results=(*four.game.results[:-1], won)))))
    person.tick()
    yield "next-three"
    person.app.go("back")


def _troubles(person):
    person.app.stack.push(waiting := Waiting(Future(), print))
    waiting.update(1)
    yield "waiting"
    person.app.go("back")
    person.app.go(to.Message(*notices_text([PartlyDamaged("progress", Path("Thousand", "journey.json"))])))
    yield "partly-damaged"
    person.app.go("back")
    person.app.go(to.Message(_("Thousand"), already_open_text()))
    yield "already-open"
    person.app.go("back")
    dialog = _album_at(person, "figures")
    for is_unreadable in (False, True):
        dialog.figures, dialog.some_unreadable = figures([]), is_unreadable
        yield "statistics-none"
    person.app.go("back")


PARTS = (_statistics, _new_records, _a_stronger_table, _troubles)
