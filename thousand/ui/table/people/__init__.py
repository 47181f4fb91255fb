"""The players at the table: their seats, their moods and their speech bubbles."""
