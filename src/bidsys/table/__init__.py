"""A sitting at the table, with no screen: its deals, turns, scores and saved game.

This is the inside of `bidsys play`, and no part of the Python interface.
"""
