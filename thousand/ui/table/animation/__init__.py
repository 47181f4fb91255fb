"""What the table shows over time: each event becomes a few beats, which the stage plays in order."""
