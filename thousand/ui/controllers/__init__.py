"""What drives the table: a game, a practice round, the tutorial or a review."""
