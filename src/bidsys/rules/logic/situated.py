"""A formula whose truth depends on the auction as well as on the hand."""

from typing import TYPE_CHECKING

from bidsys.rules.logic.formula import Condition, Formula
from bidsys.rules.logic.grid import Cells, Shapes
from bidsys.rules.logic.variables import Holder, Variable

if TYPE_CHECKING:
    from bidsys.rules.logic.knowledge import Draft


class Situated(Formula):
    """A scenic formula with its scene: what one position lends to it.

    So the body serves all positions. It finds the scene on the holder or the draft that it is given.
    """

    __slots__ = ("body", "scene")

    def __init__(self, body: Formula, scene: object) -> None:
        self.shapes, self.sole, self.scenic = body.shapes, body.sole, False
        self._negation = self._topics = None
        self.body, self.scene = body, scene

    @property
    def variables(self) -> frozenset[Variable]:
        return self.body.variables

    def holds(self, holder: Holder) -> bool:
        holder.scene = self.scene
        return self.body.holds(holder)

    def possible(self, draft: "Draft", within: Shapes) -> Shapes:
        draft.scene = self.scene
        return self.body.possible(draft, within)

    def sift(self, draft: "Draft", cells: Cells) -> Cells:
        draft.scene = self.scene
        return self.body.sift(draft, cells)

    def certain(self, draft: "Draft", cells: Cells) -> Cells:
        draft.scene = self.scene
        return self.body.certain(draft, cells)

    def impose(self, draft: "Draft", within: Shapes) -> None:
        draft.scene = self.scene
        self.body.impose(draft, within)

    def deny(self, draft: "Draft") -> None:
        draft.scene = self.scene
        self.body.deny(draft)

    def _negate(self) -> Condition:
        return Situated(self.body.negation, self.scene)


def unsituated(condition: Condition) -> Condition:
    """A condition without its scene. What needs one is then possible for any hand."""
    return condition.body if isinstance(condition, Situated) else condition
