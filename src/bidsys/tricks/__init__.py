"""Double-dummy tricks of a whole bridge deal, estimated by a small network. It needs numpy alone."""

from bidsys.tricks.estimates import estimate_tables, estimate_tricks

__all__ = ["estimate_tables", "estimate_tricks"]
