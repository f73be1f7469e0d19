"""The ways in which a side reads the auction: as it is, and as its `as` sections rewrite it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.language.automaton import Automaton, State
from bidsys.rules.language.patterns import Match, Pattern
from bidsys.rules.sheets.index import Fit
from bidsys.rules.sheets.rulebook import Rulebook
from bidsys.rules.sheets.rules import Alias, Block, Values

if TYPE_CHECKING:
    from bidsys.rules.engine.position import Position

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
        state: How far it has come in the patterns of the side that reads it.
        swaps: The real calls that now stand for others.
    """

    __slots__ = ("entries", "last_bid", "state", "swaps")

    def __init__(
        self,
        state: State,
        entries: tuple[Entry, ...] = (),
        last_bid: Call = PASS,
        swaps: Mapping[Call, Call] | None = None,
    ) -> None:
        self.state = state
        self.entries = entries
        self.last_bid = last_bid
        self.swaps = swaps

    def then(self, entry: Entry, automaton: Automaton) -> "View":
        """The view after one more real call."""
        if self.swaps and entry.call in self.swaps:
            entry = entry._replace(call=self.swaps[entry.call])
        last_bid = entry.call if entry.call.rank >= 0 else self.last_bid
        return View(automaton.after(self.state, entry), (*self.entries, entry), last_bid)

    def really(self, meant: Sequence[Call]) -> Sequence[Call]:
        """The real calls for some of this view. A call that stands for another has lost its own sense."""
        if not (swaps := self.swaps):
            return meant
        real = {stands_for: call for call, stands_for in swaps.items()}
        return [real.get(call, call) for call in meant if call in real or call not in swaps]


Applied = tuple[Block, View, Values]
"""A block that applies, the view in which it does, and the suits that its pattern bound."""

Reader = Callable[[list[Call]], tuple[Entry, ...] | None]


def with_aliases(
    position: "Position", views: tuple[View, ...], book: Rulebook, read: Reader
) -> tuple[View, ...]:
    """A side's views, and those that begin here. `read` tags an auction that did not take place."""
    found = list(views)
    for view in found:  # the list grows, since one `as` may lead to another
        for alias in book.index.aliases[view.state]:
            for pattern in alias.gate.patterns:
                match = pattern.match(view.entries) if len(found) < MOST_VIEWS else None
                if match and alias.gate.each(position, tuple(match.binding[x] for x in alias.gate.letters)):
                    entries, swaps = _rewrite(view, alias, pattern, match, read), alias.stands_for or None
                    if all((entries, swaps) != (other.entries, other.swaps) for other in found):
                        bids = [PASS, *(entry.call for entry in entries if entry.call.rank >= 0)]
                        found.append(View(book.index.automaton.read(entries), entries, bids[-1], swaps))
                    break
    return tuple(found)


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


def applying(book: Rulebook, views: tuple[View, ...], reads_only: bool) -> tuple[list[Fit], list[View]]:
    """The blocks whose patterns fit, in the order in which they are tried, and the view for each."""
    found: dict[Fit, View] = {}
    for view in views:
        entries = view.entries
        fits = book.index.blocks(view.state, entries, reads_only)
        if len(entries) >= 2 and entries[-2].then and entries[-1].call is PASS and not reads_only:
            fits = [*((block, entries[-2].values, None) for block in entries[-2].then), *fits]
        elif len(views) == 1:
            return fits, [view] * len(fits)
        for fit in fits:
            found.setdefault(fit, view)
    fits = sorted(found, key=lambda fit: fit[0].order)
    return fits, [found[fit] for fit in fits]
