"""Saved games, history and settings on disk. docs/develop/records.md describes the files."""
