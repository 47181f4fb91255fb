"""The players' moods and remarks. They depend only on what the person can see, so they give nothing away."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from thousand.engine import events
from thousand.engine.cards import Rank
from thousand.engine.outlook import contract_gain, was_forced
from thousand.engine.scoring import Reason, Result
from thousand.engine.view import View
from thousand.players import PERSON
from thousand.ui.paint.pictures import Mood
from thousand.ui.table.animation import moments
from thousand.ui.table.animation.beats import Beat
from thousand.ui.words.cast import Players
from thousand.ui.words.remarks import Occasion, lines

LASTS = 2.8  # seconds
MOST_IN_A_ROUND = 3
ROUNDS_BEFORE_A_REPEAT = 5
_SMALL_TALK = (Occasion.OWN_MARRIAGE, Occasion.OTHERS_MARRIAGE, Occasion.FOUND_OUT, Occasion.LOST_TEN)
_LAST_WORDS = (Occasion.CLIMBED, Occasion.OTHER_CLIMBED, Occasion.FELL, Occasion.WON, Occasion.LOST)


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    occasion: Occasion | None = None  # for a remark


class Remark(NamedTuple):
    seat: int
    occasion: Occasion
    line: int  # which of the character's lines; not the words, since the language may change meanwhile


class Reactions:
    def __init__(self, players: Players) -> None:
        self._players = players
        self._moods: dict[int, tuple[Mood, float]] = {}  # and the seconds that each has left
        self._saying: Remark | None = None
        self._round = 0
        self._said: list[tuple[int, str]] = []  # the round of each recent line

    def mood(self, seat: int) -> Mood | None:
        return self._moods[seat][0] if seat in self._moods else None

    def remarks(self) -> dict[int, str]:
        """What is being said now, by seat. A remark lasts as long as its speaker's mood."""
        if self._saying is None or self._saying.seat not in self._moods:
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
            oldest = self._round - ROUNDS_BEFORE_A_REPEAT
            self._said = [(number, line) for number, line in self._said if number >= oldest]
        if isinstance(beat.event, moments.Scored):
            self._cheer_up(beat.event.result)
        reactions = list(reactions_to(beat))
        if not reactions:
            return
        self._saying = None
        self._moods |= {reaction.seat: (reaction.mood, LASTS) for reaction in reactions}
        rng = Random(f"{beat.view.standings} {beat.view.played}")  # the same game brings the same remarks
        rng.shuffle(reactions)
        for seat, _mood, occasion in reactions:
            if occasion and seat != PERSON and not self._saying and self._feels_like(occasion, rng):
                self._say(seat, occasion, rng)

    def _cheer_up(self, result: Result) -> None:
        """A face stays as it is while the result is read, so a lost ten must not leave a winner worried."""
        for seat, (mood, seconds) in self._moods.items():
            if mood == "worried" and result.change(seat) > 0 and seat not in self.remarks():
                self._moods[seat] = "calm", seconds

    def _feels_like(self, occasion: Occasion, rng: Random) -> bool:
        """Whether to speak. Small talk comes only first in a round, and one remark is saved for big news."""
        said = sum(number == self._round for number, _line in self._said)
        if occasion in _SMALL_TALK:
            return not said and rng.random() < 0.4
        if occasion not in _LAST_WORDS:
            return said < MOST_IN_A_ROUND - 1 and rng.random() < 0.6
        return said < MOST_IN_A_ROUND

    def _say(self, seat: int, occasion: Occasion, rng: Random) -> None:
        """Pick one of the character's lines that has not been heard lately, if there is one."""
        known = lines(self._players[seat].face, occasion)
        heard = {line for _round, line in self._said}
        if fresh := [line for line in known if line not in heard]:
            line = rng.choice(fresh)
            self._said.append((self._round, line))
            self._saying = Remark(seat, occasion, known.index(line))


def reactions_to(beat: Beat) -> Iterator[Reaction]:
    view = beat.view

    def others(seat: int, mood: Mood, occasion: Occasion | None) -> Iterator[Reaction]:
        return (
            Reaction(other, mood, occasion) for other in view.seating.seats if other not in (seat, PERSON)
        )

    match beat.event:
        case events.Declared((seat, marriage)) if marriage.suit is None:
            yield Reaction(seat, "proud", Occasion.OWN_ACES)
            yield from others(seat, "surprised", None)
        case events.Declared((seat, marriage)):
            # A marriage is no surprise if the declarer gave a card of it, or one was shown in the talon.
            is_news = seat == view.declarer and {*view.talon}.isdisjoint(marriage.cards)
            yield Reaction(seat, "proud", Occasion.OWN_MARRIAGE)
            yield from others(seat, "surprised", Occasion.FOUND_OUT if is_news else Occasion.OTHERS_MARRIAGE)
        case events.TrickWon(trick):
            for seat, card in trick.plays:
                # A ten thrown to the other defender is not lost.
                lost = seat != trick.winner and view.declarer in (seat, trick.winner)
                if lost and card.rank is Rank.TEN:
                    yield Reaction(seat, "worried", Occasion.LOST_TEN)
        case moments.Decided(seat, made):
            own, theirs = _on_the_contract(view, seat, made)
            yield Reaction(seat, "happy" if made else "worried", own)
            if seat == PERSON:
                yield from others(seat, "calm", theirs)
        case moments.FortuneTurned(seat, Reason.CLIMBED) if beat.result and not beat.result.winners:
            yield Reaction(seat, "proud", Occasion.CLIMBED)
            yield from others(seat, "surprised", Occasion.OTHER_CLIMBED)
        case moments.FortuneTurned(seat, reason) if beat.result:
            if any(entry.reason is reason and entry.change > 0 for entry in beat.result.entries[seat]):
                yield Reaction(seat, "happy")  # a debt is wiped out
            elif reason is not Reason.CLIMBED:
                yield Reaction(seat, "worried", Occasion.FELL)
        case moments.GameEnded(winners):
            for seat in view.seating.seats:
                if seat in winners:
                    yield Reaction(seat, "happy", Occasion.WON)
                else:
                    yield Reaction(seat, "calm", Occasion.LOST)


def _on_the_contract(view: View, declarer: int, made: bool) -> tuple[Occasion | None, Occasion | None]:
    """The occasions for a remark on a decided contract: the declarer's own, and the other players'."""
    forced = was_forced(view)
    if not made and forced:
        return Occasion.MISSED_FORCED, Occasion.PERSON_MISSED_FORCED
    if not made:
        return Occasion.MISSED, Occasion.PERSON_MISSED
    if contract_gain(replace(view, seat=declarer), view.contract) <= 0:
        return None, None  # it gains nothing: too little to win from the barrel, or it lands on 555
    return Occasion.MADE_FORCED if forced else Occasion.MADE, Occasion.PERSON_MADE
