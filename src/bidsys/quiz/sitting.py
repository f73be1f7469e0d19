"""One sitting of a quiz: the question to be asked, the marks so far, and the score."""

from collections.abc import Iterable
from dataclasses import dataclass

from bidsys.deals.questions import Question
from bidsys.errors import BidsysError
from bidsys.games import Call
from bidsys.lookahead import scoring_for
from bidsys.marking import Kind, Mark, mark
from bidsys.system import System
from bidsys.threads import cached_property

CREDIT = {0.5: 1.0, 2.0: 0.5}
"""The most IMPs, or their worth, that a difference of judgement may cost, for full credit and for half."""


@dataclass(frozen=True, slots=True)
class Answer:
    """A question with the mark of the pupil's call, which is None if the pupil gave up."""

    question: Question
    mark: Mark | None

    @property
    def is_the_systems(self) -> bool:
        """Whether the call is the system's own, with its address if it has one."""
        return self.mark is not None and self.mark.call == self.question.decision.call

    @property
    def credit(self) -> float:
        """1, 0.5 or 0. A broken agreement earns nothing."""
        if self.is_the_systems:
            return 1
        if self.mark is None or self.mark.kind is Kind.AGREEMENT or self.mark.cost is None:
            return 0
        cost = self.mark.cost.rounded(self.mark.unit) / scoring_for(self.question.auction).worth_of_an_imp
        return next((credit for most, credit in CREDIT.items() if cost <= most), 0)

    @property
    def needs_cost(self) -> bool:
        """Whether the credit turns on a cost that has not been worked out."""
        return self.mark is not None and self.mark.kind is Kind.JUDGEMENT and self.mark.cost is None

    @property
    def is_missed(self) -> bool:
        """Whether it earned less than full credit."""
        return self.credit < 1


class Quiz:
    """Some questions, asked one at a time. It reads no input, prints nothing and writes no file.

    Attributes:
        answers: Those given so far.
    """

    def __init__(
        self, questions: Iterable[Question], system: System, opponents: System | None = None
    ) -> None:
        self.system, self.opponents = system, opponents
        self.answers: list[Answer] = []
        self._questions = iter(questions)

    @cached_property
    def question(self) -> Question | None:
        """The question to be answered, or None after the last. It is dealt only when it is looked at."""
        return next(self._questions, None)

    def answer(self, call: Call | str | None) -> Answer:
        """Mark a call, or None for giving up, and move on to the next question.

        Raises:
            CallError: If the call cannot be read or is illegal. The question then stays.
            BidsysError: If no question is left.
        """
        if (question := self.question) is None:
            raise BidsysError("the quiz is over")
        self.answers.append(Answer(question, None if call is None else self._mark(question, call)))
        del self.question
        return self.answers[-1]

    def _mark(self, question: Question, call: Call | str) -> Mark:
        """Looking ahead takes time, so it is done only where the cost decides the credit."""
        position = self.system.position(question.auction, opponents=self.opponents)
        unweighed = mark(position, question.hand, call, layouts=0)
        return mark(position, question.hand, call) if unweighed.kind is Kind.JUDGEMENT else unweighed

    @property
    def score(self) -> float:
        """The credit earned so far."""
        return sum(answer.credit for answer in self.answers)
