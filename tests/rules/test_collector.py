"""The engine puts off full collections, and leaves the collector as it found it."""

import gc
import threading
import weakref
from itertools import islice

import bidsys
from bidsys.deals import random_deals
from bidsys.rules.engine.position import Position
from bidsys.rules.logic import collector
from bidsys.rules.logic.collector import Sparing
from bidsys.rules.logic.memo import AUCTIONS


class Ring:
    def __init__(self):
        self.next = self


def test_settings_stay_and_garbage_still_goes():
    thresholds, old = gc.get_threshold(), Ring()
    young_ring, old_ring = weakref.ref(Ring()), weakref.ref(old)
    with (sparing := Sparing(threading.RLock())):
        made_ring = weakref.ref(Ring())
    assert young_ring() is None
    assert (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()) == (True, thresholds, 0)
    del old
    sparing.catch_up()
    assert old_ring() is made_ring() is None


def test_old_garbage_goes_once_there_are_many_objects(monkeypatch):
    monkeypatch.setattr(collector, "_SLACK", 0)
    sparing = Sparing(threading.RLock())
    with sparing:
        ring = weakref.ref(Ring())
    for _ in range(collector._USES):
        with sparing:
            pass
    assert ring() is None


def test_what_the_program_has_frozen_stays_frozen():
    gc.freeze()
    try:
        with Sparing(threading.RLock()):
            pass
        assert gc.get_freeze_count() > 0
    finally:
        gc.unfreeze()


def test_positions_go_without_the_collector():
    def positions():
        return sum(isinstance(each, Position) for each in gc.get_objects())

    system = bidsys.load("sayc")
    gc.collect()
    for deal in islice(random_deals(1, system.game), 30):
        system.auction(deal)
    AUCTIONS.empty()
    left = positions()
    gc.collect()
    assert positions() == left
