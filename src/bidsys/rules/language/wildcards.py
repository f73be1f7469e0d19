"""The start of an auction as a user types it, with the wildcards of a sheet's patterns."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from bidsys.errors import CallError
from bidsys.games import Call, Game
from bidsys.messages import Message, joined
from bidsys.rules.language.patterns import Tagged, Token, forms_of
from bidsys.rules.source import Fault, Source
from bidsys.text import did_you_mean, quoted

_LONGEST = 500
_WORD = re.compile(r"\.\.\.|(?:not\s+)?(?:(?!\.\.\.)[^\s,;()-])+")
_ANY_AT_A_LEVEL = re.compile(r"(\d+)(?:[*?]|any)")
_BARE_STRAIN = re.compile(r"(\d+)(\w+)\|(?=[^\W\d]|[♠♥♦♣])(NT|\w|[♠♥♦♣])(?![^|])")

PartialMatches = frozenset[tuple[int, frozenset[tuple[str, str]]]]
"""The ways in which some calls fit so far: how many tokens they have matched, and the suits bound."""


@dataclass(frozen=True, slots=True)
class Wildcards:
    """A token for each call in turn, whoever makes it. A token without forms is a gap of any length."""

    tokens: tuple[Token, ...]

    @property
    def start(self) -> PartialMatches:
        """The partial matches before any call."""
        return frozenset(self._past_gaps(0, frozenset()))

    def after(self, matches: PartialMatches, made: Tagged) -> PartialMatches:
        """The partial matches after one more call. There are none if it does not fit."""
        found: PartialMatches = frozenset()
        for place, binding in matches:
            for token in self.tokens[place : place + 1]:
                if not token.forms:
                    found = found.union(self._past_gaps(place, binding))
                for bound in token.bindings(_Made(_as_named(made.call, token), made.tags), dict(binding)):
                    found = found.union(self._past_gaps(place + 1, frozenset(bound.items())))
        return found

    def is_met(self, matches: PartialMatches) -> bool:
        """Whether all the tokens have been matched."""
        return any(place == len(self.tokens) for place, _ in matches)

    @property
    def has_gap(self) -> bool:
        """Whether any token is a gap."""
        return not all(token.forms for token in self.tokens)

    @property
    def leading(self) -> list[Token]:
        """The tokens up to the last that rules any call out before a gap."""
        tokens = list(takewhile(lambda token: token.forms, self.tokens))
        while tokens and tokens[-1].text == "any":
            tokens.pop()
        return tokens

    def may_match(self, place: int, call: Call) -> bool:
        """Whether a call can match a token, given the right tags and suits."""
        token = self.tokens[place]
        return any(_as_named(call, token) in form.calls for form in token.forms)

    def _past_gaps(
        self, place: int, binding: frozenset[tuple[str, str]]
    ) -> Iterator[tuple[int, frozenset[tuple[str, str]]]]:
        yield place, binding
        while place < len(self.tokens) and not self.tokens[place].forms:
            place += 1
            yield place, binding


class _Made(NamedTuple):
    call: Call
    tags: frozenset[str]


def _as_named(call: Call, token: Token) -> Call:
    """A bid without its address, unless the token gives one."""
    plain = call.is_bid and call.to and "@" not in token.text
    return replace(call, text=call.text.partition("@")[0], to="") if plain else call


def read_wildcards(text: str, game: Game, tags: Collection[str]) -> Wildcards:
    """The tokens of a text in which every pass is written. `tags` are those that some rule gives.

    Raises:
        CallError: If the text cannot be read.
    """
    seen: list[Source] = []
    try:
        words = _words(Source(text).within(_LONGEST, Message("an auction with wildcards")), game)
        tokens = [
            Token(word, forms=() if word == "..." else forms_of(Source(word), game, {}, seen))
            for word in words
        ]
    except Fault as fault:
        raise CallError(fault.told(quoted(text))) from None
    for tag in seen:
        if tag.text not in tags:
            hint = did_you_mean(tag.text, sorted({*tags, "any", "bid"}), listed=0)
            raise CallError(
                joined(
                    " ",
                    [Message("in {}: {} is no call, wildcard or tag.", quoted(text), quoted(tag.text)), hint],
                )
            )
    return Wildcards(tuple(tokens))


def _words(source: Source, game: Game) -> list[str]:
    """Each call's word as a sheet would spell it."""
    text = re.sub(r"(?<=\s)\?\s*$", "", source.text.replace("…", "..."))
    text, closed = re.subn(r"(?i)\b(?:all pass|ap)\s*$", "", text)
    found = list(_WORD.finditer(text))
    words = [_respelled(word[0], game) for word in found]
    bracketed = {turn % 2 for turn, word in enumerate(found) if text[: word.start()].endswith("(")}
    bare = {turn % 2 for turn, word in enumerate(found) if not text[: word.start()].endswith("(")}
    if "..." not in words and (bracketed & bare or ("-" in text and not {"P", "X", "any"} & {*words})):
        raise source.fault(
            Message("some passes seem to be left out"), Message("Write every call, as in 1M P 2M.")
        )
    while closed and words[1 - len(game.seats) :] != ["P"] * (len(game.seats) - 1):
        words.append("P")
    return words


def _respelled(word: str, game: Game) -> str:
    negation, word = word[:4] * word.startswith("not "), word.removeprefix("not ").strip().replace("/", "|")
    while (longer := _BARE_STRAIN.sub(r"\1\2|\1\3", word)) != word and not word.endswith(("P", "X")):
        word = longer  # 2H|S
    return negation + "|".join(_alternative(part, game) for part in word.split("|"))


def _alternative(word: str, game: Game) -> str:
    if word in ("*", "?"):
        return "any"
    if found := _ANY_AT_A_LEVEL.fullmatch(word):
        bids = [bid for bid in game.bids if str(bid.level) == found[1]]
        return f"{bids[0]}..{bids[-1]}" if bids else word
    if re.fullmatch(r"\d+[WXYZ]", word):
        return word.lower()
    if not re.search(r"[.:]", word):
        with suppress(CallError):
            return game.call(word).text
    return word
