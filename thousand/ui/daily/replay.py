"""The expert's round, to step through with every card face up."""

from thousand.ui.play.replay import Replay
from thousand.ui.words.language import _


class ExpertReplay(Replay):
    def caption(self) -> str:
        return _("The expert in your seat")
