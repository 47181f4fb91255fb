"""The journey: its stops, the stars of each, and a try at one. docs/journey.md has the reasons."""
