"""A whole game that counts: playing it, saving it, and its end."""
