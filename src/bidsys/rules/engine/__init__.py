"""Positions of an auction, the call that a hand makes there and what each call shows."""
