"""Puts the data of the engine and the coach into the player's language."""
