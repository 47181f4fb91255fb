"""The drawings of the opponents as whole figures, which make_cast.py bakes."""
