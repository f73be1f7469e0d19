"""The sheet language and the engine that reads a rule in both directions. It names no game.

- `logic`: conditions on a hand alone, and the sets of hands that they leave.
- `language`: conditions, auction patterns and call expressions, from text to compiled form.
- `sheets`: YAML files as data, their includes and options, and the rulebook built from them.
- `engine`: positions of an auction, the call that a hand makes there and what each call shows.
"""
