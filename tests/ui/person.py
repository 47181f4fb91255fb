"""A person at the game, for tests: the robot, with a few more ways to act and to look."""

import json
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame

from tests.storage.stores import UnhurriedStore
from thousand.bots.config import Config
from thousand.coach.caution import rash_bids
from thousand.coach.demonstration import demonstrate
from thousand.coach.hints import hint
from thousand.coach.losses import weigh
from thousand.coach.review import assess, why
from thousand.engine import Game
from thousand.players import PERSON
from thousand.storage.match import Match
from thousand.ui.app import App
from thousand.ui.paint.wrap import unmarked
from thousand.ui.robot import Robot
from thousand.ui.shell import to
from thousand.ui.table.scene import Table
from thousand.ui.words.language import use_language


def encloses(outer, inner):
    inner = inner.inset(0.5)
    return outer.holds((inner.x, inner.y)) and outer.holds((inner.right, inner.bottom))


def hurry_the_expert(monkeypatch):
    """The day's expert has no clock, so it is given a hundredth of its work."""
    monkeypatch.setattr("thousand.ui.daily.expert.Config", partial(Config, effort=0.01))


class Thinker:
    """Answers in this process: at once, or while `stalled`, only when told to."""

    def __init__(self):
        self.stalled = False
        self._unjudged = Future()
        self.pending = []
        self.seconds = 0

    def ask(self, question, /, *args, **kwargs):
        if getattr(question, "func", question) in (hint, assess, demonstrate, rash_bids, why):
            kwargs["effort"] = 0.1
        future = Future()
        future.set_running_or_notify_cancel()
        self.pending.append(lambda: future.set_result(question(*args, **kwargs)))
        if not self.stalled:
            self.answer()
        return future

    def when_idle(self, chore):
        held = chore.func is weigh and not self._unjudged.cancelled()
        return self._unjudged if held else self.ask(chore, lambda: None)

    def judge(self):
        """Judging is slow and few tests are about it, so it waits for this."""
        self._unjudged.cancel()

    def close(self):
        self.pending.clear()

    def clock(self):
        return self.seconds

    def answer(self):
        while self.pending:
            self.pending.pop(0)()


class BrokenThinker(Thinker):
    def ask(self, question, /, *args, **kwargs):
        future = Future()
        future.set_exception(MemoryError())
        return future


class Person(Robot):
    def __init__(self, folder, seed=1, thinker=None, store=UnhurriedStore, **settings):
        self.folder = folder
        store = store(folder)
        if settings or not (folder / "settings.json").exists():
            usual = {
                "speed": "instant",
                "language": "en",
                "window": (800, 600),
                "tutorial_offered": True,
                "cautious_games": 0,
                "auto_play": False,  # so that a test can stop at any position
            }
            before = store.load_settings()
            store.save_settings(replace(before, **usual | settings), before)
        self.thinker = thinker or Thinker()
        super().__init__(App(store, self.thinker, seed))

    def tick(self, *seconds):
        super().tick(*seconds)
        self.app.store.finish_saving()

    def leave(self):
        self.app.store.close()
        self.app.window.close()
        use_language("en")

    @property
    def scene(self):
        return type(self.app.stack.top).__name__

    @property
    def table(self):
        return next(scene for scene in reversed(self.app.stack.scenes) if isinstance(scene, Table))

    @property
    def game(self):
        driver = self.table.driver
        return getattr(driver, "turns", driver).game

    @property
    def moves(self):
        return [str(move) for move in self.game.rounds[-1].moves]

    def open(self, game, name="", **match):
        """Sit down to a position, and wait for something to do in it."""
        self.app.go(
            to.PlayMatch(replace(Match.from_record(game.to_record() | {"match": {"name": name}}), **match))
        )
        self.tick()
        self.wait_for_turn()

    def click(self, name):
        """Scrolling to it first, if need be."""
        control = self.controls.get(name)  # a higher amount is out of sight until the robot asks for it
        if control and control.scroll and not control.scroll.window.holds(control.box.centre):
            control.scroll.reveal(control.box)
            self.words()
        super().click(name)

    def clicks(self, *names):
        for name in names:
            ready = {name, "more"} if name.startswith(("bid:", "contract:")) else {name}
            self.wait_for(lambda ready=ready: ready & self.controls.keys())
            self.click(name)

    def hover(self, name):
        self.mouse(pygame.MOUSEMOTION, self.app.stack.top.controls.all[name].box.centre)
        self.tick()
        self.tick()

    def drag(self, name, to):
        self.mouse(pygame.MOUSEBUTTONDOWN, self.controls[name].box.centre)
        self.mouse(pygame.MOUSEMOTION, to)
        self.tick(1)
        self.mouse(pygame.MOUSEBUTTONUP, to)
        self.tick(1)

    def resize(self, size):
        self.app.window.resize(size)
        self.tick()

    def words(self):
        """Every line of text that a frame draws now, joined by spaces."""
        canvas, drawn = self.app.loop.canvas, []
        label = canvas.label
        canvas.label = lambda text, *args, **kwargs: (drawn.append(text), label(text, *args, **kwargs))
        self.post(pygame.WINDOWEXPOSED)
        self.tick(0)
        del canvas.label
        return unmarked(" ".join(drawn)).replace("\u00a0", " ")

    def saved_game(self):
        (path,) = (self.folder / "saves").glob("*.json")
        return Game.from_record(json.loads(path.read_text(encoding="utf-8")))

    def assert_screen_agrees_with_engine(self):
        """At rest, the cards on the screen are those of the person's view, and all 24 are there once."""
        table = self.table
        view, sprites = table.driver.turns.game.view(PERSON), table.cards.sprites.all
        assert len(set(map(id, sprites))) == 24
        assert not table.cards.sprites.moving

        def faces(*zones, seat=None):
            places = [sprite.place for sprite in sprites if sprite.place.slot[0] in zones]
            return [place.face for place in places if seat in (None, place.slot[1])]

        held = faces("hand", seat=PERSON) + faces("gift")
        assert Counter(held) == Counter(
            [None] * view.seating.hand_size if view.blind == PERSON else view.hand
        )
        assert {seat: faces("trick", seat=seat) for seat, _ in view.trick.plays} == {
            seat: [card] for seat, card in view.trick.plays
        }
        assert len(faces("trick")) == len(view.trick.cards)
        for seat in view.seating.seats[1:]:
            assert faces("hand", seat=seat) == [None] * len(table.driver.turns.game.rounds[-1].hands[seat])
        for seat in view.seating.seats:
            won = [card for trick in view.tricks if trick.winner == seat for card in trick.cards]
            spare = view.spare if view.tricks and view.tricks[-1].winner == seat else ()
            assert len(faces("pile", seat=seat)) == len(won) + len(spare)
