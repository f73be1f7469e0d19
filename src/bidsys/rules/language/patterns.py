"""Patterns over an auction, from the side of the player whose turn it is."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bidsys.errors import CallError
from bidsys.games import PASS, Call, Game
from bidsys.messages import Message
from bidsys.rules.source import Source

LETTERS = "wxyz"
TAG = re.compile(r"[a-z][a-z0-9_]+")
_CALL_WORDS = ("p", "pass", "dbl", "double", "xx", "rdbl", "redouble")
RESERVED = ("any", "bid", *_CALL_WORDS)
_CONDITION = r"(?:[^()]|\((?:[^()]|\([^()]*+\))*+\))+?"
_ITEM = re.compile(
    rf"\(\s*+(?P<theirs>[^()]*?)(?:\s++showing\s++(?P<showing>{_CONDITION}))?\s*+\)"
    r"|(?P<ours>(?:not\s+)?(?:step\s+\d+(?!\S)|[^\s()]+))|(?P<stray>\S)"
)
_NOT, _STEP = re.compile(r"not\s+"), re.compile(r"(not\s+)?step\s+(\d{1,3})", re.ASCII)
_LONGEST, _MOST_GAPS = 500, 3

Binding = Mapping[str, str]


class Tagged(Protocol):
    """A call that was made, with its tags."""

    @property
    def call(self) -> Call: ...

    @property
    def tags(self) -> frozenset[str]: ...


@dataclass(frozen=True, slots=True)
class Form:
    """One way to match a call: it is among `calls`, has one tag of each set, and binds `letter`.

    Attributes:
        unless: The forms that it must not match.
    """

    calls: frozenset[Call]
    tags: tuple[frozenset[str], ...] = ()
    letter: str = ""
    unless: tuple["Form", ...] = ()

    def admits(self, call: Call, tags: frozenset[str]) -> bool:
        if self.unless and any(form.admits(call, tags) for form in self.unless):
            return False
        return not (self.tags and any(map(tags.isdisjoint, self.tags))) and call in self.calls


@dataclass(frozen=True, slots=True)
class Token:
    """One call of a pattern, or without forms a gap of any length.

    Attributes:
        showing: What an opponent's call must show. Like `step`, it becomes part of the section's condition.
        step: A comparison that the call's number of steps must pass, such as `("!=", 1)`.
    """

    text: str
    theirs: bool = False
    forms: tuple[Form, ...] = ()
    showing: Source | None = None
    step: tuple[str, int] | None = None

    def is_one_call(self, letters: Sequence[str]) -> bool:
        """Whether the token names a single call once these variables are bound."""
        form, *others = self.forms
        levels = {call.level for call in form.calls}
        return not others and (len(form.calls) == 1 or (form.letter in letters and len(levels) == 1))

    def call(self, binding: Binding) -> Call:
        """That call."""
        form = self.forms[0]
        return max(form.calls, key=lambda call: (call.strain == binding.get(form.letter), call.rank))

    def bindings(self, made: Tagged, binding: Binding) -> Iterator[Binding]:
        for form in self.forms:
            if form.admits(made.call, made.tags):
                suit = made.call.strain
                if not form.letter or binding.get(form.letter) == suit:
                    yield binding
                elif form.letter not in binding and suit not in binding.values():
                    yield {**binding, form.letter: suit}


@dataclass(frozen=True, slots=True)
class Match:
    """The suits that a pattern bound, and the index of the call that each of its tokens matched."""

    binding: Binding
    places: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    """The last calls of an auction. Only passes come before them, unless the start is open."""

    tokens: tuple[Token, ...]
    open_start: bool
    tags: tuple[Source, ...] = ()

    @property
    def letters(self) -> set[str]:
        """The variables that every match binds."""
        each = ({form.letter for form in token.forms} for token in self.tokens)
        return {letter for letters in each if len(letters) == 1 for letter in letters} - {""}

    def match(self, history: Sequence[Tagged]) -> Match | None:
        """How the pattern fits an auction. Where gaps leave a choice, the latest calls are taken."""
        return self._match(history, len(self.tokens), len(history), {}, ())

    def _match(
        self, history: Sequence[Tagged], tokens: int, end: int, binding: Binding, places: tuple[int, ...]
    ) -> Match | None:
        if not tokens:
            fits = self.open_start or all(made.call.text == "P" for made in history[:end])
            return Match(binding, places) if fits else None
        token = self.tokens[tokens - 1]
        if not token.forms:
            ways = [(start, binding) for start in range(end, -1, -1)]
        elif end and token.theirs == ((len(history) - end) % 2 == 0):
            ways = [(end - 1, bound) for bound in token.bindings(history[end - 1], binding)]
        else:
            return None
        for start, bound in ways:
            if found := self._match(history, tokens - 1, start, bound, (start, *places)):
                return found
        return None


def suits_of(letter: str, game: Game) -> tuple[str, ...] | None:
    """The suits that a pattern's variable may stand for, or None if the letter is no variable."""
    group = game.suit_letters.get(letter, "suits" if letter in tuple(LETTERS) else "")
    return game.suit_groups.get(group)


