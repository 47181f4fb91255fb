"""A player who sees nothing: they press keys, and know only what the game says."""

import re
import time

import pygame

from tests.ui.voices import listen
from thousand.ui.robot import PATIENCE

CARD = r"(?:nine|jack|queen|king|ten|ace) of (?:spades|clubs|diamonds|hearts)"
_RANK = "(?:nine|jack|queen|king|ten|ace)"
SIGNS = re.compile("[♠♣♦♥★☆→←↑↓·−✓●×+=]")


def grouped_cards(words):
    """The cards of "spades: ace, nine. hearts: king", each by its full name."""
    groups = re.findall(rf"(spades|clubs|diamonds|hearts): ({_RANK}\b(?:, {_RANK}\b)*)", words)
    return [f"{rank} of {suit}" for suit, ranks in groups for rank in ranks.split(", ")]


def with_speech(person):
    """The person and the voice, with speech switched on and nothing said yet."""
    voice = listen(person)
    person.press(pygame.K_F2)
    voice.heard()
    return person, voice


class Listener:
    def __init__(self, person):
        self._person = person
        self.voice = listen(person)
        self.messages = []
        self.press(pygame.K_F2)

    def press(self, key, held=0):
        """Returns what is said, once something is, and whatever follows it at once."""
        self.voice.heard()
        self._person.press(key, held)
        return self.wait()

    def wait(self):
        deadline = time.monotonic() + PATIENCE
        while not self.voice.said:
            assert time.monotonic() < deadline, f"nothing has been said since: {self.messages[-3:]}"
            self._person.tick()
        self.messages += self.voice.said
        return self.voice.heard()

    def choose(self, words, key=pygame.K_TAB):
        """Move the focus until it says this, and press Enter."""
        heard = []
        while not (heard and heard[-1].startswith(words)):
            assert len(heard) < 80, f"{words} is not among {heard}"
            heard.append(self.press(key))
        return self.press(pygame.K_RETURN)

    def sit_down(self, players):
        """From the home screen to a short game."""
        for words in ("Play,", f"{players} players", "Length, Short"):
            self.choose(words)
        return self.choose("Deal the cards")

    def play_until(self, words, heard, rng):
        while not re.search(words, heard):
            heard = self._act(heard, rng)
        return heard

    def _act(self, heard, rng):
        if heard.endswith("Next round, button."):
            return self.press(pygame.K_RETURN)
        if not re.search(f"({CARD}|, button)[.,]( A trump.)?( In a marriage.)?$", heard):
            return self.wait()  # the focus is on nothing, so play goes on
        choices = self.press(pygame.K_w)
        if "You may play: " in choices:
            return self._take(rng.choice(grouped_cards(choices)), choices)
        if re.search(r"(Give|Lay away), button\.$", choices):
            return self.press(pygame.K_RETURN)
        if "picks a card" in choices:
            hand = self.press(pygame.K_a)
            free = [card for card in grouped_cards(hand) if card not in choices.split("The arrows")[0]]
            return self._take(rng.choice(free), choices)
        if "Your bid" in choices and "Marriage" in self.press(pygame.K_a):
            least = re.search(r"Pass, (\d+)", choices)[1]
            if int(least) <= 110:
                return self.choose(least)
        return self.press(pygame.K_RETURN)  # a pass, the least contract, or the first talon

    def _take(self, card, heard):
        """By the key of its rank, which goes from one card of that rank to the next."""
        if not re.search(f"{card}[^:]*$", heard.rpartition("Tab goes to:")[2]):
            key = ord("9" if card.startswith("nine") else card[0])
            assert any(self.press(key, pygame.KMOD_LSHIFT).startswith(card) for _ in range(4))
        return self.press(pygame.K_RETURN)
