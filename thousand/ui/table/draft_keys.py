"""The keys that change the move that is being put together: a typed amount, or a card picked to give."""

from thousand.ui.intents import Digit, Intent, Key
from thousand.ui.table.drafts import Draft, Giving, Naming
from thousand.ui.widgets.controls import Controls


def handled_by_the_draft(intent: Intent, draft: Draft | None, controls: Controls, *, by_ear: bool) -> bool:
    """Returns whether the key is used up."""
    match intent, draft:
        case Key.UNDO, Giving() as giving if any(giving.offered):
            giving.take_one_back()  # the latest step was a pick, not the bid before it
            return True
        case Digit(digit), Naming() as naming:
            focus = controls.focus
            if not (focus and focus.role == "card") and (key := naming.type_digit(digit)):
                controls.aim_at(key)
            return True
        case Key(), Naming() as naming:
            # After a slip in typing, Enter only wipes it out. It must not press Pass, which has the focus.
            is_a_slip = naming.has_a_slip(by_ear=by_ear)
            naming.erase()
            return is_a_slip and intent in (Key.ACCEPT, Key.SPACE, Key.BACK)
    return False
