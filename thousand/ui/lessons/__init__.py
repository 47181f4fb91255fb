"""The lessons: their list, the driver that teaches one at the table, and their scripts."""
