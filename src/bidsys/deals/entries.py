"""Looks for a chapter's entries: auctions whose last call one of its rules may make."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile

from bidsys.deals.chapters import Chapter
from bidsys.deals.lessons import turned
from bidsys.deals.requests import Request
from bidsys.deals.starts import branches
from bidsys.errors import BidsysError
from bidsys.games import PASS, Auction, Call, Deal
from bidsys.games.calls import from_opening
from bidsys.rules import Block, CompiledRule, Position, RuleRef, Wildcards
from bidsys.system import BidAuction

Calls = tuple[Call, ...]
Rules = list[tuple[Block, CompiledRule]]

_MADE = 1000  # a call that some hand has made counts as so many that were only offered
_MOST_FOLLOWED, _WIDEST, _MOST_STEPS_BACK = 60, 12, 3


class Entries:
    """The entries that have been seen so far.

    Attributes:
        found: For each, without its opening passes, an auction in which North's side makes the last call.
    """

    def __init__(self, request: Request, chapter: Chapter) -> None:
        self._request, self._chapter = request, chapter
        self._rules = list(request.system.program.rules())
        own = _telling(chapter, self._rules)
        self._blocks = list(dict.fromkeys(block for block, _ in own if not block.reads_only))
        self._refs = {rule.ref for _, rule in own}
        self._only_passes = all(rule.ref.written.call.upper() in ("P", "PASS") for _, rule in own)
        self._seen: dict[Auction, Position] = {}
        self._likelihood: Counter[Calls] = Counter()
        self.found: dict[Calls, Auction] = {}

    def is_telling(self, rule: RuleRef | None) -> bool:
        """Whether a rule's call shows the chapter in use."""
        return rule in self._refs

    def taught(self, bid: BidAuction) -> tuple[int, ...]:
        """The indexes of the calls that North's side makes by the chapter, from the first telling one."""
        ours = [
            index
            for index, each in enumerate(bid.decisions)
            if self._chapter.has(each.rule)
            and self._request.is_ours(each.seat)
            and self._counts(bid.calls[: index + 1])
        ]
        return tuple(dropwhile(lambda index: not self.is_telling(bid.decisions[index].rule), ours))

    def likeliest(self) -> list[Calls]:
        """The entries, with those first that are likely to be common."""
        return sorted(self.found, key=lambda calls: (-self._likelihood[calls], len(calls)))

    def watch(self, deal: Deal, dealer: str, vulnerable: str) -> bool:
        """Note the entries along a deal's auction, and tell whether North's side uses the chapter."""
        position, used = self._request.first(dealer, vulnerable, deal.exposed), False
        while not position.auction.is_over:
            decision = position.bid(deal[position.auction.turn])
            self._visit(position)
            position = position.after(decision.call)
            if decision.rule in self._refs and self._note(position.auction, _MADE):
                used = used or self._request.is_ours(decision.seat)
        return used

    def read_sheets(self) -> None:
        """Note the entries that the sheets' examples and the chapter's own patterns lead to."""
        system, opponents = self._request.system, self._request.opponents
        for file in sorted({ref.file for ref in self._refs}):
            for example in system.sheets[file].examples:
                with suppress(BidsysError):  # it may need other options
                    table = example.auction, example.dealer, example.vulnerable, opponents
                    position = system.position(*table, exposed=example.exposed or None)
                    if (decision := position.bid(example.hand)).rule in self._refs:
                        calls = position.after(decision.call).auction
                        self._note(calls, _MADE // 2, in_any_seat=True)
        self._follow_from_the_start(self._blocks)

    def reach_back(self) -> None:
        """Note the entries that lie behind rare calls, by following the rules that lead to the chapter."""
        steps = [self._blocks]
        while len(steps) <= _MOST_STEPS_BACK and (earlier := _leading_to(steps[-1], self._rules)):
            steps.append(list(dict.fromkeys(block for block, _ in earlier)))
        self._follow_from_the_start([block for blocks in steps[1:] for block in blocks])
        for blocks in reversed(steps[:-1]):
            earlier = _leading_to(blocks, self._rules)
            leading, rules = {block for block, _ in earlier}, {rule for _, rule in earlier}
            places = (each for each in self._seen.values() if leading.intersection(each.blocks(gated=True)))
            for position in sorted(places, key=lambda each: len(each.auction.calls))[:_MOST_FOLLOWED]:
                for call in dict.fromkeys(each.call for each in position.candidates if each.rule in rules):
                    if not (after := position.after(call)).auction.is_over:
                        self._visit(after.after(PASS))
                self._follow(position, blocks)

    def _follow_from_the_start(self, blocks: list[Block]) -> None:
        game = self._request.system.game
        for dealer in game.seats[: 1 + (self._request.opponents is not self._request.system)]:
            self._follow(self._request.first(dealer, "None", self._request.exposed), blocks)

    def _follow(self, position: Position, blocks: list[Block]) -> None:
        self._visit(position)
        for wildcards in dict.fromkeys(_patterns(blocks)):
            *_, last = [], *branches(position, wildcards, _WIDEST)
            for each in last[:_MOST_FOLLOWED]:
                self._visit(each)

    def _visit(self, position: Position) -> None:
        auction = position.auction
        if auction.is_over or not self._plays_system(auction.turn):
            return
        self._seen.setdefault(auction, position)
        if not {*self._blocks}.isdisjoint(position.blocks(gated=True)):
            offered = (each for each in position.candidates if each.rule.ref in self._refs)
            for call in dict.fromkeys(each.call for each in offered if position.hands.may(each.condition)):
                self._note(auction.then(call), 1)

    def _note(self, auction: Auction, weight: int, in_any_seat: bool = False) -> bool:
        caller = auction.seat_at(len(auction.calls) - 1)
        if not (self._counts(auction.calls) and (in_any_seat or self._plays_system(caller))):
            return False
        if not self._request.is_ours(caller):
            dealer, vulnerable = turned(auction.dealer, auction.vulnerable, 1, auction.game)
            auction = replace(auction, dealer=dealer, vulnerable=vulnerable)
        calls = from_opening(auction.calls) or (PASS,)
        self.found.setdefault(calls, auction)
        self._likelihood[calls] += weight
        return True

    def _plays_system(self, seat: str) -> bool:
        return self._request.opponents is self._request.system or self._request.is_ours(seat)

    def _counts(self, calls: Calls) -> bool:
        """Whether the last call is worth a lesson. The pass of a side that has done nothing is not."""
        return self._only_passes or any(call is not PASS for call in calls[::-2])


def _telling(chapter: Chapter, rules: Rules) -> Rules:
    """The rules that show a chapter in use.

    A convention also has natural calls, and parts that it shares with others. What shows it is a call of
    its own that is alerted or has answers, or a call that leads to one.
    """
    every = [(block, rule) for block, rule in rules if chapter.has(rule.ref)]
    if chapter.convention is None:
        return every
    own = [(block, rule) for block, rule in every if rule.ref.file == chapter.convention] or every
    answered = _leading_to([block for block, _ in own], own)
    special = [each for each in own if each[1].alert or each[1].announce or each in answered]
    # A rule that adds hands to another convention's call, as Smolen does to Stayman, only prepares.
    found = [each for each in special if not each[1].widens] or special or own
    leading = [each for each in every if not each[1].widens]
    while more := [each for each in _leading_to([block for block, _ in found], leading) if each not in found]:
        found += more
    return found


def _leading_to(blocks: list[Block], rules: Rules) -> Rules:
    """Those of some rules that have the blocks as their `then`, or give a tag that the blocks come after."""
    tokens = (token for each in _patterns(blocks) for token in each.tokens)
    tags = {tag for token in tokens for form in token.forms for either in form.tags for tag in either}
    later = set(blocks)
    return [(block, rule) for block, rule in rules if rule.tags & tags or later.intersection(rule.then)]


def _patterns(blocks: list[Block]) -> Iterator[Wildcards]:
    gates = (block.gate for block in blocks if block.gate)
    return (Wildcards(pattern.tokens) for gate in gates for pattern in gate.patterns if pattern.tokens)
