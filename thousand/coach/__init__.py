"""Hints and reviews, as data for the screen to word. docs/coach.md explains them."""
