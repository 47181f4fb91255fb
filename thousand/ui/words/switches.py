"""The name and the sentence of each switch, in the groups of the house-rules screen."""

from typing import NamedTuple

from thousand.engine.rules import SwitchValue
from thousand.ui.words.language import _


class SwitchText(NamedTuple):
    name: str
    meaning: str


def switch_groups() -> dict[str, dict[str, SwitchText]]:
    return {
        _("The auction"): {
            "bid_step": SwitchText(_("Bid step"), _("Bids and contracts are multiples of this number.")),
            "debt_bars_bidding": SwitchText(
                _("Debt bars bidding"),
                _("A player below −120 may only pass, but still makes the forced opening."),
            ),
        },
        _("The talon"): {
            "hide_talon_at_100": SwitchText(
                _("Hidden talon"), _("At a winning bid of 100, only the declarer sees the talon.")
            ),
            "raise_after_talon": SwitchText(
                _("Name the contract"),
                _("After giving, the declarer may raise the contract, up to 120 plus the marriages held."),
            ),
            "concede": SwitchText(
                _("Giving up"),
                _(
                    "The declarer may give up in place of giving cards, and each opponent gains 60. A first "
                    "bomb gives them nothing; every third write-off costs 120."
                ),
            ),
        },
        _("Redeals"): {
            "redeal_four_nines": SwitchText(_("Four nines"), _("Four nines in one hand allow a redeal.")),
            "redeal_weak_hand": SwitchText(
                _("Weak hand"), _("A hand of fewer than 14 points allows a redeal.")
            ),
            "redeal_weak_talon": SwitchText(
                _("Weak talon"), _("A talon of fewer than 4 points allows a redeal.")
            ),
        },
        _("Tricks"): {
            "must_trump": SwitchText(
                _("Must trump"), _("A player who cannot follow suit must play a trump if able.")
            ),
            "must_beat": SwitchText(
                _("Must beat"), _("A player must beat the trick so far, if any allowed card does.")
            ),
            "first_trick_marriage": SwitchText(
                _("First-trick marriage"), _("A marriage may be declared on the very first trick.")
            ),
            "ace_marriage": SwitchText(
                _("Ace marriage"),
                _("Four aces in hand are a marriage of 200, declared by leading one. Trump stays as it is."),
            ),
        },
        _("Scoring"): {
            "rounding": SwitchText(
                _("Rounding"), _("Defenders round their count to the nearest multiple of this. Halves go up.")
            ),
            "bolts": SwitchText(
                _("Bolts"),
                _(
                    "A player who wins no trick gets a bolt, unless on the barrel. Every third bolt costs "
                    "120."
                ),
            ),
            "reset_at_555": SwitchText(_("Reset at 555"), _("A total of exactly 555 or −555 becomes 0.")),
        },
        _("The barrel"): {
            "barrel": SwitchText(
                _("On the barrel"),
                _(
                    "At 880 a player declares with no auction, or must win one. With the lock there is no "
                    "barrel: from 800, only the declarer gains."
                ),
            ),
            "barrel_knock_off": SwitchText(
                _("Knock-off"), _("When a player climbs on the barrel, those already on it fall to 760.")
            ),
            "three_falls_reset": SwitchText(
                _("Three falls"), _("Every third fall from the barrel sets a player's total to 0.")
            ),
        },
    }


def value_name(value: SwitchValue) -> str:
    names: dict[SwitchValue, str] = {
        "off": _("Never"),
        "bomb": _("Bomb"),
        "write_off": _("Write-off"),
        "declares": _("Declares"),
        "bids": _("Must bid"),
        "lock": _("Lock"),
    }
    return names.get(value, str(value))
