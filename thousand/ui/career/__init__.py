"""The album: the person's feats, records, statistics and level, and their past games."""
