"""Fixtures and settings for every test."""

import gc
import signal
from pathlib import Path

import pytest
from hypothesis import settings

from bidsys.rules.logic.cache import AUCTIONS, BUDGET, CONDITIONS

settings.register_profile("bidsys", derandomize=True, deadline=None)
settings.load_profile("bidsys")

# A background job ignores Ctrl-C, and so would the commands that its tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module", autouse=True)
def small_caches():
    """Large caches that one module leaves behind would slow every garbage collection in the next."""
    yield
    if AUCTIONS.spent + CONDITIONS.spent > BUDGET.limit / 4:
        BUDGET.empty()
        gc.collect()


@pytest.fixture(scope="session")
def shared():
    """The folder of outside material beside the checkout. A test that needs it skips without it."""
    path = Path(__file__).resolve().parents[2] / "shared"
    if not path.is_dir():
        pytest.skip("the outside material in ../shared is absent")
    return path
