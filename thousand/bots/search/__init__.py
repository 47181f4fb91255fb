"""The expert's way: imagine the unseen cards, play each move out, and compare."""
