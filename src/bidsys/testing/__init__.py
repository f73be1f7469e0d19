"""Property tests for sheets: hypothesis strategies, and the four invariants as one call."""

from bidsys.extras import how_to_install

try:
    import hypothesis  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"bidsys.testing needs hypothesis. {how_to_install('testing', 'hypothesis')}", name="hypothesis"
    ) from error

from bidsys.testing.search import assert_invariants
from bidsys.testing.strategies import auctions, deals, fitting_hands, hands

__all__ = ["assert_invariants", "auctions", "deals", "fitting_hands", "hands"]
