"""Rules of thumb: how a person plays without calculating."""
