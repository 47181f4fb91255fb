"""Turns pygame's input events into intents, so that no scene needs to know pygame's events."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import pygame

from thousand.engine.cards import Rank
from thousand.ui.paint.box import Point
from thousand.ui.system import ON_MAC, pasted_text


class Key(Enum):
    ACCEPT = auto()
    SPACE = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ERASE = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    UNDO = auto()
    HINT = auto()
    CLAIM = auto()
    SCORES = auto()
    LAST_TRICK = auto()
    VALUES = auto()
    CARDS_PLAYED = auto()
    MUTE = auto()
    SPEECH = auto()
    SAID_EARLIER = auto()
    SAID_LATER = auto()
    HUSH = auto()
    NEXT_SUIT = auto()
    PREVIOUS_SUIT = auto()
    FIRST = auto()
    LAST = auto()
    SHIFT_LEFT = auto()
    SHIFT_RIGHT = auto()


class Question(Enum):
    """A key that asks for something to be read aloud, and changes nothing."""

    HAND = auto()
    SPADES = auto()
    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    TRICK = auto()
    LAST_TRICK = auto()
    CONTRACT = auto()
    SCORES = auto()
    TURN = auto()
    CHOICES = auto()


@dataclass(frozen=True)
class Digit:
    """A part of an amount. The first four also ask for a suit, and alone they spell no legal amount."""

    value: int

    @property
    def question(self) -> Question | None:
        suits = Question.SPADES, Question.CLUBS, Question.DIAMONDS, Question.HEARTS
        return dict(enumerate(suits, 1)).get(self.value)


@dataclass(frozen=True)
class RankKey:
    """Shift and a card's letter."""

    rank: Rank


@dataclass(frozen=True)
class Hover:
    point: Point


@dataclass(frozen=True)
class Press:
    point: Point


@dataclass(frozen=True)
class Release:
    point: Point


@dataclass(frozen=True)
class LetGo:
    """The window lost the focus, so a press or drag in progress comes to nothing."""


@dataclass(frozen=True)
class Wheel:
    notches: float


@dataclass(frozen=True)
class Typed:
    text: str
    settled: bool  # False while an input method is still composing it


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Quit:
    pass


Intent = Key | Question | Digit | RankKey | Hover | Press | Release | LetGo | Wheel | Typed | Dropped | Quit

_LONGEST_REPEAT = 2  # seconds; a key that has not repeated for this long is no longer held
_LAST_ASCII = 127
_KEYS: dict[int, Key | Question] = {
    pygame.K_RETURN: Key.ACCEPT,
    pygame.K_KP_ENTER: Key.ACCEPT,
    pygame.K_SPACE: Key.SPACE,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_TAB: Key.NEXT,
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_HOME: Key.FIRST,
    pygame.K_END: Key.LAST,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_F1: Key.HELP,
    pygame.K_F2: Key.SPEECH,
    pygame.K_F3: Key.SAID_EARLIER,
    pygame.K_F4: Key.SAID_LATER,
    pygame.K_F11: Key.FULL_SCREEN,
    pygame.K_h: Key.HINT,
    pygame.K_c: Key.CLAIM,
    pygame.K_s: Key.SCORES,
    pygame.K_l: Key.LAST_TRICK,
    pygame.K_v: Key.VALUES,
    pygame.K_p: Key.CARDS_PLAYED,
    pygame.K_m: Key.MUTE,
    pygame.K_a: Question.HAND,
    pygame.K_b: Question.TRICK,
    pygame.K_e: Question.LAST_TRICK,
    pygame.K_k: Question.CONTRACT,
    pygame.K_g: Question.SCORES,
    pygame.K_t: Question.TURN,
    pygame.K_w: Question.CHOICES,
}
_WITH_SHIFT = {pygame.K_TAB: Key.PREVIOUS, pygame.K_LEFT: Key.SHIFT_LEFT, pygame.K_RIGHT: Key.SHIFT_RIGHT}
# In English, Polish and Russian. A ten is 0, and also T unless that key types the Russian ace.
_RANKS = {
    ord(letter): rank
    for rank, letters in zip(Rank, ("9", "jwв", "qdд", "kк", "0t", "aт"), strict=True)
    for letter in letters
}
_ROW_OF_DIGITS = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), b"1234567890", strict=True))
_NUMBER_PAD = {getattr(pygame, f"K_KP{digit}"): pygame.K_0 + digit for digit in range(10)}
_WITH_CTRL = {pygame.K_z: Key.UNDO, pygame.K_LEFT: Key.PREVIOUS_SUIT, pygame.K_RIGHT: Key.NEXT_SUIT}


class Interpreter:
    """Turns events into intents. A held key acts only once, except for Backspace."""

    def __init__(self) -> None:
        self._down: dict[int, float] = {}  # each key, and when it was last reported

    def interpret(self, event: pygame.event.Event, now: float, units_per_point: float) -> Intent | None:
        if event.type == pygame.KEYUP:
            self._down.pop(event.key, None)
        elif event.type == pygame.KEYDOWN:
            held = now - self._down.get(event.key, -math.inf) < _LONGEST_REPEAT
            self._down[event.key] = now
            if held and event.key != pygame.K_BACKSPACE:
                return None
        return _meaning(event, units_per_point)


def _meaning(event: pygame.event.Event, units_per_point: float) -> Intent | None:
    def point() -> Point:
        return event.pos[0] * units_per_point, event.pos[1] * units_per_point

    match event.type:
        case pygame.MOUSEMOTION:
            return Hover(point())
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Press(point())
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Release(point())
        case pygame.WINDOWFOCUSLOST:
            return LetGo()
        case pygame.MOUSEWHEEL:
            return Wheel(-event.y)
        case pygame.KEYDOWN:
            return _key(event)
        case pygame.TEXTINPUT | pygame.TEXTEDITING:
            return Typed(event.text, settled=event.type == pygame.TEXTINPUT)
        case pygame.DROPFILE:
            return Dropped(Path(event.file))
        case pygame.QUIT | pygame.WINDOWCLOSE:
            return Quit()
    return None


def _key(event: pygame.event.Event) -> Key | Question | Digit | RankKey | Typed | None:
    code = event.key
    modifiers = getattr(event, "mod", 0)
    scancode = getattr(event, "scancode", 0)
    is_shifted = modifiers & pygame.KMOD_SHIFT and not modifiers & (
        pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT
    )
    code = _ROW_OF_DIGITS.get(scancode, _NUMBER_PAD.get(code, code))  # a French layout has punctuation there
    if is_shifted and code in _RANKS:
        return RankKey(_RANKS[code])
    if code > _LAST_ASCII and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        code = pygame.K_a + scancode - pygame.KSCAN_A  # on a Russian layout, go by where the key is
    if code in (pygame.K_LCTRL, pygame.K_RCTRL):  # Ctrl stops speech, as in every screen reader
        return Key.HUSH
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        if code == pygame.K_v and not modifiers & pygame.KMOD_ALT:  # AltGr comes as Ctrl+Alt
            return Typed(pasted_text(), settled=True)
        if code == pygame.K_f and ON_MAC and not modifiers & pygame.KMOD_CTRL:  # macOS takes Ctrl+Cmd+F
            return Key.FULL_SCREEN
        return _WITH_CTRL.get(code)
    if modifiers & pygame.KMOD_ALT:
        return Key.FULL_SCREEN if _KEYS.get(code) == Key.ACCEPT else None
    if is_shifted and code in _WITH_SHIFT:
        return _WITH_SHIFT[code]
    return Digit(code - pygame.K_0) if pygame.K_0 <= code <= pygame.K_9 else _KEYS.get(code)
