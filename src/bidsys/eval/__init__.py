"""Measures of a hand: points, shape, honours and tricks."""
