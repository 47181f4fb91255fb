"""The journey: its stops, the stars of each, and a try at one. docs/guide/journey.md describes it."""
