"""The strong Bridgeote player and its solver, for any number of players.

`layouts` deals the unseen cards in ways that fit what a seat knows, `playouts` estimates a card on many of
them at once, `solver` gives its exact worth on one, and `choice` weighs the two.
"""

from bidsys.play.bridgeote.solver import can_force_capot

__all__ = ["can_force_capot"]
