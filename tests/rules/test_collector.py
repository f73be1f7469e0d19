"""The engine puts off full collections, and leaves the collector as it found it."""

import gc
import weakref

from bidsys.rules.logic import collector


class Ring:
    def __init__(self):
        self.next = self


def test_settings_stay_and_garbage_still_goes():
    thresholds, old = gc.get_threshold(), Ring()
    young_ring, old_ring = weakref.ref(Ring()), weakref.ref(old)
    collector.put_off()
    assert young_ring() is None
    assert (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()) == (True, thresholds, 0)
    del old
    collector.catch_up()
    assert old_ring() is None


def test_what_the_program_has_frozen_stays_frozen():
    gc.freeze()
    try:
        collector.put_off()
        assert gc.get_freeze_count() > 0
    finally:
        gc.unfreeze()
