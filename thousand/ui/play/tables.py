"""Builds the table scene for a driver."""

from thousand.ui.services import Services
from thousand.ui.shell.to import Go
from thousand.ui.speech.table_commentary import TableCommentary
from thousand.ui.table.driver import Driver
from thousand.ui.table.scene import Table


def table_for(driver: Driver, go: Go, services: Services) -> Table:
    commentary = TableCommentary(driver, services.preferences, services.speech)
    return Table(driver, go, services.preferences, services.sounds, commentary)
