"""Bidding systems as data."""
