"""Finds deals on which a side uses a chapter of its system, however rare that is."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from bidsys.deals.chapters import Chapter
from bidsys.deals.entries import Calls, Entries
from bidsys.deals.lessons import conditions, turned
from bidsys.deals.requests import Request
from bidsys.deals.starts import Start
from bidsys.deals.topics import Example
from bidsys.errors import DealError, IllegalCallError
from bidsys.games import BRIDGE
from bidsys.messages import Message
from bidsys.sampling.shuffle import branch
from bidsys.text import quoted

_WATCHED = 24
"""The random deals that are bid in each round of the search for a chapter."""
_COMMON = 6
"""If so many of them use the chapter, random deals will do."""
_ROUNDS = ((24, 20_000), (24, 20_000), (8, 200_000), (2, 1_000_000))
"""For each round, how many entries are dealt to, and with how many tries."""
_STRONG = "ns.hcp >= 30"
"""Slam methods come after too many auctions to list, but are common on these deals."""
_ENOUGH_ENTRIES = 12
_MOST_MISSES = 12
_RUN = 2  # the deals from one entry at a time, since each entry takes time to prepare


class ChapterTopic:
    """A chapter whose rules North's side uses.

    Where random deals seldom do, it finds auctions that end in one of the chapter's calls, and deals to
    each about as often as it arises at the table.

    Raises:
        DealError: If the chapter's rules do not come up.
    """

    def __init__(self, request: Request, chapter: Chapter, seed: int) -> None:
        self._request, self.chapter, self._entries = request, chapter, Entries(request, chapter)
        self._frequencies: dict[Calls, float] = {}  # the empty entry stands for deals of `_at_random`
        self._at_random, self._patience = request, _ROUNDS[0][1]
        if self._watch(request, branch(seed, 0)) >= _COMMON:
            self._frequencies[()] = 1
            return
        strong, among_strong = self._watch_strong_deals(seed)
        self._entries.read_sheets()
        tried: set[Calls] = set()
        for turn, (most, patience) in enumerate(_ROUNDS):
            if turn:
                self._watch(request, branch(seed, turn))
            if turn == 1 and not self._frequencies:
                self._entries.reach_back()
            tried, self._patience = tried if patience == self._patience else set(), patience
            self._try(tried, most, seed)
            if among_strong > 2 * sum(self._frequencies.values()):  # the entries are too many to list
                self._at_random, self._frequencies[()] = strong, among_strong
                return
            if len(self._frequencies) >= (1 if turn else _ENOUGH_ENTRIES):
                return
        name = quoted(chapter.name)
        advice = Message(
            "It may need an option, or --opponents who make the calls that it answers. Or give an "
            "auction, with --auction"
        )
        if request.names_seats:
            raise DealError(
                Message(
                    "no deal was found on which a rule of {} makes a call and that fits the other "
                    "conditions. {}",
                    name,
                    advice,
                )
            )
        raise DealError(Message("no deal was found on which a rule of {} makes a call. {}", name, advice))

    def examples(self, dealer: str, vulnerable: str, seed: int) -> Iterator[Example]:
        """Endless deals.

        Raises:
            DealError: While iterating, if none is found for this dealer and vulnerability.
        """
        chance, left = Random(seed), dict(self._frequencies)
        streams = {
            calls: self._dealt_to(calls, dealer, vulnerable, branch(seed, place))
            for place, calls in enumerate(left)
        }
        while left:
            (calls,) = chance.choices(list(left), list(left.values()))
            for _ in range(_RUN):
                if example := next(streams[calls], None):
                    yield example
                else:
                    left.pop(calls, None)
        raise DealError(
            Message(
                "no deal was found on which North's side uses {} with dealer {} and vulnerability {}. "
                "Choose others with --dealer and --vulnerable",
                quoted(self.chapter.name),
                dealer,
                vulnerable,
            )
        )

    def _watch(self, request: Request, seed: int) -> int:
        """Bid some random deals, and count those on which the chapter is used."""
        game = request.system.game
        deals = islice(request.deals(Start(), game.seats[0], "None", seed), _WATCHED)
        return sum(
            self._entries.watch(deal, *conditions(number, game)) for number, deal in enumerate(deals, 1)
        )

    def _watch_strong_deals(self, seed: int) -> tuple[Request, float]:
        """The request for strong deals, and roughly how many of them use the chapter if that is common."""
        strong = replace(self._request, together=_STRONG)
        if strong.system.game is not BRIDGE or self._request.names_seats:
            return strong, 0
        used = self._watch(strong, branch(seed, -1))
        deals = strong.dealer(strong.first("N", "None"), (), seed).frequency(self._patience)
        return strong, deals * used / _WATCHED if used >= _COMMON // 2 else 0

    def _try(self, tried: set[Calls], most: int, seed: int) -> None:
        """Learn how often some more entries arise, leaving out those that only go on from a known one."""
        for calls in self._entries.likeliest():
            if calls in tried or any(calls[:length] in self._frequencies for length in range(len(calls))):
                continue
            tried.add(calls)
            if (frequency := self._frequency(calls, seed)) is None:
                continue
            if frequency:
                known = self._frequencies.items()
                self._frequencies = {each: own for each, own in known if each[: len(calls)] != calls}
                self._frequencies[calls] = frequency
            if not (most := most - 1):
                return

    def _frequency(self, calls: Calls, seed: int) -> float | None:
        """Roughly how many deals an entry has: 0 if none turns up, and None if there can be none."""
        request, seen = self._request, self._entries.found[calls]
        game, passes = seen.game, len(seen.calls) - len(calls)
        dealer = turned(seen.dealer, "None", passes, game)[0]
        tables = dict.fromkeys([(calls, dealer, "None"), (seen.calls, seen.dealer, seen.vulnerable)])
        exposed, by, found = request.exposed or seen.exposed, self._entries.is_telling, None
        for made, dealer, vulnerable in tables:
            for turns in (0, 2)[: 1 + request.tells_partners_apart]:
                first = request.first(*turned(dealer, vulnerable, turns, game), exposed)
                with suppress(DealError):
                    if found := request.dealer(first, made, seed, by).frequency(self._patience):
                        return found
            if found is not None:
                break
        return found

    def _dealt_to(self, calls: Calls, dealer: str, vulnerable: str, seed: int) -> Iterator[Example]:
        """Deals for an entry, after the fewest passes with which North's side can make its last call."""
        request = self._request if calls else self._at_random
        table = request.system.game.auction((), dealer, vulnerable)
        for passes in range(len(table.game.seats) if calls else 1):
            if calls and not request.is_ours(table.seat_at(passes + len(calls) - 1)):
                continue
            start, by = Start(calls).after_passes(passes), self._entries.is_telling if calls else None
            misses = 0
            with suppress(DealError, IllegalCallError):
                for deal in request.deals(start, dealer, vulnerable, seed, by, 5 * self._patience):
                    bid = request.bid(deal, dealer, vulnerable)
                    if taught := self._entries.taught(bid):
                        misses = 0
                        yield Example(bid, taught, taught[0])
                    elif (misses := misses + 1) > _MOST_MISSES * (1 if calls else 20):
                        break