def parse(source: Source, game: Game, narrowed: Mapping[str, frozenset[str]]) -> Pattern:
    """The pattern that a text describes. `narrowed` replaces some tags by others."""
    source.within(_LONGEST, Message("a pattern"))
    tokens: list[Token] = []
    tags: list[Source] = []
    for found in _ITEM.finditer(source.text.replace("…", "~")):
        if found["stray"] or found["theirs"] == "":
            raise source.fault(
                Message("a bracket is out of place"),
                Message("An opponent's call is written (1H)."),
                found.span(),
            )
        theirs = bool(found["theirs"])
        item = source.part(*found.span("theirs" if theirs else "ours"))
        if item.text in ("...", "…"):
            if any(token.showing or token.step for token in tokens):
                hint = Message("Use the section's 'if' instead, as in: if: weak(lho).")
                raise item.fault(Message("'...' cannot follow a 'showing' or a 'step'"), hint)
            tokens.append(Token("..."))
        elif item.text not in ("-", "–", ","):
            step = _STEP.fullmatch(item.text)
            forms = forms_of(Source("any") if step else item, game, narrowed, [] if theirs else tags)
            showing = source.part(*found.span("showing")) if found["showing"] else None
            if tokens and tokens[-1].forms and tokens[-1].theirs == theirs:
                tokens.append(_implied_pass(not theirs))
            steps = ("!=" if step[1] else "==", int(step[2])) if step else None
            tokens.append(Token(item.text, theirs, forms, showing, steps))
    if sum(not token.forms for token in tokens) > _MOST_GAPS:
        raise source.fault(Message("a pattern may have {} gaps at most", _MOST_GAPS))
    if tokens and tokens[-1].forms and not tokens[-1].theirs:
        tokens.append(_implied_pass(theirs=True))
    if _ends_the_auction(tokens, game):
        hint = Message(
            "The opponents' passes are implied: write 1NT 2C, not 1NT P 2C P. Their calls go in brackets."
        )
        raise source.fault(Message("the auction would be over after these passes"), hint)
    open_start = bool(tokens) and all(form.tags for form in tokens[0].forms)
    while tokens and not tokens[0].forms:
        del tokens[0]
    return Pattern(tuple(tokens), open_start, tuple(tags))


def _ends_the_auction(tokens: Sequence[Token], game: Game) -> bool:
    acted, passes = False, 0
    for token in tokens:
        calls = {call for form in token.forms for call in form.calls}
        acted = acted or (bool(calls) and PASS not in calls)
        passes = passes + 1 if calls == {PASS} else 0
        if passes >= len(game.seats) - acted:
            return True
    return False


def letters_in(text: str, game: Game) -> set[str]:
    """The variables that a pattern seems to bind, for one that cannot be read."""
    return {letter for letter in re.findall(r"(?<![A-Za-z])[A-Za-z]\b", text) if suits_of(letter, game)}


def _implied_pass(theirs: bool) -> Token:
    return Token("P", theirs, (Form(frozenset([PASS])),))


def _split(source: Source, separator: str) -> Iterator[Source]:
    start = 0
    for piece in source.text.split(separator):
        indent = len(piece) - len(piece.lstrip())
        yield source.part(start + indent, start + len(piece.rstrip(" ,")))
        start += len(piece) + 1


def forms_of(
    source: Source, game: Game, narrowed: Mapping[str, frozenset[str]], seen: list[Source]
) -> tuple[Form, ...]:
    """The ways to match one call that a word such as `1H|1S` gives. Its tags are added to `seen`."""
    negated = _NOT.match(source.text)
    parts = _split(source.part(negated.end() if negated else 0), "|")
    forms = tuple(_form(part, game, narrowed, seen) for part in parts)
    if negated and any(form.letter for form in forms):
        raise source.fault(
            Message("a suit letter cannot follow 'not'"), Message("Name the calls, as in: not 1H|1S.")
        )
    return (Form(frozenset(game.calls.values()), unless=forms),) if negated else forms


def _form(source: Source, game: Game, narrowed: Mapping[str, frozenset[str]], seen: list[Source]) -> Form:
    calls, tags, letter = frozenset(game.calls.values()), [], ""
    if suits_of(source.text, game):
        hint = Message(
            "Write 1{} for one level, bid:{} for any level, or X for a double.", source.text, source.text
        )
        raise source.fault(Message("'{}' needs a level", source.text), hint)
    for part in _split(source, ":"):
        text = part.text
        level, name = text.rstrip("".join([LETTERS, *game.suit_letters])), text.lstrip("0123456789")
        if level + name == text and (suits := suits_of(name, game)):
            letter = name
            calls &= {bid for bid in game.bids if bid.strain in suits and level in ("", str(bid.level))}
            if not calls:
                raise part.fault(Message("there is no bid at the level of {}", level))
        elif TAG.fullmatch(text) and text not in RESERVED:
            tags.append(narrowed.get(text, frozenset([text])))
            seen.append(part)
        elif text != "any":
            calls &= _calls(part, game)
    return Form(calls, tuple(tags), letter)


def _calls(source: Source, game: Game) -> set[Call]:
    if source.text == "bid" or source.text in game.strains:
        return {bid for bid in game.bids if source.text in ("bid", bid.strain)}
    try:
        low, dots, high = source.text.partition("..")
        if not dots:
            return {game.call(low)}
        first, last = game.call(low) if low else game.bids[0], game.call(high) if high else game.bids[-1]
    except CallError:
        hint = (
            Message(
                "Write calls (1NT, 1M), tags, ranges (1D..2S), 'any', 'bid' or '...', with spaces "
                "between them."
            )
            if len(source.text.split()) == 1
            else Message(
                "Each opponent's call has its own brackets. To say what one shows, write (1NT showing weak)."
            )
        )
        raise source.fault(Message("cannot read '{}' in this pattern", source.text), hint) from None
    if not 0 <= first.rank <= last.rank:
        raise source.fault(Message("a range runs from a lower bid to a higher one"))
    return set(game.bids[first.rank : last.rank + 1])
