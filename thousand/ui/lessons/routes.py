"""Opens the list of lessons, or one of them at the table."""

from typing import assert_never

from thousand.ui.lessons.chapters import Chapters
from thousand.ui.lessons.tutorial import Tutorial
from thousand.ui.play.tables import table_for
from thousand.ui.services import Feature
from thousand.ui.shell import to


class LessonRoutes(Feature):
    def open(self, place: to.InLessons) -> None:
        go, services = self.go, self.services
        match place:
            case "lessons":
                services.stack.push(Chapters(go, services.preferences))
            case to.Lesson(chapter):
                lesson = Tutorial(chapter, go, services.preferences, services.thinker)
                services.stack.replace_all(table_for(lesson, go, services))
            case _:
                assert_never(place)
