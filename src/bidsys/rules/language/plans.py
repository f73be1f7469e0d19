"""Keeps what the highest bid alone decides about a block of rules: which calls and suits are left to try."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from bidsys.rules.language.nodes import Node
from bidsys.rules.language.vocabulary import is_of_the_ladder
from bidsys.rules.logic.memo import Memo


@lru_cache(maxsize=4096)  # definitions can share their parts many times over
def is_plannable(node: Node) -> bool:
    """Whether an expression depends on nothing but a rule's variables and the highest bid."""
    if node.hand or node.op == "shown" or (node.op == "word" and not is_of_the_ladder(node.value)):
        return False
    return all(map(is_plannable, node.args))


class Plans:
    """The results of a function `(position, view, row)` that reads only the highest bid of the first two."""

    def __init__(self, planner: Callable[..., Any]) -> None:
        self._planner = planner
        self._made: Memo[tuple[int, int, object], list[Any]] = Memo(lambda key: [], 1000)

    def of(self, position: Any, view: Any, row: tuple[Any, ...]) -> Any:
        """The plan for one row of the block's own variables."""
        if view.swaps:
            return self._planner(position, view, row)
        made = self._made[position.rung.bid.rank, view.last_bid.rank, row]
        if not made:
            made += self._planner(position, view, row)
        return made
