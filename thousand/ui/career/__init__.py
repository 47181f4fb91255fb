"""The person's statistics, past games and level."""
