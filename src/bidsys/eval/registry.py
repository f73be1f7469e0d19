"""Each game's measures, and the way to add one's own."""

import inspect
import keyword
from collections.abc import Callable
from typing import Any, TypeVar

from bidsys.errors import BidsysError
from bidsys.eval import bridgeote, honours, points, shape, tricks
from bidsys.eval.measure import HandMeasure, Measure, Param, Registry, SuitMeasure
from bidsys.text import did_you_mean, quoted

_MOST_VALUES = 512
_Function = TypeVar("_Function", bound=Callable[..., float])
_REGISTRIES = {
    "bridge": Registry(
        [*points.MEASURES, *shape.MEASURES, *honours.MEASURES, *tricks.MEASURES], ("hcp", "balanced")
    ),
    "bridgeote": Registry([*bridgeote.MEASURES, *shape.MEASURES]),
}
_BUILT_IN = {game: {measure.name for measure in registry} for game, registry in _REGISTRIES.items()}


def measures(game: str = "bridge") -> Registry:
    """All the measures of a game."""
    if game not in _REGISTRIES:
        raise BidsysError(f"unknown game {quoted(game)}. {did_you_mean(game, _REGISTRIES)}")
    return _REGISTRIES[game]


def measure(
    *,
    low: float = 0,
    high: float | None = None,
    step: float = 1,
    per_suit: bool = False,
    game: str = "bridge",
) -> Callable[[_Function], _Function]:
    """Register a function as a measure, under its own name, for the sheets that are loaded afterwards.

    The function takes a `Hand`, and then any suits that the sheet passes. It returns a number from
    `low` to `high` in steps of `step`, or, without `high`, a yes or no. With `per_suit` it takes one
    holding, such as `"AQT2"`, and needs no range.

    Raises:
        BidsysError: If the name is a built-in measure's, or the range has over 512 values.
    """
    registry = measures(game)

    def register(function: _Function) -> _Function:
        name = function.__name__
        if name in _BUILT_IN[game] or not name.isidentifier() or keyword.iskeyword(name):
            raise BidsysError(f"a measure cannot be called {quoted(name)}: give the function another name")
        signature = inspect.signature(function)
        common: dict[str, Any] = {
            "name": name,
            "doc": " ".join((function.__doc__ or "").split()),
            "of": function,
        }
        made: Measure
        if per_suit:
            boolean = signature.return_annotation in (bool, "bool")
            made = SuitMeasure(**common, boolean=boolean, may_read_small_cards=True)
        elif high is not None and not (step > 0 and 0 < (high - low) / step < _MOST_VALUES):
            raise BidsysError(f"the measure {name} needs from 2 to {_MOST_VALUES} values from low to high")
        else:
            suit: tuple[Param, ...] = ("suit",)
            params = suit * (len(signature.parameters) - 1)
            limits = {} if high is None else {"low": low, "high": high, "step": step}
            made = HandMeasure(**common, params=params, boolean=high is None, **limits)  # type: ignore[arg-type]
        registry.add(made)
        return function

    return register
