"""Measures that need the auction as well as the hand: the tricks in sight, and what they would score."""
