"""The people at the table, by name."""

from dataclasses import dataclass

from thousand.storage.match import PERSON
from thousand.storage.players import Player
from thousand.ui.words.language import _


@dataclass(frozen=True)
class Players:
    seated: tuple[Player, ...]

    def __getitem__(self, seat: int) -> Player:
        return self.seated[seat]

    def name(self, seat: int) -> str:
        return player_name(self[seat])

    def either(self, seat: int, to_the_person: str, of_another: str, **values: object) -> str:
        """One of two sentences, since "you" takes its own verb. The second has a {name}."""
        return (to_the_person if seat == PERSON else of_another).format(name=self.name(seat), **values)


def player_name(player: Player) -> str:
    return {"ola": _("Ola"), "boris": _("Boris")}.get(player.face) or player.name or _("You")
