"""Conditions, auction patterns and call expressions, from text to compiled form."""
