"""What the hosts say: as a stop begins, and as it ends."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle

from thousand.coach.losses import Slip
from thousand.journey.attempt import Attempt
from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.players import CAST, PERSON
from thousand.ui.intents import Key
from thousand.ui.journey.ticket import draw_goals, draw_prize, draw_scene, goal_lines, goals_height
from thousand.ui.paint import ink, theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.pictures import Mood
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.controls import Scroll
from thousand.ui.widgets.dialog import PADDING, draw_blank_dialog
from thousand.ui.widgets.page import FreeSpace, Page
from thousand.ui.widgets.paper import star
from thousand.ui.words.cast import player_name
from thousand.ui.words.language import _
from thousand.ui.words.move_sentences import about_move

_WIDTH = 700
_FACE = 68
_WORDS = _WIDTH - 2 * PADDING - _FACE - 60
_SAID = ink.BODY
_STARS = 64  # their height
_SCENE = 250, 130
_GOALS = _WIDTH - 2 * PADDING - _SCENE[0] - 16
_PRIZE = 66
_POP = 0.3  # seconds for each star to appear


def _heights(canvas: Canvas, lines: Sequence[str]) -> list[float]:
    """The height of each line's speech bubble, with the gap below it."""
    name = canvas.line_height(ink.TAG)
    return [max(_FACE, name + canvas.text_height(line, _SAID, _WORDS) + 18) + 8 for line in lines]


def _draw_lines(canvas: Canvas, column: FreeSpace, lines: Sequence[str], stop: Stop, mood: Mood) -> None:
    """The hosts speak in turn, from either side."""
    hosts = cycle(enumerate(stop.hosts, 1))
    for line, height, (seat, face) in zip(lines, _heights(canvas, lines), hosts, strict=False):
        row, on_right = column.take(height - 8, 8), seat % 2 == 0
        portrait, bubble = (row.cut_right if on_right else row.cut_left)(_FACE, 14)
        width = min(_WORDS, canvas.text_width(line, _SAID) + 4)
        bubble = (bubble.cut_right if on_right else bubble.cut_left)(width + 40)[0]
        canvas.portrait(face, mood, portrait.centre, _FACE, theme.SEAT_COLOURS[seat], flipped=on_right)
        ground = theme.mixed(theme.SEAT_COLOURS[seat], theme.LEAF, 0.68)
        canvas.fill(bubble, ground, 14)
        x, reach = (bubble.right - 1, 11) if on_right else (bubble.x + 1, -11)  # the bubble's tail
        y = bubble.centre[1]
        canvas.line([(x, y - 8), (x + reach, y), (x, y + 8)], ground, 0)
        name, words = Box.around(bubble.centre, width, bubble.h - 16).cut_top(canvas.line_height(ink.TAG))
        canvas.label(player_name(CAST[face]), name, ink.TAG.inked(theme.SEAT_INKS[seat]))
        canvas.paragraph(line, words, _SAID)


def _draw_place(canvas: Canvas, box: Box, stop: Stop) -> Box:
    """Draw the stop's picture at the left of the box, and return the rest of the box."""
    picture, beside = box.cut_left(_SCENE[0], 16)
    draw_scene(canvas, picture, stop)
    return beside


class Greeting(Dialog):
    clears_table = True

    def __init__(self, stop: Stop) -> None:
        super().__init__()
        self._stop = stop
        self._scroll = Scroll()

    def draw(self, page: Page) -> None:
        canvas, stop, lines = page.canvas, self._stop, [_(line) for line in self._stop.greeting]
        deal = Action("continue", _("Deal the cards"), self.close, primary=True, default=True, key=Key.BACK)
        goals = goal_lines(stop)
        head = max(_SCENE[1], goals_height(canvas, goals, _GOALS))
        height = head + 14 + sum(_heights(canvas, lines))
        with page.scrolling(
            self._scroll, draw_blank_dialog(page, _(stop.name), _WIDTH, height, [deal])
        ) as column:
            beside = _draw_place(canvas, column.take(head, 14), stop)
            beside = Box.around(beside.centre, beside.w, goals_height(canvas, goals, _GOALS))
            draw_goals(canvas, FreeSpace(beside, beside), goals, [False] * len(goals))
            _draw_lines(canvas, column, lines, stop, "happy")


