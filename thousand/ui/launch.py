"""Opens the window and runs the loop, and catches whatever goes wrong in it."""

import sys
import time
from datetime import datetime
from pathlib import Path

import pygame

from thousand.engine import RecordError
from thousand.engine.seats import Seating
from thousand.storage.match import Match
from thousand.storage.settings_file import stored_language
from thousand.storage.store import Store
from thousand.ui.app import App
from thousand.ui.logs import log_to, write_crash_report
from thousand.ui.loop import LONGEST_STEP
from thousand.ui.paint.wrap import unmarked
from thousand.ui.shell import to
from thousand.ui.shell.jobs import Job
from thousand.ui.system import NoDisplay, alert, preferred_locales
from thousand.ui.words.language import _, best_language, use_language
from thousand.ui.words.notices import already_open_text
from thousand.ui.worker import Worker, warm_up

# These are in seconds. A window that is still or minimised has longer frames, to spare the processor.
FRAME = 1 / 60
STILL_FRAME = 1 / 25
MINIMISED_FRAME = 0.2
STILL_AFTER = 2  # with nothing new drawn

# pygame lets other threads run during every blit, and the frame then waits this long to get Python back.
# At Python's usual 5 ms, a frame could take half a second while a long history was being read.
THREAD_SWITCH_INTERVAL = 0.0005


class CannotRun(Exception):
    """The game could not start or go on. The message is one line."""


Opening = tuple[Path, Match | RecordError]  # a file, and what was found in it


def launch(folder: Path, opening: Opening | None, seed: int | None, language: str | None) -> None:
    """Run the game until the person quits. Raises CannotRun."""
    log_to(folder)
    sys.setswitchinterval(THREAD_SWITCH_INTERVAL)
    store, worker = Store(folder), Worker(folder)
    app = None
    try:
        app = App(store, worker, seed, language)
        if opening:
            app.go(to.File(*opening))
        bad_file = opening is not None and isinstance(opening[1], RecordError)
        if app.window.seen or not bad_file:  # with no display, nobody could close the message about it
            run(app)
    except NoDisplay as error:
        raise CannotRun(str(error)) from None
    except Exception as error:
        message = report_crash(folder, error, app.match if app else None)
        alert(unmarked(message))
        raise CannotRun(" ".join(unmarked(message).split())) from None
    finally:
        worker.close()
        store.close()
        if app:
            app.speech.close()
            app.window.close()


def say_already_open(folder: Path, language: str | None) -> None:
    """Show a message box. The other window owns the folder, so nothing may be written to it."""
    use_language(language or stored_language(folder) or best_language(preferred_locales()))
    alert(unmarked(already_open_text()))


def _get_ready(app: App) -> Job:
    """The slow parts of starting up. They run after the first frame is shown, one step in each frame."""
    yield
    app.speech.look_for_reader()
    yield
    app.thinker.ask(warm_up)
    yield
    app.sounds.connect()
    yield
    yield from app.go.preload()
    app.go.game.resume_judging()
    app.store.remove_leftovers()
    app.loop.canvas.near.prepare()
    yield
    yield from _preload_the_opponents(app)
    yield from app.loop.canvas.deck.preload()


def _preload_the_opponents(app: App) -> Job:
    from thousand.ui.paint.figures import preload
    from thousand.ui.table.layout import Layout

    canvas, faces = app.loop.canvas, [player.face for player in app.preferences.settings.players]
    layout = Layout(canvas.staging, canvas.card_width, Seating(len(faces)), faces)
    for figure in layout.figures.values():
        yield from preload(canvas, figure)


def run(app: App) -> None:
    app.jobs.start("getting ready", _get_ready(app))
    last_began = last_drawn = time.perf_counter()
    while app.stack.running:
        began = time.perf_counter()
        # The time is capped so that a stall does not look like a pause between the person's presses.
        changed = guarded_frame(app, min(began - last_began, LONGEST_STEP))
        last_began = began
        if changed:
            app.window.flip(changed)
            last_drawn = began
        length = _frame_length(app.loop.minimised, still_for=began - last_drawn)
        # Not pygame.event.wait(), which wakes a thousand times a second.
        time.sleep(max(0, began + length - time.perf_counter()))


def _frame_length(minimised: bool, still_for: float) -> float:
    if minimised:
        return MINIMISED_FRAME
    return STILL_FRAME if still_for > STILL_AFTER else FRAME


def guarded_frame(app: App, seconds: float) -> list[pygame.Rect]:
    """Run one frame. If it fails, write a report and go back to the title; the game is already saved."""
    try:
        return app.loop.frame(pygame.event.get(), seconds)
    except Exception as error:
        message = report_crash(app.store.folder, error, app.match)
        app.go("title")
        app.go(to.Message(_("Something went wrong"), message))
        return app.loop.frame([], 0)


def report_crash(folder: Path, error: Exception, match: Match | None) -> str:
    """Write a crash report. Returns the message to show to the person."""
    path = write_crash_report(folder, error, match and match.to_record(), datetime.now())
    if path is None:
        return _("Thousand met an unexpected error, and could not write a report: {cause}").format(
            cause=error
        )
    return _("Thousand met an unexpected error. A report with the game's record is here:\n{path}").format(
        path=path
    )
