"""The search of the stored games and days for feats that were won before there was an album."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime

from thousand.album.occasion import Occasion
from thousand.engine.rules import Rules
from thousand.players import SOMEONE, seated
from thousand.storage.album import Album, keepsakes_of
from thousand.storage.day_deals import OPPONENTS
from thousand.storage.days import day_file
from thousand.storage.match import Match
from thousand.storage.store import Store


def past_feats(store: Store) -> Album:
    """It replays every game, which can take many seconds. If any cannot be read, it is to be run again."""
    album = Album()
    for occasion, when in _occasions(store):
        album = album.with_feats(keepsakes_of(occasion, when))
    return replace(album, has_looked_back=not store.has_unreadable_games())


def _occasions(store: Store) -> Iterator[tuple[Occasion, date]]:
    for match in _games(store):
        if match and not (match.assisted or match.opened):
            when = datetime.fromisoformat(match.started).date()
            for index in range(len(match.game.results)):
                if index + 1 != match.helped_in:
                    yield Occasion.of(match.game, index, match.players, is_whole_game=True), when
    players = seated(SOMEONE, OPPONENTS)
    for deals in store.days_played():
        if day := store.read(day_file(deals, Rules(), replayed=True)):
            for index, own in enumerate(day.own):
                if own.points is not None:
                    yield Occasion.of(day.game(index, day.own), 0, players, is_whole_game=False), deals.day


def _games(store: Store) -> Iterator[Match | None]:
    for summary in reversed(store.summaries(with_given_up=True)):
        if not (summary.assisted or summary.opened):
            yield store.open(summary)
    yield from store.games_in_progress()
