"""The end of a game, on a podium. A win leads to stronger rivals; a loss is quiet and offers a rematch."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from thousand.coach.story import Story
from thousand.players import CAST, PERSON, seated
from thousand.storage.bests import Bests
from thousand.storage.match import Match
from thousand.storage.rivals import next_opponents
from thousand.ui.game.podium import draw_banner, draw_podium
from thousand.ui.game.story import story_chart
from thousand.ui.intents import Intent, Key, Press
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.scene import Dialog
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import HEIGHT, Action, button_row
from thousand.ui.widgets.dialog import close_button, draw_dialog
from thousand.ui.widgets.icon_row import IconRow
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import ribbon, ribbon_height, sheet
from thousand.ui.words.bests import new_bests
from thousand.ui.words.cast import Players, player_name
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.moments import ending_headline
from thousand.ui.words.names import level_names

_RISE = 1.0  # seconds


class GameOver(Dialog):
    clears_table = True

    def __init__(self, go: Go, preferences: Preferences, match: Match) -> None:
        super().__init__()
        self._new_bests: Sequence[str] = ()
        self._go = go
        self._preferences = preferences
        self._match = match
        self._players = Players(match.players)
        self._won = PERSON in match.game.winners
        self._story: Story | None = None  # while its chart is shown
        self._risen = 1.0 if preferences.reduced_motion else 0.0  # how far the podium has come up

    def handle(self, intent: Intent) -> None:
        if self._risen < 1 and isinstance(intent, Press | Key):
            self._risen = 1
        else:
            super().handle(intent)

    def update(self, seconds: float) -> bool:
        before, self._risen = self._risen, min(1, self._risen + seconds / _RISE)
        return before < 1

    def show_bests(self, beaten: Bests) -> None:
        self._new_bests = new_bests(beaten)

    def draw(self, page: Page) -> None:
        canvas, game, staging = page.canvas, self._match.game, page.canvas.staging
        canvas.room()  # at full light
        if self._story:
            review = partial(self._go, to.Review(game, self._players, self._story.index))
            actions = [
                Action("turning-point", _("Review the round"), review),
                close_button(self._toggle_story),
            ]
            draw_dialog(page, _("How it went"), story_chart(self._story, game, self._players), actions)
            return
        page.title = ending_headline(game.winners, self._players)
        middle, top = staging.stage.centre[0], staging.horizon + 34
        draw_banner(canvas, Box.around((middle, top - 52), 700, 68), page.title, won=self._won)
        stage = Box(middle - 370, top, 740, staging.stage.bottom - 12 - top)
        note, rest = stage.cut_top(26, 2)
        ways_back = IconRow(self._ways_back())
        base, podium = rest.cut_bottom(ways_back.height(canvas, rest.w) + 36)
        draw_podium(canvas, podium.inset(24, 0), game, self._players, self._risen)
        if self._new_bests:
            strip = note._replace(h=ribbon_height(canvas)).inset(16, 0)
            for best, cell in zip(self._new_bests, strip.columns(len(self._new_bests), 8), strict=True):
                ribbon(canvas, cell, best)
        else:
            canvas.label(self._note(), note, theme.BODY, "centre")
        sheet(canvas, base, tulips=False)
        row = Box.around(base.centre, base.w - 44, HEIGHT + 6)
        if canvas.appearance.large_text:  # the icons have no room for their names
            button_row(page, row, [*self._ways_back(), *self._ways_on()], "centre")
        else:
            icons, buttons = row.cut_left(row.w * 0.45, 10)
            ways_back.draw(page, icons)
            button_row(page, buttons, self._ways_on(), "right")

    def _toggle_story(self) -> None:
        self._story = None if self._story else Story.of(self._match.game, PERSON)

    def _ways_back(self) -> list[Action]:
        go, played = self._go, (self._match.game, self._players)
        return [
            Action("leave", _("Title screen"), partial(go, "title"), icon="house", key=Key.BACK),
            Action(
                "scores",
                _("Score sheet"),
                partial(go, to.ScoreSheet(*played)),
                icon="notepad",
                key=Key.SCORES,
            ),
            Action("story", _("How it went"), self._toggle_story, icon="chart-line-up"),
        ]

    def _ways_on(self) -> list[Action]:
        harder, lost = self._harder_game(), not self._won
        anew = not (lost or harder)
        rematch = partial(self._go, to.Rematch(self._match))
        return [
            Action("new-game", _("New game"), partial(self._go, "new game"), primary=anew, default=anew),
            harder or Action("rematch", _("Rematch"), rematch, primary=lost, default=lost),
        ]

    def _harder_game(self) -> Action | None:
        faces = next_opponents(self._match.players)
        if faces is None or not self._won or self._match.opened:
            return None
        names = [player_name(CAST[face]) for face in faces]
        if len(names) == 2:
            label = _("Next up: {left} and {right}").format(left=names[0], right=names[1])
        else:
            label = _("Next up: {names}").format(names=" · ".join(names))
        level = level_names()[str(CAST[faces[0]].level)]
        return Action(
            "next-pair", label, partial(self._take_on, faces), primary=True, default=True, tip=lambda: level
        )

    def _take_on(self, faces: tuple[str, ...]) -> None:
        self._preferences.change(opponents=faces)
        self._go(to.Rematch(replace(self._match, players=seated(self._match.players[PERSON], faces))))

    def _note(self) -> str:
        count = self._match.game.rounds_scored
        facts = [ngettext("{count} round", "{count} rounds", count).format(count=count)]
        if self._match.assisted:
            facts.append(_("assisted"))
        return " · ".join(facts) if self._won else _("The cards will turn. Another game?")
