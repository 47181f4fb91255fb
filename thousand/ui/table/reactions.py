"""How the people take what happens. They are shown only the person's own beats, so they give nothing away."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from thousand.engine import events
from thousand.engine.cards import Rank
from thousand.engine.scoring import Reason
from thousand.players import PERSON
from thousand.ui.paint.pictures import Mood
from thousand.ui.table import moments
from thousand.ui.table.beats import Beat
from thousand.ui.words.cast import Players
from thousand.ui.words.remarks import Occasion, lines

LASTS = 2.8  # seconds
MOST_IN_A_ROUND = 3
ROUNDS_BEFORE_A_REPEAT = 5
_SMALL_TALK = (Occasion.OWN_MARRIAGE, Occasion.OTHERS_MARRIAGE, Occasion.LOST_TEN)


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    occasion: Occasion | None = None  # for a remark


class Reactions:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._moods: dict[int, tuple[Mood, float]] = {}  # and the seconds that each has left
        self._saying: tuple[int, Occasion, int] | None = None  # who, on what, and which of their lines
        self._round = 0
        self._said: list[tuple[int, str]] = []  # the round of each recent line

    def mood(self, seat: int) -> Mood | None:
        return self._moods[seat][0] if seat in self._moods else None

    def remarks(self) -> dict[int, str]:
        if self._saying is None or self._saying[0] not in self._moods:
            return {}
        seat, occasion, index = self._saying
        return {seat: lines(self._players[seat].face, occasion)[index]}

    def advance(self, seconds: float) -> bool:
        """Returns whether a face has changed."""
        count = len(self._moods)
        self._moods = {
            seat: (mood, left - seconds) for seat, (mood, left) in self._moods.items() if left > seconds
        }
        return len(self._moods) != count

    def see(self, beat: Beat) -> None:
        if isinstance(beat.event, events.Dealt):
            self._round += 1
            self._moods = {}
            self._said = [said for said in self._said if said[0] + ROUNDS_BEFORE_A_REPEAT >= self._round]
        reactions = list(_reactions(beat))
        if not reactions:
            return
        self._saying = None
        self._moods |= {reaction.seat: (reaction.mood, LASTS) for reaction in reactions}
        rng = Random(f"{beat.view.standings} {beat.view.played}")
        rng.shuffle(reactions)
        for seat, _mood, occasion in reactions:
            if occasion and seat != PERSON and not self._saying and self._feels_like(occasion, rng):
                self._say(seat, occasion, rng)

    def _feels_like(self, occasion: Occasion, rng: Random) -> bool:
        """Small talk comes once a round at most, and the last word is kept for the barrel and the end."""
        said = sum(number == self._round for number, _line in self._said)
        if occasion in _SMALL_TALK:
            return not said and rng.random() < 0.4
        if occasion in (Occasion.MADE, Occasion.MISSED, Occasion.PERSON_MADE, Occasion.PERSON_MISSED):
            return said < MOST_IN_A_ROUND - 1 and rng.random() < 0.6
        return said < MOST_IN_A_ROUND

    def _say(self, seat: int, occasion: Occasion, rng: Random) -> None:
        known, heard = lines(self._players[seat].face, occasion), {line for _round, line in self._said}
        if fresh := [line for line in known if line not in heard]:
            line = rng.choice(fresh)
            self._said.append((self._round, line))
            self._saying = seat, occasion, known.index(line)


def _reactions(beat: Beat) -> Iterator[Reaction]:
    def others(seat: int, mood: Mood, occasion: Occasion | None) -> Iterator[Reaction]:
        return (
            Reaction(other, mood, occasion)
            for other in beat.view.seating.seats
            if other not in (seat, PERSON)
        )

    match beat.event:
        case events.Declared((seat, _marriage)):
            yield Reaction(seat, "proud", Occasion.OWN_MARRIAGE)
            yield from others(seat, "surprised", Occasion.OTHERS_MARRIAGE)
        case events.TrickWon(trick):
            for seat, card in trick.plays:
                # A ten thrown to the other defender is not lost.
                lost = seat != trick.winner and beat.view.declarer in (seat, trick.winner)
                if lost and card.rank is Rank.TEN:
                    yield Reaction(seat, "worried", Occasion.LOST_TEN)
        case moments.Decided(seat, made):
            yield (
                Reaction(seat, "happy", Occasion.MADE) if made else Reaction(seat, "worried", Occasion.MISSED)
            )
            if seat == PERSON:
                yield from others(seat, "calm", Occasion.PERSON_MADE if made else Occasion.PERSON_MISSED)
        case moments.FortuneTurned(seat, Reason.CLIMBED):
            yield Reaction(seat, "proud", Occasion.CLIMBED)
            yield from others(seat, "surprised", Occasion.OTHER_CLIMBED)
        case moments.FortuneTurned(seat):
            yield Reaction(seat, "worried", Occasion.FELL)
        case moments.GameEnded(winners):
            for seat in beat.view.seating.seats:
                yield (
                    Reaction(seat, "happy", Occasion.WON)
                    if seat in winners
                    else Reaction(seat, "calm", Occasion.LOST)
                )
