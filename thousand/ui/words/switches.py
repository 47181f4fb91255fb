"""The name and the sentence of each switch, in the groups of the house-rules screen."""

from typing import NamedTuple

from thousand.engine.rules import PRESETS, Rules, SwitchValue
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import preset_names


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
            "dark": SwitchText(
                _("Dark play"),
                _(
                    "The opener may bid 120 without looking. Unless someone bids higher, "
                    "the contract counts double."
                ),
            ),
            "golden_rounds": SwitchText(
                _("Golden rounds"),
                _(
                    "The game opens with a round for each player, who declares 120. "
                    "Everyone's points are doubled."
                ),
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
                _("Giving up"), _("A declarer who is not on the barrel may give up after seeing the talon.")
            ),
            "concede_limit": SwitchText(_("How often each player may give up"), ""),
            "concede_only_at_100": SwitchText(_("Only at 100"), _("A bid above 100 cannot be given up.")),
            "dealer_scores": SwitchText(
                _("The dealer's share"), _("The dealer, who sits out, gains any marriage in the talon.")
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
            "redeal_talon_nines": SwitchText(
                _("Nines in the talon"), _("Two nines in the talon allow a redeal.")
            ),
            "redeal_given_nine": SwitchText(
                _("A fourth nine given"), _("Being given a fourth nine allows a redeal.")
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
            "declarer_rounds": SwitchText(
                _("The declarer rounds too"),
                _("The declarer's count is rounded like a defender's, so 118 makes 120."),
            ),
            "bolts": SwitchText(
                _("Bolts"),
                _(
                    "A player who wins no trick gets a bolt, unless on the barrel. Every third bolt costs "
                    "120."
                ),
            ),
            "bolts_in_a_row": SwitchText(_("Bolts in a row"), _("Winning a trick clears a player's bolts.")),
            "reset_at_555": SwitchText(_("Reset at 555"), _("A total of exactly 555 or −555 becomes 0.")),
        },
        _("The barrel"): {
            "barrel": SwitchText(_("The last stretch"), ""),
            "lock_at": SwitchText(
                _("Where the lock begins"), _("From this total on, a player gains only as the declarer.")
            ),
            "barrel_knock_off": SwitchText(
                _("Knock-off"), _("When a player climbs on the barrel, those already on it fall to 760.")
            ),
            "three_falls_reset": SwitchText(
                _("Three falls"), _("Every third fall from the barrel sets a player's total to 0.")
            ),
        },
    }


def groups_at(rules: Rules) -> dict[str, list[str]]:
    """The switches that do something at a table of this size."""
    return {title: list(filter(rules.applies, group)) for title, group in switch_groups().items()}


def switch_text(name: str) -> SwitchText:
    return next(group[name] for group in switch_groups().values() if name in group)


def value_texts(name: str) -> dict[SwitchValue, SwitchText]:
    """The values of a switch whose values have names. Empty for the others."""
    match name:
        case "concede":
            return {
                "off": SwitchText(_("Never"), _("Every contract is played out.")),
                "bomb": SwitchText(
                    _("Bomb"),
                    _(
                        "It costs the declarer nothing. From a player's second bomb on, "
                        "each opponent gains 60."
                    ),
                ),
                "write_off": SwitchText(
                    _("Write-off"), _("Each opponent gains 60. Every third write-off costs the declarer 120.")
                ),
                "write_off_bid": SwitchText(
                    _("Write-off for the bid"), _("The declarer loses the bid, and each opponent gains 60.")
                ),
                "write_off_half": SwitchText(
                    _("Write-off by halves"),
                    _("The declarer loses the bid, and each opponent gains half of it, rounded."),
                ),
            }
        case "concede_limit":
            return {
                0: SwitchText(_("No limit"), ""),
                1: SwitchText(_("Once a game"), ""),
                2: SwitchText(_("Twice a game"), ""),
                3: SwitchText(_("Three times a game"), ""),
            }
        case "dealer_scores":
            return {
                "aces": SwitchText(_("Aces"), _("The dealer also gains 50 for each ace there.")),
                "cards": SwitchText(
                    _("Card points"), _("The dealer also gains its card points, rounded like a defender's.")
                ),
            }
        case "barrel":
            return {
                "declares": SwitchText(
                    _("Barrel with no auction"),
                    _("At 880 a player declares 120 outright, and has three tries."),
                ),
                "bids": SwitchText(
                    _("Barrel with an auction"),
                    _("At 880 a player has three rounds to win the auction and make 120 or more."),
                ),
                "lock": SwitchText(
                    _("Lock"), _("There is no barrel, but near the end only the declarer gains.")
                ),
            }
    return {}


def value_name(name: str, value: SwitchValue) -> str:
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    return value_texts(name)[value].name if value_texts(name) else str(value)


def idle_reason(name: str) -> str:
    """Why a switch has no effect, for one that `Rules.matters` rules out."""
    return {
        "lock_at": _("Only with the lock."),
        "barrel_knock_off": _("Only with a barrel."),
        "three_falls_reset": _("Only with a barrel."),
        "bolts_in_a_row": _("Only with bolts."),
        "concede_limit": _("Only with a bomb or a write-off."),
        "concede_only_at_100": _("Only with a bomb or a write-off."),
        "redeal_weak_talon": _("Already covered: every weak talon has two nines."),
    }[name]


def preset_summary(preset: str) -> str:
    """What sets a preset apart, in a line."""
    return {
        "classic": _("The plainest rules, and the best for learning."),
        "polish_home": _("Bids in tens, must beat and trump, one bomb, and the lock at 800."),
        "polish": _("Polish rules as on the Kurnik site: any number of bombs."),
        "russian": _("Must trump, write-offs, bolts, and an auction on the barrel."),
        "russian_full": _("Dark play, costly write-offs, more redeals and 555."),
    }[preset]


def rules_outline(rules: Rules) -> str:
    """The nearest preset, and how far from it these rules are."""
    preset = rules.nearest_preset
    changes = len([name for name in rules.differences(PRESETS[preset]) if rules.applies(name)])
    return f"{preset_names()[preset]} · {change_count(changes)}" if changes else preset_names()[preset]


def change_count(changes: int) -> str:
    return ngettext("{count} change", "{count} changes", changes).format(count=changes)
