"""One call of ours as a card sees it: how it stands to the auction, and what it shows."""

import os
import re

from bidsys.authoring.card.strength import Strength
from bidsys.authoring.card.wording import CardWords
from bidsys.games import BRIDGE, SUITS, SYMBOLS, Call
from bidsys.rules import PASS_OR_CORRECT, Agreement, CompiledRule, Meaning, Position
from bidsys.system import LIBRARY, System
from bidsys.threads import cached_property

_LONG = 4
_RAISES, _NEW_SUITS = ("raise", "jump_raise", "high_raise"), ("suit", "jump", "leap", "high")
_SHIPPED = tuple(f"{folder}{os.sep}" for folder in (LIBRARY.systems, LIBRARY.conventions))


def is_shipped(rule: CompiledRule | Agreement) -> bool:
    """Whether a rule comes with the library, and is not a user's own."""
    return rule.ref.file.startswith(_SHIPPED)


def _denies_length(fact: str, words: CardWords) -> bool:
    """Whether a fact only says that a suit is not long, which goes without saying."""
    return bool(re.fullmatch("0-[3-9][♠♥♦♣]", words.shortened(fact)))


class OurCall:
    """A call that our rules offer in a position. What it means is worked out only if it is wanted.

    Attributes:
        offering: The rules that offer it.
    """

    def __init__(self, system: System, position: Position, call: Call, words: CardWords) -> None:
        self.system, self.position, self.call, self._words = system, position, call, words
        self.offering: list[CompiledRule] = []

    @cached_property
    def meaning(self) -> Meaning:
        """What it means."""
        return self.position.meaning(self.call)

    @property
    def is_made(self) -> bool:
        """Whether a rule makes it with some hand."""
        return not self.meaning.outside and bool(self.meaning.candidates)

    @property
    def rule(self) -> CompiledRule:
        """The first of the rules that make it."""
        return self.meaning.candidates[0].rule

    @cached_property
    def says(self) -> str:
        """The sheet's words for it, or else what it shows."""
        meaning, words = self.meaning, self._words
        if text := meaning.says:
            return words.shortened(text, verbatim=not is_shipped(self.rule))
        if PASS_OR_CORRECT in meaning.tags:
            return words("Pass or correct")
        if self.is_first or meaning.artificial:
            earlier = () if self.is_first else self.position.meanings[-4].shows
            if facts := [
                fact for fact in meaning.shows if fact not in earlier and not _denies_length(fact, words)
            ]:
                return words.shortened(", ".join(facts))
        return words("Artificial" if meaning.artificial else "Natural")

    @cached_property
    def _named(self) -> tuple[list[str], list[str]]:
        """The suits that partner has bid naturally, and those that the opponents have."""
        earlier = self.position.meanings[::-1]

        def suits(meanings: list[Meaning]) -> list[str]:
            return [
                each.call.strain for each in meanings if each.call.strain in SUITS and not each.artificial
            ]

        return suits(earlier[1::4]), suits(earlier[::2])

    @cached_property
    def kind(self) -> str:
        """One of the plan's `kinds` for a bid in a suit, and otherwise the call itself."""
        strain, (partners, theirs) = self.call.strain, self._named
        if not self.call.is_bid or strain not in SUITS:
            return self.call.text
        jump = BRIDGE.above(self.position.auction.last_bid, strain).index(self.call)
        if strain in theirs:
            return "jump_cue" if jump else "cue"
        kinds = _RAISES if strain in partners else _NEW_SUITS
        return kinds[min(jump, len(kinds) - 1)]

    @cached_property
    def roles(self) -> dict[str, str]:
        """The symbols of the suit that is bid, of partner's and of theirs, by the signs of the shorthand."""
        suits = [self.call.strain], *self._named
        found = {sign: SYMBOLS.get(each[0], "") for sign, each in zip("①②③", suits, strict=True) if each}
        return {sign: symbol for sign, symbol in found.items() if symbol}

    @property
    def is_first(self) -> bool:
        """Whether the player has done nothing but pass before."""
        return all(call.text == "P" for call in self.position.auction.calls[::-1][3::4])

    @property
    def tells_strength(self) -> bool:
        """Whether it is the player's first call, or a natural one that narrows the range of points."""
        if self.is_first or self.meaning.artificial:
            return self.is_first
        (least, most), earlier = self.meaning.range("hcp"), self.position.meanings[-4].range("hcp")
        return least > earlier[0] or (most < earlier[1] and not self.strength.or_more)

    @property
    def is_agreed(self) -> bool:
        """Whether the call comes from the system, and not from natural judgement."""
        return self.system.program.is_own(self.rule)

    @property
    def is_alerted(self) -> bool:
        """Whether the opponents are warned of it, by an alert or an announcement."""
        return self.meaning.alert or bool(self.meaning.announcement)

    @property
    def forcing(self) -> str | Call | None:
        """`round`, `game`, or the bid up to which the call forces."""
        limit = self.meaning.forcing
        return BRIDGE.calls.get(limit, limit) if limit else None

    @cached_property
    def strength(self) -> Strength:
        """The player's high-card points."""
        return Strength.of(
            self.system,
            self.meaning.hands,
            self.meaning.values("hcp"),
            opening=self.position.auction.bid_turn < 0,
        )

    def length(self, suit: str) -> int:
        """The fewest cards that the player has in a suit."""
        return int(self.meaning.range(f"length({suit})")[0])

    @property
    def long_suits(self) -> list[tuple[int, str]]:
        """The suits in which length is promised, each after that length."""
        return [(length, SYMBOLS[suit]) for suit in SUITS if (length := self.length(suit)) >= _LONG]

    @cached_property
    def answering(self) -> Position | None:
        """Partner's turn if the next player passes."""
        after = self.position.after(self.call)
        return None if after.auction.passes_left <= 1 else after.after("P")
