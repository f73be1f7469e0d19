"""The ways in which a side reads the auction: as it is, and as its `as` sections rewrite it."""

from collections.abc import Callable
from typing import NamedTuple

from bidsys.games import DOUBLE, PASS, Call
from bidsys.rules.engine.automaton import Automaton, Progress
from bidsys.rules.engine.index import MatchedBlock
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.language.patterns import Match, Pattern
from bidsys.rules.program import Alias, Block, Swaps, Values

MOST_VIEWS = 8


class Entry(NamedTuple):
    """A call as patterns see it, and the `then` of its rule with that rule's variables."""

    call: Call
    tags: frozenset[str] = frozenset()
    then: tuple[Block, ...] = ()
    values: Values = ()


class View:
    """An auction to match patterns against.

    Attributes:
        progress: How far it has come in the patterns of the side that reads it.
        swaps: The real calls that now stand for others.
    """

    __slots__ = ("entries", "last_bid", "progress", "swaps")

    def __init__(
        self,
        progress: Progress,
        entries: tuple[Entry, ...] = (),
        last_bid: Call = PASS,
        swaps: Swaps = (),
    ) -> None:
        self.progress = progress
        self.entries = entries
        self.last_bid = last_bid
        self.swaps = swaps

    def then(self, entry: Entry, automaton: Automaton) -> "View":
        """The view after one more real call."""
        if self.swaps:
            entry = entry._replace(call=dict(self.swaps).get(entry.call, entry.call))
        last_bid = entry.call if entry.call.rank >= 0 else self.last_bid
        return View(automaton.after(self.progress, entry), (*self.entries, entry), last_bid)


Reader = Callable[[list[Call]], tuple[Entry, ...] | None]


def with_aliases(state: object, views: tuple[View, ...], book: Rulebook, read: Reader) -> tuple[View, ...]:
    """A side's views, and those that begin here. `read` tags an auction that did not take place."""
    found = list(views)
    for view in found:  # the list grows, since one `as` may lead to another
        for alias in book.index.aliases[view.progress]:
            for pattern in alias.gate.patterns:
                match = pattern.match(view.entries) if len(found) < MOST_VIEWS else None
                if match and book.functions.bindings(alias.gate)(
                    state, tuple(match.binding[x] for x in alias.gate.letters)
                ):
                    entries, swaps = _rewrite(view, alias, pattern, match, read), alias.stands_for
                    if all((entries, dict(swaps)) != (other.entries, dict(other.swaps)) for other in found):
                        bids = [PASS, *(entry.call for entry in entries if entry.call.rank >= 0)]
                        found.append(View(book.index.automaton.read(entries), entries, bids[-1], swaps))
                    break
    return tuple(found)


def without_the_double(views: tuple[View, ...], book: Rulebook) -> tuple[View, ...]:
    """A side's views and, if partner's bid has just been doubled, each again with a pass for the double."""
    found = {view.entries: view for view in views}
    for view in (each for each in views if each.entries[-1:] and each.entries[-1].call is DOUBLE):
        if len(found) < MOST_VIEWS and (entries := (*view.entries[:-1], Entry(PASS))) not in found:
            found[entries] = View(book.index.automaton.read(entries), entries, view.last_bid)
    return (*views, *(view for view in found.values() if view not in views))


def _rewrite(view: View, alias: Alias, pattern: Pattern, match: Match, read: Reader) -> tuple[Entry, ...]:
    matched = {
        (token.text, token.theirs): view.entries[place]
        for token, place in zip(pattern.tokens, match.places, strict=True)
        if token.forms
    }
    by_text = {text: entry for (text, _), entry in matched.items()}
    entries = [
        matched.get((token.text, token.theirs))
        or (
            Entry(token.call(match.binding)) if token.is_one_call(alias.gate.letters) else by_text[token.text]
        )
        for token in alias.target.tokens
    ]
    if alias.target.open_start:
        entries[:0] = view.entries[: match.places[0]] if match.places else ()
    elif imagined := read([entry.call for entry in entries]):
        entries = [new._replace(tags=new.tags | old.tags) for new, old in zip(imagined, entries, strict=True)]
    return tuple(entries)


def applying(
    book: Rulebook, views: tuple[View, ...], reads_only: bool
) -> tuple[list[MatchedBlock], list[View]]:
    """The blocks whose patterns fit, in the order in which they are tried, and the view for each."""
    found: dict[MatchedBlock, View] = {}
    for view in views:
        entries = view.entries
        fits = book.index.blocks(view.progress, entries, reads_only)
        if len(entries) >= 2 and entries[-2].then and entries[-1].call is PASS and not reads_only:
            fits = [*((book.index.code(block), entries[-2].values) for block in entries[-2].then), *fits]
        elif len(views) == 1:
            return fits, [view] * len(fits)
        for fit in fits:
            found.setdefault(fit, view)
    fits = sorted(found, key=lambda fit: fit[0].block.order)
    return fits, [found[fit] for fit in fits]
