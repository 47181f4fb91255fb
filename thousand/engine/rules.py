"""The house rules: eighteen switches, and three presets of them."""

from dataclasses import dataclass, fields
from typing import Literal, get_args

SwitchValue = bool | int | str


@dataclass(frozen=True)
class Rules:
    """The defaults are Classic. docs/rules.md explains each switch."""

    bid_step: Literal[5, 10] = 5
    debt_bars_bidding: bool = True
    hide_talon_at_100: bool = False
    raise_after_talon: bool = False
    concede: Literal["off", "bomb", "write_off"] = "off"
    redeal_four_nines: bool = False
    redeal_weak_hand: bool = False
    redeal_weak_talon: bool = False
    must_trump: bool = False
    must_beat: bool = False
    first_trick_marriage: bool = True
    ace_marriage: bool = False
    rounding: Literal[5, 10] = 5
    bolts: bool = False
    reset_at_555: bool = False
    barrel: Literal["declares", "bids", "lock"] = "declares"
    barrel_knock_off: bool = False
    three_falls_reset: bool = False

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules are, or None for house rules."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    @property
    def nearest_preset(self) -> str:
        def differences(name: str) -> int:
            return sum(getattr(self, switch) != getattr(PRESETS[name], switch) for switch in SWITCHES)

        return min(PRESETS, key=differences)


SWITCHES: dict[str, tuple[SwitchValue, ...]] = {
    field.name: get_args(field.type) or (False, True) for field in fields(Rules)
}

PRESETS = {
    "classic": Rules(),
    "polish": Rules(
        bid_step=10,
        debt_bars_bidding=False,
        raise_after_talon=True,
        concede="bomb",
        redeal_four_nines=True,
        must_trump=True,
        must_beat=True,
        rounding=10,
        barrel="lock",
    ),
    "russian": Rules(
        debt_bars_bidding=False,
        raise_after_talon=True,
        concede="write_off",
        redeal_four_nines=True,
        must_trump=True,
        first_trick_marriage=False,
        bolts=True,
        barrel="bids",
        barrel_knock_off=True,
    ),
}
