"""The journey's map, as a railway poster. make_map.py bakes it."""