class StopResult(Dialog):
    clears_table = True

    def __init__(self, go: to.Go, result: to.StopResult, *, still: bool) -> None:
        super().__init__()
        self._go = go
        self._attempt = result.attempt
        self._before = result.before
        self._journey = result.after
        self._slip = result.slip
        self._stop = self._attempt.stop
        self._scroll = Scroll()
        self._shown = _POP * len(self._attempt.stars) if still else 0.0  # seconds since it opened

    def update(self, seconds: float) -> bool:
        self._shown += seconds
        return self._shown < _POP * len(self._attempt.stars) + seconds

    def draw(self, page: Page) -> None:
        canvas, stop, stars = page.canvas, self._stop, self._attempt.stars
        lines = [_(line) for line in stop.farewell] if stars else [f"{_(stop.comfort)}\n{self._advice()}"]
        news = self._news()
        reached = goal_lines(stop, self._attempt)
        goals = max(_SCENE[1], _STARS + goals_height(canvas, reached, _GOALS))
        # A loss keeps room for the advice, so that no button moves when it comes.
        said = sum(_heights(canvas, lines)) if stars else 52 + 4 * canvas.line_height(_SAID)
        title = _("{stop}: won!") if stars else _("{stop}: not this time")
        body = draw_blank_dialog(
            page,
            title.format(stop=_(stop.name)),
            _WIDTH,
            goals + 14 + said + (_PRIZE if news else 0),
            self._actions(),
        )
        with page.scrolling(self._scroll, body) as column:
            top, below = _draw_place(canvas, column.take(goals, 14), stop).cut_top(_STARS)
            self._draw_stars(canvas, Box.around(top.centre, 190, top.h))
            draw_goals(
                canvas,
                FreeSpace(below, below),
                reached,
                [goal in stars for goal in range(len(stop.stars))],
            )
            _draw_lines(canvas, column, lines, stop, "happy" if stars else "calm")
            if news and stars:
                draw_prize(canvas, column.take(_PRIZE).inset(20, 0), stop, news, ink.STRONG)
            elif news:
                canvas.caption(news, column.take(_PRIZE), ink.STRONG)

    def _draw_stars(self, canvas: Canvas, box: Box) -> None:
        for index, cell in enumerate(box.inset(6, 0).columns(len(self._stop.stars))):
            centre = cell.centre[0], cell.centre[1] - (6 if index == 1 else 0)  # the middle one stands higher
            star(canvas, centre, 27, earned=False)
            grown = min(1, self._shown / _POP - index)
            if index < len(self._attempt.stars) and grown > 0:
                star(canvas, centre, 27 * grown * (1 + 1.2 * grown * (1 - grown)), earned=True)

    def _news(self) -> str:
        stop, before, now = self._stop, self._before, self._journey
        if now.prizes - before.prizes:
            if stop.prize == "back":
                return _("This card back is yours, for any game. Choose it in Settings.")
            return _("This felt is yours, for any game. Choose it in Settings.")
        opened = stop is not STOPS[-1] and now.visit(stop).passed and not now.visit(stop).stars
        return _("The next stop is open, whenever you like.") if opened else ""

    def _advice(self) -> str:
        if not (self._slip and self._slip.done()):
            return _("Let me think where it went wrong…")
        if self._slip.cancelled():
            return _("I could not look back over the rounds.")
        if not (slip := self._slip.result()):
            return _("No one move of yours was to blame. Try it with new cards.")
        return _("You lost most in round {number}, {with_move}. Shall we go back?").format(
            number=slip.position.number, with_move=about_move(slip.move, slip.position.view(PERSON)).with_it
        )

    def _actions(self) -> list[Action]:
        go, stop, journey = self._go, self._stop, self._journey
        again = Action("again", _("New cards"), self._begin_anew)
        if self._attempt.stars:
            following = STOPS[STOPS.index(stop) + 1 :]
            onward = partial(go, to.JourneyMap(following[0]) if following else to.JourneyEnd(journey))
            return [again, Action("continue", _("Onward"), onward, primary=True, default=True, key=Key.BACK)]
        slip = (
            self._slip.result() if self._slip and self._slip.done() and not self._slip.cancelled() else None
        )
        retry = partial(self._go_back_to, slip) if slip else None
        return [
            Action("map", _("To the map"), partial(go, to.JourneyMap(stop)), key=Key.BACK),
            again,
            Action("retry", _("Back to that choice"), retry, primary=True, default=True),
        ]

    def _begin_anew(self) -> None:
        attempt = Attempt.begin(self._stop, self._journey.visit(self._stop).tries)
        self._go(to.AtStop(attempt, self._journey, fresh=True))

    def _go_back_to(self, slip: Slip) -> None:
        attempt = self._attempt.rewound(slip.round_index, len(slip.position.moves))
        self._go(to.AtStop(attempt, self._journey, regretted=slip.move))
