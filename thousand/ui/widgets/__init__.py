"""The parts that several screens are built from. Start with tree.py."""
