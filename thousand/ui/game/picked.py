"""A newcomer's first three deals are picked, not shuffled. This adds the note that tells them so."""

from dataclasses import replace

from thousand.engine.board import Phase
from thousand.engine.view import View
from thousand.storage.match import Match
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.language import _


def with_picked_note(coaching: Coaching, match: Match, view: View) -> Coaching:
    """Adds the note during a picked round's auction, unless the coach has something to say."""
    words = coaching.prompt or Prompt()
    if not match.is_picked(view.number) or view.phase is not Phase.AUCTION or words.advice:
        return coaching
    notes = (
        _("Your first three deals are picked. This one has a marriage to declare: bid for it."),
        _("A picked deal: a contract to beat. Pass, and make your aces count."),
        _("The last picked deal: an auction to win. Keep bidding! Later deals are shuffled."),
    )
    return replace(coaching, prompt=replace(words, remark=notes[view.number - 1]))
