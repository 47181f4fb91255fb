"""What has gone wrong with the player's files, as one message however many there are."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from thousand.storage.notices import (
    BadSettings,
    CannotRead,
    CannotWrite,
    Notice,
    Obstacle,
    PartlyDamaged,
    SetAside,
    TooLong,
)
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.settings import setting_names


def notices_text(notices: Sequence[Notice]) -> tuple[str, str]:
    """A title, and a paragraph for each kind of trouble."""
    alike: dict[object, list[Notice]] = defaultdict(list)
    for notice in notices:
        alike[_kind(notice)].append(notice)
    titles = {_title(notice) for notice in notices}
    title = titles.pop() if len(titles) == 1 else _("Trouble with your files")
    return title, "\n\n".join(map(_paragraph, alike.values()))


def obstacle_text(obstacle: Obstacle) -> str:
    return {
        "refused": _("Another program is using it, or access to it is denied."),
        "full": _("The disk is full."),
        "read_only": _("The disk is read-only."),
        "other": _("The system reported an error."),
    }[obstacle]


def _kind(notice: Notice) -> object:
    """Notices with equal kinds share a paragraph."""
    match notice:
        case SetAside():
            return SetAside, notice.later_version
        case PartlyDamaged():
            return PartlyDamaged
        case CannotRead():
            return CannotRead, notice.obstacle
    return notice


def _title(notice: Notice) -> str:
    match notice:
        case SetAside():
            return {
                "save": _("A saved game could not be read"),
                "history": _("A past game could not be read"),
                "settings": _("The settings could not be read"),
                "progress": _("Some of your progress could not be read"),
            }[notice.kind]
        case PartlyDamaged():
            return _("Part of a file is damaged")
        case CannotRead():
            return _("This file cannot be opened")
        case BadSettings():
            return _("A setting could not be used")
    return _("The game cannot be saved")


def _paragraph(alike: Sequence[Notice]) -> str:
    paths = [notice.path for notice in alike if isinstance(notice, SetAside | PartlyDamaged | CannotRead)]
    match alike[0]:
        case SetAside(later_version=later_version):
            return f"{_set_aside(len(paths), later_version)}\n{_common_path(paths)}"
        case PartlyDamaged():
            kept = _("Only what was damaged is left out. Everything else is kept:")
            return f"{kept}\n{_common_path(paths)}"
        case CannotRead(obstacle=obstacle):
            unread = ngettext(
                "{count} file could not be read, and stays where it is:",
                "{count} files could not be read, and stay where they are:",
                len(paths),
            )
            return f"{unread.format(count=len(paths))}\n{_common_path(paths)}\n{obstacle_text(obstacle)}"
        case CannotWrite(folder, obstacle):
            onward = _("You can play on. Thousand will keep trying, and once more when you quit.")
            return f"{folder}\n{obstacle_text(obstacle)}\n{onward}"
        case BadSettings(keys):
            named = {key: f"{name} ({key})" for key, name in setting_names().items()}
            names = "\n".join(f"• {named.get(key, key)}" for key in keys)
            return _("These had a bad value in settings.json, which is ignored:") + f"\n{names}"
        case TooLong():
            return _("This game is longer than a record may be. You can play on, but no more of it is kept.")


def _set_aside(count: int, later_version: bool) -> str:
    if later_version:
        return ngettext(
            "{count} file is from a later version of Thousand. It is kept, unchanged, here:",
            "{count} files are from a later version of Thousand. They are kept, unchanged, here:",
            count,
        ).format(count=count)
    return ngettext(
        "{count} file is damaged. It is kept, unchanged, here:",
        "{count} files are damaged. They are kept, unchanged, here:",
        count,
    ).format(count=count)


def _common_path(paths: Sequence[Path]) -> str:
    """The one file, or the folder that holds them all."""
    return os.path.commonpath(paths)


def already_open_text() -> str:
    """In two lines, since a system's message box may not wrap them."""
    return _(
        "Thousand is already open. Go to its window to play on.\n"
        "To open a record, drop the file on that window."
    )
