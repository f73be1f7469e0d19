"""Names the parts of generated Python, and makes functions of it. This is the only place that runs any.

The code is assembled from the operators of `Node`, whole numbers, the game's strains and the fixed
vocabulary alone. No text of a sheet enters it: variables are renamed, and texts are passed as objects.
"""

import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from bidsys.games import Game
from bidsys.rules.language.nodes import Nodes
from bidsys.rules.logic.formula import negate
from bidsys.rules.logic.junctions import ALL, ANY
from bidsys.rules.logic.space import space_of

Function = Callable[..., Any]
_HUGE = 10**15
LONG_SUM = 50  # Python cannot compile a chain of thousands of operators
TOTAL = {  # arithmetic that gives a number of a modest size, whatever it is given
    "*": lambda left, right: product if -_HUGE < (product := left * right) < _HUGE else _HUGE,
    "/": lambda top, bottom: top / bottom if bottom else 0,
    "//": lambda top, bottom: top // bottom if bottom else 0,
    "%": lambda top, bottom: top % bottom if bottom else 0,
}


def tuple_of(parts: Sequence[str]) -> str:
    """The code of a tuple."""
    return f"({''.join(f'{part}, ' for part in parts)})"


class Code:
    """The names and the objects of one rulebook's functions."""

    def __init__(self, game: Game) -> None:
        self.space = space_of(game.deck)
        self.nodes = Nodes()
        self.objects: dict[str, Any] = {}
        self._names: dict[Any, str] = {}
        self._temporaries = count()
        self._globals: dict[str, Any] = {
            "__builtins__": {"len": len, "min": min, "max": max, "abs": abs, "sum": sum},
            "ALL": ALL,
            "ANY": ANY,
            "negate": negate,
            "ORDER": {strain: rank for rank, strain in enumerate(("", *game.strains))},
        }

    def function(self, params: Sequence[str], result: str, lines: Sequence[str] = ()) -> Function:
        """Each function has its own globals, since Python reads them fastest if they never change."""
        head = f"def f({', '.join(['p', *map(self.variable, params)])}):"
        body = "\n ".join([*lines, f"return {result}"])
        code = "\n ".join([head, *(["shared = p.shared"] if "shared[" in body else []), body])
        used = {name: self.objects[name] for name in re.findall(r"\bn\d+", code) if name in self.objects}
        exec(code, names := self._globals | used)
        function: Function = names["f"]
        return function

    def object(self, thing: object) -> str:
        """The name by which the code reaches an object."""
        return self.name(id(thing), lambda: thing)

    def name(self, key: Any, make: Callable[[], Any] | None = None) -> str:
        """A name in the generated code, for a variable or for the object that `make` gives."""
        if key not in self._names:
            self._names[key] = name = f"n{len(self._names)}"
            if make:
                self.objects[name] = make()
        return self._names[key]

    def variable(self, name: str) -> str:
        """The name in the code for one of a sheet's variables."""
        return self.name(("var", name))

    def temporary(self) -> str:
        """A new name for a value on its way."""
        return f"t{next(self._temporaries)}"
