"""The ways in which a side reads the auction: as it is, and as its `as` sections rewrite it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bidsys.games import PASS, Call
from bidsys.rules.language.patterns import Match, Pattern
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


class View(NamedTuple):
    """An auction to match patterns against.

    Attributes:
        swaps: The real calls that now stand for others.
    """

    entries: tuple[Entry, ...] = ()
    last_bid: Call = PASS
    swaps: Mapping[Call, Call] | None = None

    def then(self, entry: Entry) -> "View":
        """The view after one more real call."""
        if self.swaps and entry.call in self.swaps:
            entry = entry._replace(call=self.swaps[entry.call])
        return View((*self.entries, entry), entry.call if entry.call.rank >= 0 else self.last_bid)

    def really(self, meant: Sequence[Call]) -> list[Call]:
        """The real calls for some of this view. A call that stands for another has lost its own sense."""
        swaps = self.swaps or {}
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
        for alias in book.aliases:
            for pattern in alias.gate.patterns:
                match = pattern.match(view.entries) if len(found) < MOST_VIEWS else None
                if match and alias.gate.each(position, *(match.binding[x] for x in alias.gate.letters)):
                    new = _rewrite(view, alias, pattern, match, read)
                    found += [] if new in found else [new]
                    break
    return tuple(found)


def _rewrite(view: View, alias: Alias, pattern: Pattern, match: Match, read: Reader) -> View:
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
    last_bid = next((entry.call for entry in reversed(entries) if entry.call.rank >= 0), PASS)
    return View(tuple(entries), last_bid, alias.stands_for or None)


def applying(book: Rulebook, views: tuple[View, ...], reads_only: bool) -> list[Applied]:
    """The blocks whose patterns fit, in the order in which they are tried."""
    found: dict[tuple[Block, Values], Applied] = {}
    applied: list[Applied] = []
    for view in views:
        entries = view.entries
        ending = tuple([(entry.call.text, entry.tags) for entry in entries[-2:]])
        anywhere, patterned = book.by_ending[ending, reads_only]
        applied = applied or [(block, view, ()) for block in anywhere]
        if len(entries) >= 2 and entries[-1].call is PASS and not reads_only:
            for block in entries[-2].then:
                found.setdefault((block, entries[-2].values), (block, view, entries[-2].values))
        for block, pattern in patterned:
            if (match := pattern.match(entries)) and block.gate:
                bound = tuple([match.binding[letter] for letter in block.gate.letters])
                found.setdefault((block, bound), (block, view, bound))
    return sorted([*applied, *found.values()], key=lambda each: each[0].order) if found else applied
