"""The journey on the screen: its map and tickets, its hosts, and a stop at the table."""
