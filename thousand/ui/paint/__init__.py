"""Drawing in layout units, sharp at any window size."""
