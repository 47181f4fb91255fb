"""The version and the credits."""

from pathlib import Path

from thousand import __version__
from thousand.ui.screens.message import Message
from thousand.ui.words.language import _


class About(Message):
    def __init__(self, folder: Path) -> None:
        paragraphs = [
            _(
                "Thousand is free software under the MIT licence. It plays offline and sends nothing "
                "anywhere."
            ),
            _(
                "The court figures are by Adrian Kennard (CC0). The typeface is M PLUS 1p, by the M+ "
                "Project Authors (SIL Open Font License)."
            ),
            _("The Japanese, Polish and Russian texts are model-translated."),
            _("Your games and settings are kept here:") + f"\n{folder}",
        ]
        super().__init__(_("Thousand") + f" {__version__}", "\n\n".join(paragraphs))
