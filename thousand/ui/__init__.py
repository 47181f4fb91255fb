"""The pygame side: the window, the scenes and the table."""
