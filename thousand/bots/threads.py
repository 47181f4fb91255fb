"""Keeps numpy's arithmetic on one core."""

import os


def use_one_thread() -> None:
    """More threads do not help with our small matrices, and are twenty times slower on a busy machine.

    It has an effect only before numpy is imported, and leaves alone whatever the user has set.
    """
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")
