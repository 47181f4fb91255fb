"""Thousand, the three-player card game. The public names are in `thousand.engine` and `thousand.bots`."""

__version__ = "1.2.0"
