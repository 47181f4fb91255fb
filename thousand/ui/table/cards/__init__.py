"""The 24 cards: where each one lies, how it moves there, and the marks on it."""
