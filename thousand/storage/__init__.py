"""Saved games, history and settings on disk. docs/records.md describes the files."""
