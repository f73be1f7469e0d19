"""The state of `bidsys play`, with no screen: a sitting's deals, turns, scores and saved game.

It is not part of the public Python interface.
"""
