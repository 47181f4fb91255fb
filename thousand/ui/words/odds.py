"""A chance in words, and as ten dots."""

from thousand.coach.advice import Odds
from thousand.engine.board import Phase
from thousand.engine.view import View
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.wording import Text, Wordings


def often(in_ten: int) -> str:
    """An estimate is never a certainty, so 0 and 10 are said in words."""
    figure = ngettext("{count} time in 10", "{count} times in 10", in_ten).format(count=in_ten)
    return {0: _("hardly ever"), 10: _("almost surely")}.get(in_ten, figure)


def roughly(in_ten: int) -> str:
    """Like `often`, with "about" before a figure."""
    return often(in_ten) if in_ten in (0, 10) else _("about {often}").format(often=often(in_ten))


def chance_text(contract: int, in_ten: int) -> str:
    extremes = {0: _("Hardly any chance to make {contract}."), 10: _("Almost sure to make {contract}.")}
    return extremes.get(in_ten, _("About {chance} in 10 to make {contract}.")).format(
        chance=in_ten, contract=contract
    )


def dots(odds: Odds, view: View, players: Players) -> Text:
    """The chance that the player wants to be high: of making their contract, or of beating another's."""
    if view.declarer in (None, view.seat):
        in_ten = odds.in_ten
        is_raised = view.phase is Phase.GIVING and odds.contract > view.contract
        label = (
            _("Your chance if you then raise to {contract}:")
            if is_raised
            else _("Your chance of making {contract}:")
        )
        label = label.format(contract=odds.contract)
    else:
        in_ten = 10 - odds.in_ten
        label = _("The chance that {name} misses {contract}:").format(
            name=players.name(view.declarer), contract=odds.contract
        )
    return Wordings(f"{label} {'●' * in_ten}{'○' * (10 - in_ten)}", f"{label} {often(in_ten)}.")
