"""Seats, cards, calls, contracts and the places of rules, in words."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.games import BRIDGE, SYMBOLS, Auction, Call, Card, Contract, Game, Hand
from bidsys.games.hands import COMPASS
from bidsys.games.names import Names
from bidsys.translations import N_

if TYPE_CHECKING:
    from bidsys.rules import Decision, LeadRule, Meaning, RuleRef

_SEATS = {"N": N_("North"), "E": N_("East"), "S": N_("South"), "W": N_("West")}
_PICTURE_CARDS = {"K": N_("K"), "Q": N_("Q"), "J": N_("J")}
_DOUBLES = ("{}", N_("{}X"), N_("{}XX"))
_VULNERABLE = {
    "None": N_("None vulnerable"),
    "NS": N_("NS vulnerable"),
    "EW": N_("EW vulnerable"),
    "All": N_("All vulnerable"),
}
_SPOKEN = {"X": N_("Double"), "XX": N_("Redouble")}
_FORCING = {"round": N_("forcing for one round"), "game": N_("forcing to game")}


class Words(Names):
    """One language, for one game. Calling it translates a phrase and fills in its `{}`.

    >>> words = Words("fr")
    >>> words("{} by {}", words.contract(BRIDGE.contract("3NTX")), words.seat("W"))
    '3SA contré par Ouest'
    """

    def __init__(self, lang: str | None = None, game: Game = BRIDGE) -> None:
        super().__init__(lang)
        self.game = game

    def seat(self, seat: str) -> str:
        """`North` for `N`. With three, five or six players, a seat's name is its letter."""
        return self(_SEATS[seat]) if self.game.seats == COMPASS and seat in _SEATS else seat

    def vulnerability(self, vulnerable: str) -> str:
        """`NS vulnerable` for `NS`."""
        return self(_VULNERABLE[vulnerable])

    def initials(self, seats: Iterable[str]) -> str:
        """The first letters of some seats' names, such as `EW`."""
        return "".join(self.seat(seat)[:1] for seat in seats)

    def letter(self, rank: str) -> str:
        """A rank as it is typed in this language. The ten is `T`."""
        return self(_PICTURE_CARDS[rank]) if rank in _PICTURE_CARDS else rank

    def rank(self, rank: str) -> str:
        """A rank as the cards print it."""
        return self.letter(rank).replace("T", "10")

    def card(self, card: Card) -> str:
        """A card as a book prints it.

        >>> Words().card(Card("H", "T")), Words("fr").card(Card("S", "K"))
        ('♥10', '♠R')
        """
        return SYMBOLS[card.suit] + self.rank(card.rank)

    def hand(self, hand: Hand) -> str:
        """A hand as it is typed in this language, such as `K432.AQ965.T3.98`."""
        return "".join(map(self.letter, str(hand)))

    def with_step(self, call: Call, step: int | None) -> str:
        """A call and, in Bridgeote, its step."""
        return self.call(call) if step is None else f"{self.call(call)} (+{step})"

    def spoken(self, call: Call) -> str:
        """A call for a screen reader. It keeps the printed letters, by which voice control finds a button.

        >>> Words().spoken(BRIDGE.call("3H")), Words().spoken(BRIDGE.call("X"))
        ('3 hearts', 'X, Double')
        """
        printed = self.symbol(call)
        if call.strain in SYMBOLS:
            suit = self.strains[call.strain].removesuffix("s" if call.level == 1 else "")
            return " ".join(printed.replace(SYMBOLS[call.strain], f" {suit} ").split())
        return f"{printed}, {self(_SPOKEN[printed])}" if printed in _SPOKEN else printed

    def contract(self, contract: Contract) -> str:
        """A contract as a book prints it: `4♠X`, or `90♦ contré`."""
        return self(_DOUBLES[contract.doubled], self.symbol(contract.bid))

    def outcome(self, auction: Auction, *, symbols: bool = False) -> str:
        """How an auction ended, such as `4SX by North`."""
        if not auction.is_over:
            return self("unfinished")
        contract, declarer = auction.contract, auction.declarer
        if contract is None or declarer is None:
            return self("passed out")
        name = contract if self.is_english and not symbols else self.contract(contract)
        by = self("{} by {}", name, self.seat(declarer))
        if auction.game.fixed_sides:
            return by
        called = auction.calls[-1].to
        return self("{} with {}", by, called) if called else self("{} alone", by)

    def marks(self, meaning: Meaning) -> list[str]:
        """What is to be known of a call beside its words, such as that it is artificial or forcing."""
        marks = [self("outside the system")] * meaning.outside + [self("artificial")] * meaning.artificial
        marks += [self("alerted")] * (meaning.alert and not meaning.artificial)
        if announced := meaning.announcement:
            marks.append(self("announced: {}", announced))
        if meaning.forcing in _FORCING:
            marks.append(self(_FORCING[meaning.forcing]))
        elif limit := meaning.forcing:
            marks.append(self("forcing to {}", self.call(self.game.call(limit))))
        return marks

    def described(self, says: str, meaning: Meaning) -> str:
        """A call's words, with its marks in brackets."""
        marks = self.marks(meaning)
        return f"{says} [{', '.join(marks)}]".strip() if marks else says

    def decided(self, decision: Decision) -> str:
        """The words and marks of a hand's call, or a note that no rule covers the hand."""
        if decision.rule is None:
            return self("No rule covers this hand here")
        return self.described(decision.says, decision.meaning)


def capitalised(text: str) -> str:
    """A text with a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def short_path(file: str) -> str:
    """A path from the current folder if the file is below it, and a shipped sheet's without its home."""
    from bidsys.system import LIBRARY

    for folder in (LIBRARY.systems, LIBRARY.conventions):
        if Path(file).is_relative_to(folder):
            return Path(file).relative_to(folder.parent).as_posix()
    try:
        return str(Path(file).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return file


def place(rule: RuleRef | LeadRule) -> str:
    """A rule's file and line, in the form that editors open."""
    return f"{short_path(rule.file)}:{rule.line}"


def count(number: int, noun: str) -> str:
    """A number with its noun, for the reports that are only in English.

    >>> count(1, "board"), count(8, "board")
    ('1 board', '8 boards')
    """
    return f"{number} {noun}{'s' * (number != 1)}"
