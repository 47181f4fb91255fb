"""The rooms as SVG. Each has a module, named as the room is, whose `room()` draws it.

A room runs from x = -960 to 960, with 0 in the middle, and from y = 0 down to 520.
"""
