"""Keeps numpy's arithmetic on one core."""

import os


def use_one_thread() -> None:
    """On matrices as small as ours more threads gain nothing, and on a busy machine they cost twentyfold.

    It has an effect only before numpy is imported, and leaves alone whatever the user has set.
    """
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
