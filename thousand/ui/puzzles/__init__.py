"""The puzzles: their list, and one of them at the table."""
