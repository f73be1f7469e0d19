"""Keeps Python's cycle collector from searching the caches again and again while they grow.

They hold millions of small objects and next to no garbage. No setting of the collector is changed, and no
object is hidden from it: what the engine makes goes straight to the oldest generation.
"""

import gc
import sys
import threading

_FROZEN_BY_PYTHON = 2000  # some versions start with a few hundred objects frozen
_USES = 128  # counting the objects in memory takes a while, so it is done once in so many
_SLACK = 4_000_000  # more objects than full caches hold


class Sparing:
    """Holds a lock, and spares what is made meanwhile from the collections of young objects.

    Those of the program are collected first. Full collections are put off until the objects in memory have
    grown by more than the caches explain. A program that has switched the collector off, or frozen objects
    of its own, is left alone.
    """

    def __init__(self, lock: "threading.RLock") -> None:
        self._lock = lock
        self._frozen = False  # counting frozen objects takes long, so it is not done twice
        self._uses = self._survivors = 0

    def __enter__(self) -> None:
        if self._welcome():
            gc.collect(1)
        self._lock.acquire()

    def __exit__(self, *error: object) -> None:
        try:
            if self._welcome():
                gc.freeze()
                gc.unfreeze()
                self._uses += 1
                if self._uses % _USES == 0 and sys.getallocatedblocks() > 1.25 * self._survivors + _SLACK:
                    self.catch_up()
        finally:
            self._lock.release()

    def _welcome(self) -> bool:
        with self._lock:  # or another thread's brief freeze would be taken for the program's
            self._frozen = self._frozen or gc.get_freeze_count() > _FROZEN_BY_PYTHON
        return gc.isenabled() and not self._frozen

    def catch_up(self) -> None:
        """Make the full collection that was put off."""
        if self._welcome():
            gc.collect()
            self._survivors = sys.getallocatedblocks()
