"""The line that says what has just happened. News stays up while play goes on, so that play need not wait."""

from thousand.engine import events
from thousand.engine.board import OPENING_BID
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.cast import Players
from thousand.ui.words.events import announcement
from thousand.ui.words.language import _
from thousand.ui.words.moves import no_choice

LINGERS = 3  # seconds
_FLEETING = events.Dealt | events.TrickWon | events.SpareWon  # announced only while their own beat lasts


class Announcer:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._news: Beat | None = None
        self._seconds_left = 0.0

    def see(self, beat: Beat) -> None:
        if beat.event:
            self._news = None if isinstance(beat.event, _FLEETING) else beat
            self._seconds_left = LINGERS

    def advance(self, seconds: float) -> bool:
        """Returns whether the news has just gone stale."""
        self._seconds_left -= seconds
        stale = self._news is not None and self._seconds_left <= 0
        if stale:
            self._news = None
        return stale

    def prompt(self, beat: Beat) -> Prompt:
        """The words for this beat's event, or if it has none, for the news that still lingers."""
        if beat.raised:
            return Prompt(title=_("Your only legal card"))
        told = beat if beat.event else self._news or beat
        if isinstance(told.event, moments.OpenedForYou):
            title = _("You open at {amount}").format(amount=OPENING_BID)
            return Prompt(title=title, detail=_("The player to the dealer's left has to."))
        if isinstance(told.event, moments.NoChoice):
            title, detail = no_choice(told.event.before)
            return Prompt(title=title, detail=detail)
        if not isinstance(told.event, events.Event):
            return Prompt()
        title, detail = announcement(told.event, told.view, self._players)
        return Prompt(title=title, detail=detail)
