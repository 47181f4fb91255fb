"""The end of a game, with the opponents in their seats. A win leads to stronger rivals; a loss is quiet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from thousand.characters import CHARACTERS
from thousand.players import CAST, PERSON, seated
from thousand.storage.bests import Bests
from thousand.storage.rivals import next_opponents
from thousand.ui.far.bubbles import draw_conversation
from thousand.ui.far.company import cloth
from thousand.ui.far.scene import COLD, WARM, FarScene, Light
from thousand.ui.far.things import draw_confetti, draw_ribbon
from thousand.ui.game.podium import draw_podium, places
from thousand.ui.intents import Key, Question
from thousand.ui.paint import theme
from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Posture
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_row
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.paper import ribbon, ribbon_height
from thousand.ui.words.album import good_news
from thousand.ui.words.bests import new_bests
from thousand.ui.words.cast import Players, player_name
from thousand.ui.words.language import _
from thousand.ui.words.moments import ending_headline
from thousand.ui.words.names import level_names, number
from thousand.ui.words.scores import headline

_ARRIVAL = 1.0  # seconds


class GameOver(FarScene):
    def __init__(self, go: Go, preferences: Preferences, ending: to.GameOver) -> None:
        super().__init__(preferences, _ARRIVAL)
        self._new_bests: Sequence[str] = ()
        self._go = go
        self._match, self._feats = ending
        self._players = Players(self._match.players)
        self._won = PERSON in self._match.game.winners
        # The best placed come first, as only the first two speak.
        self._opponents = [seat for seat in places(self._match.game) if seat != PERSON]
        self._opponents[:2] = sorted(self._opponents[:2])

    def show_bests(self, beaten: Bests) -> None:
        self._new_bests = new_bests(beaten)

    def company(self) -> list[tuple[str, Posture]]:
        losing = (
            Posture("surprised" if self._won else "calm", looking_up=True),
            Posture("happy" if self._won else "calm", looking_up=True, with_tea=True),
        )
        winning, winners = Posture("proud", looking_up=True), self._match.game.winners
        return [
            (self._players[seat].face, winning if seat in winners else losing[index % 2])
            for index, seat in enumerate(self._opponents)
        ]

    def answer(self, question: Question) -> list[str]:
        totals = enumerate(self._match.game.totals) if question is Question.SCORES else ()
        return [f"{self._players.name(seat)}: {number(total)}" for seat, total in totals]

    def light(self) -> Light:
        return WARM if self._won else COLD

    def draw_things(self, page: Page) -> None:
        canvas, game, staging = page.canvas, self._match.game, page.canvas.far.staging
        figures = self.figures(canvas)
        page.title = ending_headline(game.winners, self._players)
        if self._won:
            draw_confetti(canvas, self.arrived, figures)
        banner = Box.around((staging.stage.centre[0], staging.horizon + 24), staging.stage.w * 0.62, 62)
        draw_ribbon(canvas, banner, page.title, festive=self._won)
        buttons, rest = cloth(staging).cut_bottom(56, 6)
        note, rest = rest.cut_bottom(ribbon_height(canvas), 8)
        draw_podium(canvas, rest.cut_top(banner.bottom + 14 - rest.y)[1], game, self._players, self.arrived)
        self._draw_note(page, note)
        if self.preferences.settings.remarks:
            draw_conversation(canvas, figures, self._last_words())
        if self.arrived == 1:
            cloth_row(page, buttons, [*self._ways_back(), *self._ways_on()])

    def _last_words(self) -> list[str]:
        characters = {seat: CHARACTERS[self._players[seat].face] for seat in self._opponents[:2]}
        winners = self._match.game.winners
        return [_(one.on_winning if seat in winners else one.on_losing) for seat, one in characters.items()]

    def _draw_note(self, page: Page, box: Box) -> None:
        if news := good_news(self._feats, self._new_bests):
            for line, cell in zip(news, box.columns(len(news), 8), strict=True):
                ribbon(page.canvas, cell, line)
        else:
            page.canvas.label(self._note(), box, theme.BODY, "centre")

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
            Action("story", _("How it went"), partial(go, to.HowItWent(*played))),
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
        self.preferences.change(opponents=faces)
        self._go(to.Rematch(replace(self._match, players=seated(self._match.players[PERSON], faces))))

    def _note(self) -> str:
        """How the last round went, since no pad comes on to the table for it."""
        game = self._match.game
        last = _("Round {number} · {result}").format(
            number=game.rounds_scored, result=headline(game.rounds[-1], game.results[-1], self._players)
        )
        return f"{last} · {_('assisted')}" if self._won and self._match.assisted else last
