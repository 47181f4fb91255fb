"""Seats a driver at the one table."""

from thousand.ui.services import Services
from thousand.ui.shell.to import Go
from thousand.ui.table.driver import Driver
from thousand.ui.table.scene import Table


def table_for(driver: Driver, go: Go, services: Services) -> Table:
    return Table(driver, go, services.preferences, services.sounds, services.speech)
