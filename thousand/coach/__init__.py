"""Hints and reviews, as data for the screen to word. docs/develop/coach.md explains them."""
