"""Keeps Python's cycle collector from searching the caches again and again while they grow.

They hold millions of small objects and no garbage, and each quarter that they add would start a full
collection. No setting of the collector is changed, and no object is hidden from it.
"""

import gc

_FROZEN_BY_PYTHON = 2000  # some versions start with a few hundred objects frozen


def put_off() -> None:
    """Collect the young garbage, and restart the count that leads to a full collection.

    A program that has frozen objects of its own, or switched the collector off, is left alone.
    """
    if gc.isenabled() and gc.get_freeze_count() < _FROZEN_BY_PYTHON:
        gc.collect(1)
        gc.freeze()
        gc.unfreeze()


def catch_up() -> None:
    """Make the full collection that was put off."""
    if gc.isenabled():
        gc.collect()
