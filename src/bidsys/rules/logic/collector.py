"""Keeps Python's cycle collector from searching the caches again and again while they grow.

They hold millions of small objects and next to no garbage. No setting of the collector is changed, and no
object is hidden from it: what the engine makes goes straight to the oldest generation.
"""

import gc
import threading

_FROZEN_BY_PYTHON = 2000  # some versions start with a few hundred objects frozen


class Sparing:
    """Holds a lock, and spares what is made meanwhile from the collections of young objects.

    Those of the program are collected first. Full collections are put off until `catch_up`. A program that
    has switched the collector off, or frozen objects of its own, is left alone.
    """

    def __init__(self, lock: "threading.RLock") -> None:
        self._lock = lock
        self._frozen = False  # counting frozen objects takes long, so it is not done twice

    def __enter__(self) -> None:
        if self._welcome():
            gc.collect(1)
        self._lock.acquire()

    def __exit__(self, *error: object) -> None:
        self._lock.release()
        if self._welcome():
            gc.freeze()
            gc.unfreeze()

    def _welcome(self) -> bool:
        self._frozen = self._frozen or gc.get_freeze_count() > _FROZEN_BY_PYTHON
        return gc.isenabled() and not self._frozen

    def catch_up(self) -> None:
        """Make the full collection that was put off."""
        if self._welcome():
            gc.collect()
