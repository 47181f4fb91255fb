"""The few widgets. Each is a function that draws itself and registers what a click on it does."""
