"""What drives the table: a match, a practice round, the tutorial or a review, and the parts of them."""
