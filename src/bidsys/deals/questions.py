"""Bidding problems: hands that are to call after a given auction, or by the rules of a given chapter."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path

from bidsys.deals.lessons import Lesson
from bidsys.deals.requests import fitting_deals
from bidsys.errors import BidsysError, DealError, IllegalCallError
from bidsys.games import Auction, Deal, Hand
from bidsys.rules import Decision, RuleRef
from bidsys.sampling.shuffle import branch, random_deals
from bidsys.system import System, auction_of
from bidsys.text import did_you_mean, quoted

_CHOICE = 8
"""How many problems are looked at for each one that is asked, so that the answers vary."""
_BATCH, _MOST_BATCHES = 20, 100
"""The deals that are bid at a time in search of a chapter's rules, and how often that may be in vain."""


@dataclass(frozen=True, slots=True)
class Question:
    """A hand that is to call, and the system's answer."""

    hand: Hand
    auction: Auction
    decision: Decision


@dataclass(frozen=True, slots=True)
class Chapter:
    """Some of a system's rules: a file with those that it includes, or the sections with one title."""

    name: str
    files: frozenset[str]
    section: str | None = None

    def has(self, rule: RuleRef | None) -> bool:
        """Whether a rule is among them."""
        return rule is not None and rule.file in self.files and self.section in (None, rule.section)


def chapters(system: System) -> dict[str, list[str]]:
    """The names of a system's files that bid, each with the titles of its sections."""
    found: dict[str, list[str]] = {}
    for file, sheet in system.sheets.items():
        if titles := [each.title for each in sheet.sections if each.rules and not each.reads_only]:
            name = Path(file).stem
            found[f"{Path(file).parent.name}/{name}" if name in found else name] = [
                title for title in dict.fromkeys(titles) if title
            ]
    return found


def chapter(system: System, name: str) -> Chapter:
    """The chapter, convention or section with a name, whatever its capitals and spaces."""

    def plain(text: str) -> str:
        return " ".join(text.casefold().removesuffix(".yaml").replace("_", " ").replace("-", " ").split())

    wanted, listed = plain(name), chapters(system)
    for file, sheet in system.sheets.items():
        path = Path(file)
        if wanted in map(plain, (path.stem, f"{path.parent.name}/{path.stem}", sheet.name or path.stem)):
            parts = {(path.parent / include.sheet).resolve() for include in sheet.include}
            files = {file, *(other for other in system.sheets if Path(other).resolve() in parts)}
            if any(section.rules for each in files for section in system.sheets[each].sections):
                return Chapter(name, frozenset(files))
    titles = [title for titles in listed.values() for title in titles]
    for title in (title for title in titles if plain(title) == wanted):
        return Chapter(name, frozenset(system.sheets), title)
    hint = did_you_mean(name, [*listed, *titles], listed=0) or "--list names them."
    raise BidsysError(f"{system.name} has no chapter, convention or section {quoted(name)}. {hint}")


def after_auction(lesson: Lesson, auction: Auction, seed: int) -> Iterator[Question]:
    """Endless hands that are to call after an auction, which the systems would have bid so.

    Raises:
        BidsysError: If the auction is over, or no deal fits it.
    """
    if auction.is_over:
        raise IllegalCallError(f"the auction {quoted(auction, 200)} is over, so there is no call to ask for")
    ours, theirs = lesson.system, lesson.opponents
    north_south, east_west = (theirs, ours) if _is_east_west(auction) else (ours, theirs)
    deals = fitting_deals(north_south, auction, opponents=east_west, seed=seed)
    asked = ((deal[auction.turn], replace(auction, exposed=deal.exposed)) for deal in deals)
    return _varied(Question(hand, calls, ours.bid(hand, calls, opponents=theirs)) for hand, calls in asked)


def from_chapter(lesson: Lesson, wanted: Chapter | None, seed: int) -> Iterator[Question]:
    """Endless hands whose call a chapter decides, or any rule at all.

    Raises:
        DealError: While iterating, if the chapter's rules do not come up.
    """
    return _varied(_search(lesson, wanted, seed))


def _search(lesson: Lesson, wanted: Chapter | None, seed: int) -> Iterator[Question]:
    """Bid random deals. Where the chapter is rare, also deal to the auctions in which it is known to bid."""
    game = lesson.system.game
    leads = list(_example_auctions(lesson, wanted))
    idle, total = 0, 0
    for batch in count():
        found = list(_bid(lesson, random_deals(branch(seed, batch), game), wanted))
        if leads and len(found) < _BATCH // 4:
            lead = leads[branch(seed, batch, 1) % len(leads)]
            fixed = replace(lesson, dealer=lead.dealer, vulnerable=lead.vulnerable)
            try:
                deals = fitting_deals(
                    lesson.system, lead, opponents=lesson.opponents, seed=branch(seed, batch, 2)
                )
                found += islice(_bid(fixed, deals, wanted), _CHOICE // 2)
            except DealError:
                leads.remove(lead)
        leads += {replace(each.auction, exposed=()) for each in found[:1]} - set(leads)
        idle, total = 0 if found else idle + 1, total + len(found)
        if idle >= _MOST_BATCHES:
            whose = f"of {quoted(wanted.name)}" if wanted else "of this system"
            raise DealError(
                f"no rule {whose} made a call in {_BATCH * _MOST_BATCHES:,} deals"
                f"{' running' * bool(total)}. Give an auction in which it applies, with --auction"
            )
        yield from found


def _bid(lesson: Lesson, deals: Iterator[Deal], wanted: Chapter | None) -> Iterator[Question]:
    """At most one problem from each deal of a batch."""
    game = lesson.system.game
    for board in replace(lesson, bid=True).boards([deals], _BATCH, 0):
        asked, auction = [], game.auction((), board.dealer, board.vulnerable, exposed=board.deal.exposed)
        for decision in board.bid.decisions if board.bid else ():
            ours = lesson.opponents is lesson.system or not _is_east_west(auction)
            if ours and (wanted.has(decision.rule) if wanted else decision.rule and decision.call.is_bid):
                asked.append(Question(board.deal[decision.seat], auction, decision))
            auction = auction.then(decision.call)
        if asked:
            yield asked[branch(board.number, len(auction.calls)) % len(asked)]


def _example_auctions(lesson: Lesson, wanted: Chapter | None) -> Iterator[Auction]:
    """The auctions of the sheets' own examples that the chapter answers."""
    system = lesson.system
    for file in sorted(wanted.files) if wanted else ():
        for example in system.sheets[file].examples:
            with suppress(BidsysError):
                auction = auction_of(
                    system.game, example.auction, example.dealer, example.vulnerable, example.exposed
                )
                decision = system.bid(example.hand, auction, opponents=lesson.opponents)
                if wanted and wanted.has(decision.rule):
                    yield seated(lesson, replace(auction, exposed=()))


def seated(lesson: Lesson, auction: Auction) -> Auction:
    """The auction with the lesson's dealer and vulnerability, or else with South to call.

    An auction without fixed sides stays as it is, since its calls name seats.
    """
    seats = auction.game.seats
    if not auction.game.fixed_sides:
        return auction
    dealer = lesson.dealer or seats[(2 - len(auction.calls) - auction.game.first_turn) % len(seats)]
    return replace(auction, dealer=dealer, vulnerable=lesson.vulnerable or auction.vulnerable)


def _is_east_west(auction: Auction) -> bool:
    return auction.game.seats.index(auction.turn) % 2 == 1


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
