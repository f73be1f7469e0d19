"""The state of `bidsys play`, with no screen: a sitting's deals, turns, scores and saved game.

A *sitting* is the series of deals that one saved game holds. This package is not part of the public Python
interface.
"""
