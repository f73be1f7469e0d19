"""Names the parts of generated Python, and makes functions of it. This is the only place that runs any.

The code is assembled from the operators of `Node`, whole numbers, the game's strains and the fixed
vocabulary alone. No text of a sheet enters it: variables are renamed, and texts are passed as objects.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from bidsys.games import Game
from bidsys.rules.language.nodes import Nodes
from bidsys.rules.language.scope import Signature
from bidsys.rules.logic.cache import Cache, Memo
from bidsys.rules.logic.conditions import Conditions
from bidsys.rules.logic.formula import Condition, Context, negate
from bidsys.rules.logic.junctions import with_estimates
from bidsys.rules.logic.queries import range_queries
from bidsys.rules.logic.space import space_of

Function = Callable[..., Any]
MOST_OF_RULES, MOST_OF_AUCTIONS = 250_000, 80_000  # the entries in a system's two caches
_HUGE = 10**15
_NAME = re.compile(r"\b(?:n\d+|ALL|ANY|JOIN|negate|ORDER)")
_BUILTINS = {"len": len, "min": min, "max": max, "abs": abs, "sum": sum}
LONG_SUM = 50  # Python cannot compile a chain of thousands of operators
SAFE_OPERATORS = {  # arithmetic that gives a number of a modest size, whatever it is given
    "*": lambda left, right: product if -_HUGE < (product := left * right) < _HUGE else _HUGE,
    "/": lambda top, bottom: top / bottom if bottom else 0,
    "//": lambda top, bottom: top // bottom if bottom else 0,
    "%": lambda top, bottom: top % bottom if bottom else 0,
}


Addend = tuple[float, str, tuple[Any, ...]]
"""An estimate in a sum: its factor, its name and its arguments."""


class Estimator(NamedTuple):
    """The estimates that a game lends to its sheets, such as the tricks that a side can expect.

    Attributes:
        signatures: By name.
        compare: `compare(addends, bound, strict, contest)` is the condition that a sum reaches a bound, or
            with `strict` passes it. The state's `contest` is given if the sum holds a score.
        context: Makes, from the state of an auction, the context that those conditions need.
    """

    signatures: Mapping[str, Signature]
    compare: Callable[[Sequence[Addend], float, bool, Any], Condition]
    context: Callable[[Any], Context]


def tuple_of(parts: Sequence[str]) -> str:
    """The code of a tuple."""
    return f"({''.join(f'{part}, ' for part in parts)})"


class Code:
    """The names and the objects of one system's functions.

    Attributes:
        of_rules: The cache for what rules fold into. It is slow to fill, and its growth levels off.
        of_auctions: The cache for states and for what players have shown. New ones never stop coming.
    """

    def __init__(self, game: Game, estimator: Estimator | None = None) -> None:
        self.game, self.estimator = game, estimator
        self.space = space_of(game.deck)
        self.of_rules, self.of_auctions = Cache(MOST_OF_RULES), Cache(MOST_OF_AUCTIONS)
        self.conditions = Conditions(self.space, self.of_rules)
        self.queries = range_queries(self.conditions, self.of_auctions)
        self.nodes = Nodes()
        self._names: dict[Any, str] = {}
        self._temporaries = count()
        self.objects: dict[str, Any] = {
            "ALL": self.conditions.all_of,
            "ANY": self.conditions.any_of,
            "JOIN": with_estimates,
            "negate": negate,
            "ORDER": {strain: rank for rank, strain in enumerate(("", *game.strains))},
        }

    def function(self, params: Sequence[str], result: str, lines: Sequence[str] = ()) -> Function:
        """Each function has its own globals, since Python reads them fastest if they never change."""
        head = f"def f({', '.join(['p', *map(self.variable, params)])}):"
        body = "\n ".join([*lines, f"return {result}"])
        code = "\n ".join([head, *(["shared = p.shared"] if "shared[" in body else []), body])
        used = {name: self.objects[name] for name in _NAME.findall(code) if name in self.objects}
        exec(code, names := {"__builtins__": _BUILTINS, **used})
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

    def table(self, key: Any, make: Callable[[Any], Any], cache: Cache | None = None) -> str:
        """The name of a table that keeps the results of a function."""
        return self.name(key, lambda: Memo(make, cache or self.of_rules))

    def variable(self, name: str) -> str:
        """The name in the code for one of a sheet's variables."""
        return self.name(("var", name))

    def temporary(self) -> str:
        """A new name for a value on its way."""
        return f"t{next(self._temporaries)}"
