"""YAML files as data, their includes and options, and the rulebook built from them."""
