"""Opens the settings."""

from functools import partial

from thousand.storage.journey import JOURNEY
from thousand.ui.services import Feature
from thousand.ui.settings.dialog import SettingsDialog
from thousand.ui.shell import to


class SettingsRoutes(Feature):
    def open(self, place: to.InSettings) -> None:
        services = self.services
        dialog = SettingsDialog(services.preferences, services.sounds)
        services.stack.push(dialog)
        services.read(partial(services.store.read, JOURNEY), dialog.offer_prizes, blocking=False)
