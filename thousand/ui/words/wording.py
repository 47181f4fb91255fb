"""A message that mentions a mark on the screen has a second wording, for someone who only hears it."""

from dataclasses import dataclass
from typing import NoReturn


@dataclass(frozen=True)
class Wordings:
    """Using this as a string is an error, so that the spoken wording cannot be dropped by accident."""

    shown: str
    spoken: str

    def format(self, **values: object) -> "Wordings":
        return Wordings(self.shown.format(**values), self.spoken.format(**values))

    def __str__(self) -> NoReturn:
        raise TypeError("choose shown() or spoken()")


Text = str | Wordings


def shown(text: Text) -> str:
    return text if isinstance(text, str) else text.shown


def spoken(text: Text) -> str:
    return text if isinstance(text, str) else text.spoken
