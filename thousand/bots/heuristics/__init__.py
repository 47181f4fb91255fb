"""Heuristics: how a person plays without calculating."""
