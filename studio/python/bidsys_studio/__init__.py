"""Answers the studio's page with plain data from bidsys. It holds no bidding knowledge of its own."""
