"""A program as bytes. They name no function, so reading them can run no code."""

import io
import pickle
from collections import ChainMap
from enum import Enum
from typing import Any

from bidsys.rules import carding, program
from bidsys.rules.language import nodes, patterns, scope, steps, vocabulary
from bidsys.rules.source import Source

_CLASSES = {
    (each.__module__, each.__name__): each
    for each in (
        *(program.Program, program.Block, program.Gate, program.Alias, program.Gap, program.Kind),
        *(program.CompiledRule, program.RuleRef, program.Loop, program.Forcing),
        *(carding.Carding, carding.Agreement, carding.LeadRule),
        *(nodes.Node, steps.Step, patterns.Pattern, patterns.Token, patterns.Form),
        *(scope.Scope, scope.Definition, Source, ChainMap),
    )
}


def _outside(dialect: scope.Dialect) -> list[object]:
    """What a program refers to without holding it. Each is stored as its place here."""
    game = dialect.game
    return [dialect, game, game.deck, *game.calls.values(), *vocabulary.ALL, *dialect.measures]


def to_bytes(compiled: program.Program) -> bytes:
    """The bytes of a program."""
    places = {id(each): place for place, each in enumerate(_outside(compiled.scope.dialect))}

    class Writer(pickle.Pickler):
        def persistent_id(self, each: object) -> int | None:
            return places.get(id(each))

        def reducer_override(self, each: object) -> Any:
            """Store an enumeration by its value. Python 3.11.2 would name `getattr`, which is refused."""
            return (type(each), (each.value,)) if isinstance(each, Enum) else NotImplemented

    stream = io.BytesIO()
    Writer(stream, pickle.HIGHEST_PROTOCOL).dump(compiled)
    return stream.getvalue()


def from_bytes(data: bytes, dialect: scope.Dialect) -> program.Program:
    """The program again, for a dialect with the same game and the same list of measures."""

    class Reader(pickle.Unpickler):
        persistent_load = staticmethod(_outside(dialect).__getitem__)

        def find_class(self, module: str, name: str) -> Any:
            if (module, name) not in _CLASSES:
                raise pickle.UnpicklingError(f"{name} is no part of a program")
            return _CLASSES[module, name]

    compiled: program.Program = Reader(io.BytesIO(data)).load()
    return compiled
