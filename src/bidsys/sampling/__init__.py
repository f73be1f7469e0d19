"""Draws hands and deals: at random, or to fit what is asked of each seat. `deals` offers this to users."""
