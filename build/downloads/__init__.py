"""Packaging: what goes into each download. Not named `packaging`, which would hide the library."""
