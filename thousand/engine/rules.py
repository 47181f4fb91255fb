"""The house rules: the switches, and the presets made of them."""

from dataclasses import dataclass, fields, replace
from typing import Literal, get_args

from thousand.engine.seats import Seat, Seating

SwitchValue = bool | int | str


@dataclass(frozen=True)
class Rules:
    """The defaults are Classic. docs/guide/rules.md explains each switch."""

    bid_step: Literal[5, 10] = 5
    debt_bars_bidding: bool = True
    hide_talon_at_100: bool = False
    raise_after_talon: bool = False
    concede: Literal["off", "bomb", "write_off", "write_off_bid", "write_off_half"] = "off"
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
    dark: bool = False
    golden_rounds: bool = False
    redeal_talon_nines: bool = False
    redeal_given_nine: bool = False
    lock_at: Literal[800, 900] = 800
    declarer_rounds: bool = False
    bolts_in_a_row: bool = False
    players: Literal[2, 3, 4] = 3
    dealer_scores: Literal["aces", "cards"] = "aces"
    concede_limit: Literal[0, 1, 2, 3] = 0  # 0 is no limit
    concede_only_at_100: bool = False

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.seating(0).seats

    def seating(self, dealer: Seat) -> Seating:
        return Seating.of(self.players, dealer)

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules are, at any size of table, or None for house rules."""
        usual = replace(self, players=Rules.players)
        return next((name for name, rules in PRESETS.items() if rules == usual), None)

    @property
    def nearest_preset(self) -> str:
        return min(PRESETS, key=lambda name: len(self.differences(PRESETS[name])))

    @property
    def format(self) -> int:
        """The lowest format of record that can hold these rules."""
        changed = self.differences(Rules())
        if not FORMAT_2_SWITCHES.keys() >= set(changed):
            return 3
        return 1 if all(getattr(self, name) in FORMAT_1_SWITCHES.get(name, ()) for name in changed) else 2

    @property
    def write_off_costs_bid(self) -> bool:
        return self.concede in ("write_off_bid", "write_off_half")

    def differences(self, other: "Rules") -> tuple[str, ...]:
        """The names of the switches in which the two sets of rules differ."""
        return tuple(name for name in SWITCHES if getattr(self, name) != getattr(other, name))

    def applies(self, switch: str) -> bool:
        """Whether this switch is a rule of a table of this size."""
        match switch:
            case "dealer_scores":
                return self.seating(0).sits_out is not None
            case "redeal_weak_hand" | "redeal_weak_talon" | "redeal_talon_nines" | "redeal_given_nine":
                return self.seating(0).talons == 1
        return switch in HOUSE_RULES

    def matters(self, switch: str) -> bool:
        """Whether changing this switch could change a game, with the others as they are."""
        if switch in HOUSE_RULES and not self.applies(switch):
            return False
        match switch:
            case "lock_at":
                return self.barrel == "lock"
            case "barrel_knock_off" | "three_falls_reset":
                return self.barrel != "lock"
            case "bolts_in_a_row":
                return self.bolts
            case "concede_limit" | "concede_only_at_100":
                return self.concede != "off"
            case "redeal_weak_talon":  # three cards worth under 4 points always include two nines
                return not self.redeal_talon_nines
        return True


SWITCHES: dict[str, tuple[SwitchValue, ...]] = {
    field.name: get_args(field.type) or (False, True) for field in fields(Rules)
}
HOUSE_RULES = {name: values for name, values in SWITCHES.items() if name != "players"}

# What a reader of format 1 knows: the first 18 switches, and three ways of conceding.
FORMAT_1_SWITCHES = dict(list(SWITCHES.items())[:18]) | {"concede": ("off", "bomb", "write_off")}
FORMAT_2_SWITCHES = dict(list(SWITCHES.items())[:25])

# A released preset never changes: records name it.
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
PRESETS["russian_full"] = replace(
    PRESETS["russian"],
    concede="write_off_bid",
    dark=True,
    redeal_weak_talon=True,
    redeal_talon_nines=True,
    redeal_given_nine=True,
    reset_at_555=True,
    three_falls_reset=True,
)
PRESETS["polish_home"] = replace(PRESETS["polish"], concede_limit=1)
