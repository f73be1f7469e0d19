"""Conditions on a hand alone, and the sets of hands that they leave."""
