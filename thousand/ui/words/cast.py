"""The people at the table, by name."""

from dataclasses import dataclass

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
        """One of two sentences, since "you" takes its own verb. The second has a {name}."""
        is_person = seat == PERSON and self[seat].level is None  # the expert may sit there
        return (to_the_person if is_person else of_another).format(name=self.name(seat), **values)


def player_name(player: Player) -> str:
    names = {
        "mila": _("Mila"),
        "leo": _("Leo"),
        "ola": _("Ola"),
        "boris": _("Boris"),
        "nina": _("Nina"),
        "viktor": _("Viktor"),
        "vera": _("Vera"),
        "anton": _("Anton"),
    }
    return names.get(player.face) or player.name or _("You")


def about(player: Player) -> str:
    return {
        "mila": _("Learned last summer, and still counts on her fingers."),
        "leo": _("Bids first and looks at his cards later."),
        "ola": _("Never promises more than she holds."),
        "boris": _("Has never met a talon he did not like."),
        "nina": _("Plays to win, and bids like it."),
        "viktor": _("An accountant. No card goes uncounted."),
        "vera": _("Sixty years at the table. Do not trust the smile."),
        "anton": _("An old captain who sails close to the wind."),
    }[player.face]
