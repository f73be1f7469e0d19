"""Bidding problems: hands that are to call after a given auction, or by the rules of a given chapter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice

from bidsys.deals.chapter_search import ChapterTopic
from bidsys.deals.chapters import Chapter as Chapter
from bidsys.deals.chapters import chapter as chapter
from bidsys.deals.chapters import chapters as chapters
from bidsys.deals.lessons import Lesson
from bidsys.deals.requests import Request
from bidsys.deals.starts import Start, read_start
from bidsys.deals.topics import AuctionTopic, Topic
from bidsys.errors import DealError, IllegalCallError
from bidsys.games import Auction, Deal, Game, Hand
from bidsys.games.mentions import mention_auction
from bidsys.messages import Message, grouped
from bidsys.rules import Decision
from bidsys.sampling.shuffle import branch
from bidsys.system import BidAuction
from bidsys.text import quoted

_CHOICE = 8
"""How many problems are looked at for each one that is asked, so that the answers vary."""
_MOST_MISSES = 2_000
_BOARDS = 16


@dataclass(frozen=True, slots=True)
class Question:
    """A hand that is to call, and the system's answer.

    Attributes:
        caption: A line that is shown with the question, such as the board that it came from.
        deal: All the hands, if the question was dealt.
    """

    hand: Hand
    auction: Auction
    decision: Decision
    caption: str = ""
    deal: Deal | None = field(default=None, compare=False)


def after_calls(lesson: Lesson, text: str, seed: int) -> Iterator[Question]:
    """Endless hands that are to call after a typed auction, which may have wildcards. See `seated`.

    Raises:
        BidsysError: If the auction cannot be read or is over, or no deal fits it.
    """
    game, start = lesson.system.game, read_start(text, lesson.system, lesson.opponents)
    if not start.wildcards:
        return after_auction(lesson, seated(lesson, game.auction(start.calls, lesson.dealer or "N")), seed)
    length = len(start.wildcards.tokens)
    dealer = lesson.dealer or (_dealer_before(length, game) if game.fixed_sides else "N")
    return _after(lesson, start, game.auction((), dealer, lesson.vulnerable), length, seed)


def after_auction(lesson: Lesson, auction: Auction, seed: int) -> Iterator[Question]:
    """Endless hands that are to call after an auction, which the systems would have bid so.

    Raises:
        BidsysError: If the auction is over, or no deal fits it.
    """
    if auction.is_over:
        raise IllegalCallError(
            Message("the auction {} is over, so there is no call to ask for", mention_auction(auction.calls))
        )
    return _after(lesson, Start(auction.calls), auction, len(auction.calls), seed)


def follows(lesson: Lesson, text: str, auction: Auction) -> bool:
    """Whether the calls so far are just those of a typed auction, which may have wildcards."""
    start = read_start(text, lesson.system, lesson.opponents)
    return start.is_just(lesson.system.position(auction, opponents=lesson.opponents))


def _after(lesson: Lesson, start: Start, table: Auction, length: int, seed: int) -> Iterator[Question]:
    """The side that calls after `length` calls plays the system."""
    game, ours, theirs = table.game, lesson.system, lesson.opponents
    swapped = game.seats.index(table.seat_at(length)) % 2
    request = Request(*((theirs, ours) if swapped else (ours, theirs)), exposed=table.exposed)
    deals = request.deals(start, table.dealer, table.vulnerable, seed)

    def asked() -> Iterator[Question]:
        misses = 0
        for deal in deals:
            position = request.first(table.dealer, table.vulnerable, deal.exposed)
            for turn in range(start.length(position, deal) or 0):
                given = start.calls[turn : turn + 1]
                position = position.after(
                    given[0] if given else position.bid(deal[position.auction.turn]).call
                )
            auction = position.auction
            if not auction.is_over and (ours is theirs or game.seats.index(auction.turn) % 2 == swapped):
                misses = 0
                yield Question(deal[auction.turn], auction, position.bid(deal[auction.turn]), deal=deal)
            elif (misses := misses + 1) > _CHOICE**2:
                raise DealError(
                    Message("after {} there is no call of this system to ask for", quoted(start.text, 200))
                )

    return _varied(asked())


def from_chapter(lesson: Lesson, wanted: Chapter | None, seed: int) -> Iterator[Question]:
    """Endless hands whose call a chapter decides, or any rule at all.

    Raises:
        DealError: While iterating, if the chapter's rules do not come up.
    """
    return _varied(_search(lesson, wanted, seed))


def _search(lesson: Lesson, wanted: Chapter | None, seed: int) -> Iterator[Question]:
    """One problem from each deal, with the dealers and vulnerabilities of a set of boards."""
    request = Request(lesson.system, lesson.opponents)
    topic: Topic = (
        ChapterTopic(request, wanted, seed)
        if wanted
        else AuctionTopic(request, Start(), request.system.game.seats[0])
    )
    tables = dict.fromkeys(map(lesson.conditions, range(1, _BOARDS + 1)))
    sources = [topic.examples(*table, branch(seed, 1, place)) for place, table in enumerate(tables)]
    misses = 0
    for turn in count():
        place = branch(seed, 2, turn // _CHOICE) % len(sources)
        try:
            asked = list(_problems(request, next(sources[place]).bid, wanted))
        except DealError:  # the chapter does not apply with that dealer or vulnerability
            del sources[place]
            if not sources:
                raise
            continue
        if asked:
            misses = 0
            yield asked[branch(seed, 3, turn) % len(asked)]
        elif (misses := misses + 1) >= _MOST_MISSES:
            raise DealError(
                Message(
                    "no rule of this system made a bid in {} deals. Give an auction with --auction",
                    grouped(misses),
                )
            )


def _problems(request: Request, bid: BidAuction, wanted: Chapter | None) -> Iterator[Question]:
    table = bid.auction
    auction = table.game.auction((), table.dealer, table.vulnerable, exposed=bid.deal.exposed)
    for decision in bid.decisions:
        ours = request.opponents is request.system or request.is_ours(decision.seat)
        if ours and (wanted.has(decision.rule) if wanted else decision.rule and decision.call.is_bid):
            yield Question(bid.deal[decision.seat], auction, decision, deal=bid.deal)
        auction = auction.then(decision.call)


def seated(lesson: Lesson, auction: Auction) -> Auction:
    """The auction with the lesson's dealer and vulnerability, or else with South to call.

    An auction without fixed sides stays as it is, since its calls name seats.
    """
    if not auction.game.fixed_sides:
        return auction
    dealer = lesson.dealer or _dealer_before(len(auction.calls), auction.game)
    return replace(auction, dealer=dealer, vulnerable=lesson.vulnerable or auction.vulnerable)


def _dealer_before(calls: int, game: Game) -> str:
    """The dealer with whom the third seat, South, is to speak after so many calls."""
    return game.seats[(2 - calls - game.first_turn) % len(game.seats)]


def _varied(questions: Iterable[Question]) -> Iterator[Question]:
    """Of each few problems, the one whose answer and rule have come up least."""
    asked: Counter[object] = Counter()
    source = iter(questions)
    while few := list(islice(source, _CHOICE if asked else 2)):
        chosen = min(few, key=lambda each: asked[each.decision.call] + asked[each.decision.rule])
        asked.update([chosen.decision.call, chosen.decision.rule])
        yield chosen


def mixed(sources: Sequence[Iterator[Question]], seed: int) -> Iterator[Question]:
    """Problems from each source equally often, in an order that a pupil cannot guess."""
    for turn in count():
        for place in sorted(range(len(sources)), key=lambda place: branch(seed, turn, place)):
            yield next(sources[place])
