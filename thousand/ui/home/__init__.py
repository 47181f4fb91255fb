"""The title screen, the first start's question, and the games in progress."""
