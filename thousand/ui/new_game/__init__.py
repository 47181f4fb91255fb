"""Choosing the next game: its opponents, its rules and its length."""
