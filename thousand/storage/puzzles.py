"""The puzzles that come with the game, those made of the person's own costly moves, and which are solved."""

import json
import zlib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal, Self, get_args

from thousand.engine.errors import bad_value
from thousand.engine.fields import format_number, keyed, listed, one_of, parsed, required, typed
from thousand.engine.moves import Move, parse_move
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.players import PERSON
from thousand.resources import asset
from thousand.storage.documents import Document
from thousand.storage.positions import parse_position, position_to_json
from thousand.storage.salvage import Salvage

Theme = Literal["bid", "gift", "lead", "defence", "endgame", "own"]
THEMES: tuple[Theme, ...] = get_args(Theme)
DIFFICULTIES = (1, 2, 3)
FORMAT = 1
MOST_OWN = 50  # unsolved; no more join until some are solved


@dataclass(frozen=True)
class Puzzle:
    position: Round  # with the person to move
    answers: tuple[Move, ...]  # the best first
    trap: Move  # a wrong move that tempts
    theme: Theme = "own"
    difficulty: int = 1

    @cached_property
    def id(self) -> str:
        """A checksum of the cards and moves, so it stays the same when the list of puzzles changes."""
        deal = self.position.deal
        words = [*(card for cards in (*deal.hands, deal.talon) for card in cards), *self.position.moves]
        return f"{zlib.crc32(' '.join(map(str, words)).encode()):08x}"

    @property
    def is_classic(self) -> bool:
        return self.position.rules.preset == "classic"

    def spoils(self, other: "Puzzle") -> bool:
        """Whether both are from one deal. A puzzle ends with the hands shown, giving the other away."""
        return self.position.deal == other.position.deal

    @classmethod
    def parse(cls, data: object) -> Self:
        """Raises RecordError."""
        given = keyed(data, "puzzle")
        position = parse_position(required(given, "position", "puzzle"))
        texts = listed(required(given, "answers", "puzzle"), "answers")
        answers = tuple(parsed(text, parse_move, "answers") for text in texts)
        trap = parsed(required(given, "trap", "puzzle"), parse_move, "trap")
        legal = set(position.view(PERSON).legal_moves())
        if not answers or trap in answers or not legal.issuperset([*answers, trap]):
            raise bad_value(texts, "does not answer this position", "answers")
        theme = one_of(given.get("theme"), THEMES, "theme")
        difficulty = one_of(given.get("difficulty"), DIFFICULTIES, "difficulty")
        return cls(position, answers, trap, theme, difficulty)

    def to_json(self) -> dict[str, Any]:
        return {
            "theme": self.theme,
            "difficulty": self.difficulty,
            "answers": [str(move) for move in self.answers],
            "trap": str(self.trap),
            "position": position_to_json(self.position),
        }


@cache
def shipped() -> tuple[Puzzle, ...]:
    """By theme, the easiest first. Raises OSError or ValueError if the installation is damaged."""
    return _installed("puzzles")


def shipped_in(theme: Theme) -> list[Puzzle]:
    return [each for each in shipped() if each.theme == theme]


@cache
def retired() -> tuple[Puzzle, ...]:
    """The puzzles of an earlier release that proved unfair. They are shown only to whoever solved them."""
    return _installed("retired")


def _installed(key: str) -> tuple[Puzzle, ...]:
    given = keyed(json.loads(asset("puzzles", "puzzles.json").read_text(encoding="utf-8")), "puzzles")
    format_number(required(given, "format", "puzzles"), FORMAT)
    return tuple(map(Puzzle.parse, listed(required(given, key, "puzzles"), key)))


@dataclass(frozen=True)
class PuzzleProgress:
    solved: frozenset[str] = frozenset()  # the ids of shipped and retired puzzles
    missed: tuple[str, ...] = ()  # the ids of those answered wrongly and not solved since, the latest last
    own: tuple[Puzzle, ...] = ()  # made of the person's own moves, and still unsolved

    def offered(self, theme: Theme, usual: Rules) -> list[Puzzle]:
        """The puzzles to list for a player of the `usual` rules, easiest first, with all solved ones."""
        if theme == "own":
            return list(self.own)
        puzzles = shipped_in(theme)
        unsolved = [each for each in puzzles if each.id not in self.solved]
        # Other tables' rules would contradict the lessons, so they wait until Classic's are solved.
        if usual.nearest_preset == "classic" and any(each.is_classic for each in unsolved):
            puzzles = [each for each in puzzles if each.is_classic or each.id in self.solved]
        puzzles += [each for each in retired() if each.theme == theme and each.id in self.solved]
        return sorted(puzzles, key=lambda each: each.difficulty)

    def due(self, theme: Theme, usual: Rules) -> list[Puzzle]:
        """The unsolved puzzles, those nearest the player's usual rules first. Missed ones come last."""
        place = {id: index for index, id in enumerate(self.missed)}
        unsolved = (puzzle for puzzle in self.offered(theme, usual) if puzzle.id not in self.solved)
        return sorted(
            unsolved, key=lambda each: (place.get(each.id, -1), len(usual.differences(each.position.rules)))
        )

    def with_own(self, puzzle: Puzzle) -> Self:
        """Add a puzzle of the person's own, unless the list is full or has one from the same deal."""
        has_room = len(self.own) < MOST_OWN and not any(map(puzzle.spoils, self.own))
        return replace(self, own=(*self.own, puzzle)) if has_room else self

    def after(self, puzzle: Puzzle, move: Move) -> Self:
        """The progress after this answer. A solved puzzle stays solved, or is dropped if it was their own."""
        missed = tuple(id for id in self.missed if id != puzzle.id)
        if move not in puzzle.answers:
            return self if puzzle.id in self.solved else replace(self, missed=(*missed, puzzle.id))
        if puzzle.theme == "own":
            return replace(self, missed=missed, own=tuple(each for each in self.own if each.id != puzzle.id))
        return replace(self, missed=missed, solved=self.solved | {puzzle.id})


def _parse(given: dict[str, object], salvage: Salvage) -> PuzzleProgress:
    solved = salvage.entries("solved", given.get("solved"), lambda id: typed(id, str, "solved"))
    missed = salvage.entries("missed", given.get("missed"), lambda id: typed(id, str, "missed"))
    own = salvage.entries("own", given.get("own"), Puzzle.parse)
    return PuzzleProgress(frozenset(solved), missed, tuple(replace(puzzle, theme="own") for puzzle in own))


def _to_json(progress: PuzzleProgress) -> dict[str, Any]:
    own = [puzzle.to_json() for puzzle in progress.own]
    return {"solved": sorted(progress.solved), "missed": progress.missed, "own": own}


PROGRESS = Document("puzzles.json", FORMAT, PuzzleProgress(), _parse, _to_json)
