"""A piece of a sheet's text, and the faults found in it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bidsys.errors import Problem, SheetError
from bidsys.messages import Message, joined

MOST_PROBLEMS = 200


class Fault(Exception):
    """A fault in one piece of text. The loader gathers these into a `SheetError`."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem

    def told(self, where: str) -> str:
        """The message and the hint, for a fault in a text that a caller typed. `where` names that text."""
        return joined(" ", [Message("in {}: {}.", where, self.problem.message), self.problem.hint])


class UnknownName(Fault):
    """A name that nothing defines."""


class FollowOnError(Fault):
    """A fault that may only follow from one that is already reported, and so is not reported itself."""


@dataclass(frozen=True, slots=True)
class Source:
    """A text of a sheet, or one that a caller typed.

    Attributes:
        place: Finds a span of the text in its file: `place(start, end, message, hint)`.
    """

    text: str
    place: Callable[[int, int, str, str], Problem] | None = None

    def locate(self, start: int, end: int, message: str, hint: str) -> Problem:
        """The problem of a fault in a span of the text."""
        if self.place is None:
            return Problem(message, "<text>", 1, start + 1, end - start, self.text, hint)
        return self.place(start, end, message, hint)

    def fault(self, message: str, hint: str = "", span: tuple[int, int] | None = None) -> Fault:
        """A fault in a span of the text, or in all of it."""
        return Fault(self.locate(*(span or (0, len(self.text))), message, hint))

    def __reduce__(self) -> tuple[object, ...]:
        """A compiled program has no faults, so it keeps the text alone."""
        return Source, (self.text,)

    def within(self, longest: int, what: str) -> "Source":
        """The text itself, unless it is too long."""
        if len(self.text) > longest:
            raise self.fault(Message("{} may have {} characters at most", what, longest))
        return self

    def part(self, start: int, end: int | None = None) -> "Source":
        """A slice of the text, which still knows where it stands."""
        return Source(self.text[start:end], lambda a, b, *words: self.locate(start + a, start + b, *words))


def note(problems: list[Problem], problem: Problem) -> None:
    """Add a problem to those of a load, once.

    Raises:
        SheetError: When they are too many to go on.
    """
    if problem not in problems:
        problems.append(problem)
    if len(problems) >= MOST_PROBLEMS:
        raise SheetError(problems)


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    """Note a fault and go on, so that one load reports them all."""
    try:
        yield
    except FollowOnError:
        pass
    except Fault as fault:
        note(problems, fault.problem)
