"""Looking back at a round, whatever it was part of: its result, the score sheet, a review and a practice."""
