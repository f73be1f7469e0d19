"""What a quiz is about: a system, and perhaps some of its chapters and some auctions."""

from collections.abc import Iterable, Iterator

from bidsys.deals import questions
from bidsys.deals.chapters import chapter
from bidsys.deals.lessons import Lesson
from bidsys.deals.questions import Question
from bidsys.deals.starts import read_start
from bidsys.games import Auction, Hand
from bidsys.sampling.shuffle import branch
from bidsys.system import System, opposing


class Syllabus:
    """A source of questions. Without chapters and auctions, any bid of the system may be asked.

    Args:
        chapters: The names of chapters, conventions or sections.
        auctions: The calls before the pupil's turn, which may have wildcards.
        opponents: The other side's system.
        dealer, vulnerable: By default they vary in a chapter, and after an auction South is to call.

    Raises:
        BidsysError: If a chapter, an auction, the dealer or the vulnerability is not understood.
    """

    def __init__(
        self,
        system: System,
        chapters: Iterable[str] = (),
        auctions: Iterable[str] = (),
        *,
        opponents: System | None = None,
        dealer: str | None = None,
        vulnerable: str | None = None,
    ) -> None:
        game = system.game
        self.system, self.opponents = system, opposing(system, opponents)
        self._lesson = Lesson(
            system=system,
            opponents=self.opponents,
            dealer=None if dealer is None else game.seat(dealer),
            vulnerable=None if vulnerable is None else game.vulnerability(vulnerable),
            rotate=False,
            bid=True,
        )
        self._chapters = [chapter(system, name) for name in _several(chapters)]
        self._auctions = _several(auctions)
        for text in self._auctions:
            read_start(text, system, self.opponents)  # so that a typing error is found at once

    def questions(self, seed: int) -> Iterator[Question]:
        """Endless questions, from each chapter and auction equally often. A seed always gives the same."""
        lesson = self._lesson
        sources = [
            questions.from_chapter(lesson, each, branch(seed, 1, place))
            for place, each in enumerate(self._chapters)
        ]
        sources += [
            questions.after_calls(lesson, each, branch(seed, 2, place))
            for place, each in enumerate(self._auctions)
        ]
        return questions.mixed(sources or [questions.from_chapter(lesson, None, seed)], seed)

    def question(self, hand: Hand, auction: Auction) -> Question | None:
        """A hand's turn with the answer of today's sheet, or None if it is not on this syllabus."""
        dealer, vulnerable = self._lesson.dealer, self._lesson.vulnerable
        if dealer not in (None, auction.dealer) or vulnerable not in (None, auction.vulnerable):
            return None
        decision = self.system.bid(hand, auction, opponents=self.opponents)
        fits = [each.has(decision.rule) for each in self._chapters]
        fits += [questions.follows(self._lesson, each, auction) for each in self._auctions]
        return Question(hand, auction, decision) if any(fits) or not fits else None


def _several(texts: Iterable[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)
