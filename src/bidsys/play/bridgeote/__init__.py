"""The strong Bridgeote player and its solver, for any number of players.

`layouts` deals the unseen cards in ways that fit what a seat knows. The play-outs of `bidsys.forecast`
estimate a card's value on many layouts at once, `solver` finds its exact value on one, and `choice` combines
the two results.
"""

from bidsys.play.bridgeote.solver import can_force_capot

__all__ = ["can_force_capot"]
