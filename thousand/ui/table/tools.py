"""The table's tools: the buttons in its corners, and the two side panels that they switch."""

from functools import partial

from thousand.ui.intents import Key
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.preferences import Preferences
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Driver
from thousand.ui.table.layout import Layout
from thousand.ui.table.panels.cards_played import draw_cards_played
from thousand.ui.table.panels.toolbars import draw_corner, draw_top_bar
from thousand.ui.table.panels.values import draw_values
from thousand.ui.widgets.buttons import Action
from thousand.ui.widgets.page import Page
from thousand.ui.words.language import _


class Tools:
    def __init__(self, driver: Driver, go: Go, preferences: Preferences) -> None:
        self._driver = driver
        self._go = go
        self._preferences = preferences
        self.shows_values = driver.teaches_values or preferences.settings.reference

    def draw(self, page: Page, layout: Layout) -> None:
        driver = self._driver
        view = driver.stage.beat.view
        if "tools" not in driver.untaught:
            label = _("Last trick") if view.tricks else _("The talon") if view.talon else _("Bids")
            show_round = partial(self._go, to.RoundSoFar(view, driver.players))
            tools = [Action("last-trick", label, show_round, icon="cards", key=Key.LAST_TRICK)]
            if not layout.face_up:
                tools += self._panel_switches()
            draw_corner(page, layout, [*tools, *driver.look_back_buttons()])
        open_menu = partial(self._go, to.Menu(view.rules, driver.menu))
        menu = Action("menu", _("Menu"), open_menu, icon="list", key=Key.BACK)
        draw_top_bar(page, layout, menu, driver.tools(), page.title, doubled=view.doubled)

    def panel_boxes(self, layout: Layout) -> list[Box]:
        """The places of the side panels that are open. A review shows every card, and has none."""
        boxes = []
        if self.shows_values and not layout.face_up:
            boxes.append(layout.values)
        if self._preferences.settings.cards_played and self._has_cards_played and not layout.face_up:
            boxes.append(layout.cards_played)
        return boxes

    def draw_panels(self, page: Page, layout: Layout) -> None:
        """Call this after the prompt. While long advice needs their place, the values go left if they can."""
        words, wanted = page.claimed.get("words"), self.panel_boxes(layout)
        free = [box for box in wanted if not (words and words.meets(box))]
        if layout.values in free:
            draw_values(page, layout.values)
        if layout.cards_played in free:
            draw_cards_played(page, layout.cards_played, self._driver.stage.beat.view, self._driver.players)
        elif layout.values in wanted and layout.values not in free:
            left = layout.values._replace(x=layout.cards_played.x)
            if not any(map(left.meets, page.claimed.values())):
                draw_values(page, left)

    @property
    def _has_cards_played(self) -> bool:
        return self._driver.stage.beat.view.given

    def _panel_switches(self) -> list[Action]:
        switch = partial(Action, role="switch", repeats=True)
        cards_played = switch(
            "cards-played",
            _("Cards played"),
            self._toggle_cards_played if self._has_cards_played else None,
            icon="squares-four",
            on=self._preferences.settings.cards_played,
            key=Key.CARDS_PLAYED,
        )
        values = switch(
            "values", _("Values"), self._toggle_values, icon="coins", on=self.shows_values, key=Key.VALUES
        )
        return [cards_played, values]

    def _toggle_cards_played(self) -> None:
        self._preferences.change(cards_played=not self._preferences.settings.cards_played)

    def _toggle_values(self) -> None:
        self.shows_values = not self.shows_values
        self._preferences.change(reference=self.shows_values)
