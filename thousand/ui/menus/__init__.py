"""The Esc menu, and the small dialogs that any screen may open."""
