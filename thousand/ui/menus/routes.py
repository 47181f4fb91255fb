"""Opens the Esc menu, a message, the rules, the list of keys or the credits, and quits."""

from functools import partial
from typing import assert_never

from thousand.storage.notices import CannotWrite
from thousand.ui.menus.about import About
from thousand.ui.menus.keys import Keys
from thousand.ui.menus.menu import Menu
from thousand.ui.menus.message import Message
from thousand.ui.menus.rulebook import Rulebook
from thousand.ui.menus.unsaved import Unsaved
from thousand.ui.services import Feature
from thousand.ui.shell import to


class MenuRoutes(Feature):
    def open(self, place: to.InMenus) -> None:
        services, stack = self.services, self.services.stack
        match place:
            case to.Menu(rules, entries):
                stack.push(Menu(self.go, rules, entries))
            case to.Message(title, text, actions):
                stack.push(Message(title, text, actions))
            case to.Rulebook(rules):
                stack.push(Rulebook(rules, services.preferences.settings.tables))
            case "keys":
                if not isinstance(stack.top, Keys):
                    stack.push(Keys(with_speech=services.speech.on))
            case "about":
                stack.push(About(services.store.folder))
            case "quit":
                self._quit()
            case _:
                assert_never(place)

    def _quit(self) -> None:
        """If anything cannot be written, ask first. Quitting again at that question ends the program."""
        stack = self.services.stack

        def end() -> None:
            stack.running = False

        def end_or_ask(trouble: CannotWrite | None) -> None:
            if trouble:
                stack.push(Unsaved(trouble, partial(self.go, "quit"), end))
            else:
                end()

        if isinstance(stack.top, Unsaved):
            end()
        else:
            self.services.read(self.services.store.unwritten, end_or_ask, blocking=False)
