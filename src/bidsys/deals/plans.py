"""What a teacher asks of a set of boards, and the boards that this gives."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import count

from bidsys.deals.chapter_search import ChapterTopic
from bidsys.deals.chapters import Chapter, chapter
from bidsys.deals.entries import Entries
from bidsys.deals.lessons import Lesson, LessonBoard, conditions, order
from bidsys.deals.requests import Request
from bidsys.deals.seat_texts import all_of, cards_and_conditions, listed
from bidsys.deals.spread import pool_size, spread
from bidsys.deals.starts import Start, read_start
from bidsys.deals.topics import AuctionTopic, Example, Topic
from bidsys.errors import BidsysError
from bidsys.games.game import CardsLike, DealLike
from bidsys.messages import Message, grouped
from bidsys.progress import Progress, no_progress
from bidsys.sampling.shuffle import branch, numbered, seed_or_new, whole
from bidsys.system import System, require_system
from bidsys.text import quoted

_MOST_BOARDS = 1_000_000
_CYCLE = 16


@dataclass(frozen=True)
class LessonPlan:
    """All that decides a set of boards. The attributes are the flags of `bidsys deal`.

    Attributes:
        chapters: Chapters, conventions or sections that North and South are to use.
        auctions: How the auction starts, perhaps with wildcards. An empty text only has the boards bid.
        seats: For some seats, cards or conditions.
        together: Conditions on several hands.
        dealer, vulnerable: For every board.
        cycle: Each board has the dealer and the vulnerability of its number, even if calls are given.
        rotate: Each board is turned one seat further. By default that is done only to keep the cycle
            with given calls, and only if no seat is named and both sides play one system.
        spread: The boards are chosen to show many continuations.
        number: The first of the numbered deals to take.
    """

    system: System
    count: int = 16
    _: KW_ONLY
    chapters: str | Sequence[str] = ()
    auctions: str | Sequence[str] = ()
    seats: Mapping[str, str | Sequence[str]] = field(default_factory=dict)
    together: str | Sequence[str] = ()
    exposed: CardsLike | None = None
    opponents: System | None = None
    dealer: str | None = None
    vulnerable: str | None = None
    cycle: bool = False
    rotate: bool | None = None
    spread: bool = False
    seed: int | None = None
    number: int | None = None

    def __post_init__(self) -> None:
        require_system(self.system)
        if not 1 <= whole(self.count, Message("the number of boards")) <= _MOST_BOARDS:
            raise BidsysError(
                Message(
                    "the number of boards is from 1 to {}, not {}", grouped(_MOST_BOARDS), quoted(self.count)
                )
            )
        asked = self.seats, self.together, self.exposed, self.chapters, self.spread, *listed(self.auctions)
        if self.number is not None and (self.seed is not None or any(asked)):
            raise BidsysError(
                "a numbered deal is fixed, so --number takes no seed, cards, conditions or calls"
            )

    def boards(self, progress: Progress = no_progress) -> Iterator[LessonBoard]:
        """The boards, dealt one at a time. `progress` counts the deals that are found for a topic.

        Raises:
            BidsysError: If the plan cannot be read or contradicts itself, or no deal fits it.
        """
        game, seed = self.system.game, seed_or_new(self.seed)
        request, chapters, starts, lesson = self._read()
        first = game.dealer(lesson.dealer or "N")
        if self.number is not None:
            deals = (numbered(each, game) for each in count(whole(self.number, Message("a deal number"), 1)))
            return lesson.boards([deals], self.count, seed)
        if not (any(starts) or chapters or self.spread):
            return lesson.boards(
                [request.deals(Start(), first, lesson.vulnerable or "None", seed)], self.count, seed
            )
        topics: list[Topic] = [
            *(ChapterTopic(request, each, branch(seed, 1, place)) for place, each in enumerate(chapters)),
            *(AuctionTopic(request, start, first) for start in starts or [Start()] * (not chapters)),
        ]
        return self._mixed(lesson, topics, seed, progress)

    def boards_again(self, deals: Iterable[DealLike]) -> Iterator[LessonBoard]:
        """The boards whose deals `boards` once gave, as the system bids them now.

        A board on which no chapter or auction of the plan comes up any more has no `taught` calls.

        Raises:
            BidsysError: If the plan or a deal cannot be read.
        """
        request, chapters, starts, lesson = self._read()
        game = self.system.game
        topics: list[Entries | AuctionTopic] = [
            *(Entries(request, each) for each in chapters),
            *(AuctionTopic(request, start, game.seats[0]) for start in starts),
        ]
        for number, deal in enumerate(map(game.deal, deals), 1):
            bid = request.bid(lesson.unturned_deal(number, deal), *lesson.unturned(number))
            shown = ((place, calls) for place, topic in enumerate(topics) if (calls := topic.taught(bid)))
            place, taught = next(shown, (0, ()))
            yield replace(lesson.board(number, bid.deal), topic=place, taught=taught)

    def _read(self) -> tuple[Request, list[Chapter], list[Start], Lesson]:
        system = self.system
        together = all_of(listed(self.together)) if listed(self.together) else None
        request = Request.of(
            system, self.opponents, *cards_and_conditions(self.seats, system.game), together, self.exposed
        )
        chapters = [chapter(system, name) for name in listed(self.chapters)]
        starts = [read_start(text, system, request.opponents) for text in listed(self.auctions)]
        lesson = self._lesson(request, any(starts) and not chapters, bool(starts or chapters or self.spread))
        return request, chapters, starts, lesson

    def _lesson(self, request: Request, by_calls: bool, bid: bool) -> Lesson:
        game = self.system.game
        dealer, vulnerable = ("N", "None") if by_calls and not self.cycle else (None, None)
        dealer = dealer if self.dealer is None else self.dealer
        vulnerable = vulnerable if self.vulnerable is None else self.vulnerable
        seats_matter = request.names_seats or request.opponents is not self.system or dealer is not None
        lesson = Lesson(
            system=self.system,
            opponents=request.opponents,
            dealer=None if dealer is None else game.dealer(dealer),
            vulnerable=None if vulnerable is None else game.vulnerability(vulnerable),
            rotate=self.cycle and by_calls and not seats_matter if self.rotate is None else self.rotate,
            bid=bid,
        )
        for number in range(1, min(self.count, _CYCLE) + 1) if self.cycle else ():
            pairs = zip(
                ("dealer", "vulnerable"), conditions(number, game), lesson.conditions(number), strict=True
            )
            for flag, due, fixed in pairs:
                if due != fixed:
                    raise BidsysError(
                        f"board {number} has {flag} {due} in the cycle of boards, which --cycle and the "
                        f"files of dealing machines keep. Leave out --{flag}"
                    )
        return lesson

    def _mixed(
        self, lesson: Lesson, topics: Sequence[Topic], seed: int, progress: Progress
    ) -> Iterator[LessonBoard]:
        """Boards on each topic equally often, each dealt for its own dealer and vulnerability."""
        places = order(len(topics), self.count, len(self.system.game.seats), seed)
        tables = [lesson.unturned(number) for number in range(1, self.count + 1)]
        total = sum(map(pool_size, Counter(places).values())) if self.spread else self.count
        found = count(1)

        def counted(example: Example) -> Example:
            progress(next(found), total)
            return example

        sources = []
        for place, topic in enumerate(topics):
            own = [table for table, each in zip(tables, places, strict=True) if each == place]
            sources.append(self._examples(topic, own or tables[:1], branch(seed, 2, place), counted))
        examples = ((place, next(sources[place])) for place in places)
        return (
            replace(lesson.board(number, example.bid.deal), topic=place, taught=example.taught)
            for number, (place, example) in enumerate(examples, 1)
        )

    def _examples(
        self,
        topic: Topic,
        tables: Sequence[tuple[str, str]],
        seed: int,
        counted: Callable[[Example], Example],
    ) -> Iterator[Example]:
        sources = {
            table: map(counted, topic.examples(*table, branch(seed, place)))
            for place, table in enumerate(dict.fromkeys(tables))
        }
        return spread(tables, sources, seed) if self.spread else (next(sources[table]) for table in tables)
