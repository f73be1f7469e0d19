"""Bidding practice as plain state: the questions, their marks, and the misses that come back."""
