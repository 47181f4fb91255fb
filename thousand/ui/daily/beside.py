"""After a deal: Vera tells what she made of the same cards, and the day's ticket gets its star."""

from functools import cache, partial

from thousand.coach.highlights import highlight
from thousand.engine import Game
from thousand.players import PERSON
from thousand.storage.day_deals import DEALERS, OPPONENTS
from thousand.ui.daily.expert import EXPERT, table_with
from thousand.ui.daily.open_day import OpenDay
from thousand.ui.daily.play import day_menu
from thousand.ui.far.bubbles import draw_conversation
from thousand.ui.far.company import cloth
from thousand.ui.far.scene import WARM, FarScene, Light
from thousand.ui.far.star_ticket import Slot, draw_star_ticket
from thousand.ui.far.things import draw_confetti
from thousand.ui.intents import Key
from thousand.ui.paint.box import Box
from thousand.ui.paint.figures import Posture
from thousand.ui.paint.pictures import Mood
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.cloth_buttons import cloth_row
from thousand.ui.widgets.page import Page
from thousand.ui.words.album import new_feats
from thousand.ui.words.cast import Players, player_name
from thousand.ui.words.days import deal_caption, praise, star_sign, wait_text
from thousand.ui.words.journey import stars_text
from thousand.ui.words.language import _
from thousand.ui.words.names import signed
from thousand.ui.words.scores import headline

_ARRIVAL = 0.9  # seconds
_WIDTH = 680


class BesideTheExpert(FarScene):
    def __init__(
        self, go: Go, preferences: Preferences, open_day: OpenDay, place: to.BesideTheExpert
    ) -> None:
        super().__init__(preferences, _ARRIVAL)
        self._open_day = open_day
        self._index, self._feats = place.deal, place.feats
        self._players = Players(table_with(preferences.settings.person))
        self._go = go
        self._replayed = cache(partial(open_day.day.game, self._index))
        self._own = self._replayed(open_day.day.own)

    def company(self) -> list[tuple[str, Posture]]:
        """The two opponents show how the round went for them, and Vera how it compares with hers."""
        lead = self._open_day.day.lead(self._index)
        mood: Mood = "thinking" if lead is None else "surprised" if lead > 0 else "happy"
        first, second = (
            (face, Posture("worried" if self._own.totals[seat] < 0 else "calm", looking_up=True))
            for seat, face in enumerate(OPPONENTS, 1)
        )
        return [first, (EXPERT.face, Posture(mood, looking_up=True, with_tea=True)), second]

    def light(self) -> Light | None:
        return WARM if self._open_day.day.earns_star(self._index) else None

    def draw_things(self, page: Page) -> None:
        canvas, day, figures = page.canvas, self._open_day.day, self.figures(page.canvas)
        page.title = self._headline()
        if day.due is None and day.stars:
            draw_confetti(canvas, self.arrived, figures)
        buttons, rest = cloth(canvas.far.staging).cut_top(22)[1].cut_bottom(56, 12)
        caption = _("The day's result") if day.due is None else deal_caption(self._index)
        caption = next(iter(new_feats(self._feats)), caption)
        slots = [self._slot(index) for index in range(len(DEALERS))]
        # Only the last deal sets the earlier stars moving again.
        landed = (
            self.arrived if day.due is None else max(self.arrived, (self._index + 0.7) / (len(slots) + 1))
        )
        draw_star_ticket(canvas, Box.around(rest.centre, _WIDTH, rest.h), caption, page.title, slots, landed)
        draw_conversation(canvas, figures, self._lines())
        if self.arrived == 1:
            cloth_row(page, buttons, self._actions())

    def _headline(self) -> str:
        day = self._open_day.day
        if day.due is None and day.total_lead is not None:
            return praise(day.total_lead, None) or stars_text(day.stars, len(DEALERS))
        lead = day.lead(self._index)
        praised = None if lead is None else praise(lead, highlight(self._own.rounds[-1], PERSON))
        return praised or _("The deal is over")

    def _slot(self, index: int) -> Slot:
        day = self._open_day.day
        own, expert, earned = day.own[index].points, day.expert[index].points, day.earns_star(index)
        if own is None:  # the expert's score would tell of the hands
            return Slot(False, deal_caption(index), "", "")
        scores = [
            f"{self._players.name(PERSON)} {signed(own)}",
            f"{player_name(EXPERT)} {'…' if expert is None else signed(expert)}",
        ]
        return Slot(
            earned, scores[1], scores[0], ", ".join([deal_caption(index), *scores, star_sign(earned)])
        )

    def _lines(self) -> list[str]:
        own = headline(self._own.rounds[-1], self._own.results[-1], self._players)
        if not (game := self._expert).results:
            return [own, wait_text(failed=self._open_day.failed)]
        hers = headline(game.rounds[-1], game.results[-1], Players(table_with(EXPERT)))
        return [own, _("When I held your cards: {result}").format(result=hers)]

    def _actions(self) -> list[Action]:
        go, day = self._go, self._open_day.day
        menu = partial(go, to.Menu(day.rules, partial(day_menu, go, day.deals)))
        replay = None if day.lead(self._index) is None else partial(go, to.ExpertPlay(self._expert))
        onward = _("Calendar") if day.due is None else _("Next deal")
        return [
            Action("menu", _("Menu"), menu, icon="list", key=Key.BACK),
            Action("review", _("Review the round"), partial(go, to.Review(self._own, self._players, 0))),
            Action("expert", _("See the expert's play"), replay),
            Action("continue", onward, partial(go, to.NextDeal(day.deals)), primary=True, default=True),
        ]

    @property
    def _expert(self) -> Game:
        return self._replayed(self._open_day.day.expert)
