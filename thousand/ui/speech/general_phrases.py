"""The spoken sentences for controls and for speech itself, and the notice that there is no voice."""

from collections.abc import Iterable

from thousand.ui.words.keys import with_fn
from thousand.ui.words.language import _

_ENDS = tuple(".!?:;…。！？：")


def joined(parts: Iterable[str]) -> str:
    """One text, with a full stop after each part that lacks one, so that the voice pauses there."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if line.endswith(_ENDS) else f"{line}." for line in lines if line)


def control(label: str, role: str, group: str, on: bool | None, value: str, enabled: bool) -> str:
    """Describes a control as a screen reader would, such as "Mute, switch, switched off"."""
    roles = {
        "button": _("button"),
        "switch": _("switch"),
        "option": _("option"),
        "tab": _("tab"),
        "field": _("text field"),
    }  # a card or a text is known by its label, and a slider takes no focus
    if role == "switch":
        state = _("switched on") if on else _("switched off")
    else:  # on a button, `on` is a tick for "done", and its value already says that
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


def nothing_to_claim() -> str:
    return _("The rest cannot be claimed or played out now.")


def sound_switched(*, on: bool) -> str:
    return _("The sound is on.") if on else _("The sound is off.")


def typed(before: str, after: str) -> str:
    """What a key has just done to a text field."""
    if after.startswith(before):
        return after.removeprefix(before).strip() or _("Space")
    return _("Deleted: {letters}").format(letters=before.removeprefix(after).strip() or _("Space"))


def end_of_history(*, earlier: bool) -> str:
    return _("Nothing was said before that.") if earlier else _("Nothing has been said since.")


def no_voice() -> tuple[str, str]:
    text = _(
        "No screen reader or voice answers on this computer, so the game goes on in silence. F2 tries again."
    )
    return _("No speech"), with_fn(text)
