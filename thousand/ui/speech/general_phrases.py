"""What is said aloud and never drawn, and the notice that nothing can be said."""

from collections.abc import Iterable

from thousand.ui.words.keys import with_fn
from thousand.ui.words.language import _

_ENDS = tuple(".!?:;…。！？：")


def joined(parts: Iterable[str]) -> str:
    """With a stop between two, where a voice pauses."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if line.endswith(_ENDS) else f"{line}." for line in lines if line)


def control(label: str, role: str, group: str, on: bool | None, value: str, enabled: bool) -> str:
    roles = {
        "button": _("button"),
        "switch": _("switch"),
        "option": _("option"),
        "tab": _("tab"),
        "field": _("text field"),
    }  # a card or a text is known by its label, and a slider takes no focus
    if role == "switch":
        state = _("switched on") if on else _("switched off")
    else:  # a button is ticked when it is done, which its value says
        state = _("selected") if on and role != "button" else ""
    usable = enabled or role not in roles
    parts = (group, label, roles.get(role), state, "" if usable else _("unavailable"), value)
    return ", ".join(part for part in parts if part)


def reachable(labels: Iterable[str]) -> str:
    listed = ", ".join(dict.fromkeys(labels))
    return _("Tab goes to: {buttons}.").format(buttons=listed) if listed else ""


def keys_hint() -> str:
    return with_fn(_("W says what you can do, and F1 lists the keys."))


def switched(*, on: bool) -> str:
    return _("Speech is on.") if on else _("Speech is off.")


def end_of_history(*, earlier: bool) -> str:
    return _("Nothing was said before that.") if earlier else _("Nothing has been said since.")


def no_voice() -> tuple[str, str]:
    text = _(
        "No screen reader or voice answers on this computer, so the game goes on in silence. F2 tries again."
    )
    return _("No speech"), with_fn(text)
