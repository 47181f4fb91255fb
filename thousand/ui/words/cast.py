"""The people at the table, by name."""

from dataclasses import dataclass

from thousand.characters import CHARACTERS
from thousand.players import PERSON, Player
from thousand.ui.words.language import _


@dataclass(frozen=True)
class Players:
    seated: tuple[Player, ...]

    def __getitem__(self, seat: int) -> Player:
        return self.seated[seat]

    def name(self, seat: int) -> str:
        return player_name(self[seat])

    def either(self, seat: int, to_the_person: str, of_another: str, **values: object) -> str:
        """Picks and fills in the sentence for a seat: the "you" form, or the form with a {name}."""
        is_person = seat == PERSON and self[seat].level is None  # in a replay, a bot may have that seat
        return (to_the_person if is_person else of_another).format(name=self.name(seat), **values)


def player_name(player: Player) -> str:
    character = CHARACTERS.get(player.face)
    return _(character.name) if character else player.name or _("You")


def about(player: Player) -> str:
    return _(CHARACTERS[player.face].about)
