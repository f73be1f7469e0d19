"""Finds auctions that fit the pattern of a section."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from bidsys.games import PASS
from bidsys.rules import Position, Token

_BRANCHES = 4  # the calls that are tried for a gap, and the most that a token may name outright


def follow(
    position: Position, ours: bool, tokens: Sequence[Token], binding: Mapping[str, str]
) -> Iterator[Position | None]:
    """The turns of ours that the rest of a pattern leads to, with None for each step on the way."""
    if position.auction.is_over:
        return
    yield position if ours and not tokens else None
    token = tokens[0] if tokens else None
    if token and not token.forms:
        yield from follow(position, ours, tokens[1:], binding)
    if not ours and not (token and token.theirs):
        yield from follow(position.after(PASS), True, tokens, binding)
    elif token and not token.forms:
        for call in [call for call in position.calls if call.is_bid and call.level < 3][:_BRANCHES]:
            yield from follow(position.after(call), False, tokens, binding)
    elif token and token.theirs != ours:
        legal = [call for call in position.auction.legal_calls() if any(call in f.calls for f in token.forms)]
        if ours or len(legal) > _BRANCHES:
            offered = {position.default, *(each.call for each in position.candidates)}
            legal = [call for call in legal if call in offered]
        for meaning in map(position.meaning, legal):
            for bound in islice(token.bindings(meaning, binding), 1):
                if not meaning.outside or (token.theirs and len(legal) <= _BRANCHES):
                    yield from follow(position.after(meaning.call), not ours, tokens[1:], bound)
