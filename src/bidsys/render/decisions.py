"""Calls and opening leads as text: what they say, what they show, and why a rule failed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.games import PASS, Auction, Hand
from bidsys.render.data import steps
from bidsys.render.text import TextPage
from bidsys.render.words import Words, capitalised, place, short_path

if TYPE_CHECKING:
    from bidsys.play import Lead, LeadMeaning
    from bidsys.rules import Attempt, Decision, Meaning, RuleRef
    from bidsys.system import System

_MOST_ROWS, _MOST_CALLS = 20, 4


def _show_move(page: TextPage, words: Words, name: str, says: str, shows: Sequence[str]) -> str:
    """Add a call or a card with its words and what it shows. Gives the indent for further lines."""
    indent = " " * (len(name) + 2)
    page.wrap(says, f"{name}  ", "bold")
    if shows:
        page.facts(shows, indent + words("Shows: "))
    return indent


def show_decision(
    page: TextPage, words: Words, decision: Decision, auction: Auction, *, pupil_of: System | None = None
) -> None:
    """Add a hand's call after an auction, with its words, what it shows, and its rule.

    A pupil of a system is told the title of the rule's section, and not its file.
    """
    name = words.with_step(decision.call, auction.game.step(auction.last_bid, decision.call))
    indent = _show_move(page, words, name, words.decided(decision), decision.meaning.shows)
    if rule := decision.rule:
        page.line(
            indent + words("Rule:  ") + (heading(rule, pupil_of, words) if pupil_of else place(rule)), "dim"
        )


def show_lead(page: TextPage, words: Words, lead: Lead) -> None:
    """Add a hand's opening lead, with the words and the rules of its card and its suit."""
    indent = _show_move(page, words, words.card(lead.meaning.card), lead.says, lead.meaning.shows)
    if lead.suit_says:
        page.wrap(lead.suit_says, indent + words("Suit:  "))
    label = words("Rule:  ")
    for rule in filter(None, (lead.rule, lead.suit_rule)):
        page.line(indent + label + place(rule), "dim")
        label = " " * len(label)


def lead_says(meaning: LeadMeaning, words: Words) -> str:
    """The words of an opening lead, or a mark that it is outside the system."""
    return f"[{words('outside the system')}]" if meaning.outside else meaning.says


def show_lead_meaning(page: TextPage, words: Words, meaning: LeadMeaning) -> None:
    """Add what an opening lead shows."""
    _show_move(page, words, words.card(meaning.card), lead_says(meaning, words), meaning.shows)


def show_meanings(page: TextPage, words: Words, auction: Auction, meanings: Sequence[Meaning]) -> None:
    """Add each call with its words and what its player has shown. A pass repeats nothing."""
    names = list(map(words.with_step, auction.calls, steps(auction)))
    width = max(map(len, names), default=0)
    shown: dict[str, tuple[str, ...]] = {}
    for meaning, name in zip(meanings, names, strict=True):
        lead = f"{words.seat(meaning.seat):<5}  {name:<{width}}  "
        says, shows = words.described(meaning.says, meaning), meaning.shows
        if says:
            page.wrap(says, lead, "" if meaning.call == PASS else "bold")
            lead = " " * len(lead)
        if shows and (meaning.call != PASS or shows != shown.get(meaning.seat)):
            page.facts(shows, lead + words("Shows: "))
        elif not says:
            page.line(lead)
        shown[meaning.seat] = shows


def show_attempts(
    page: TextPage, words: Words, system: System, attempts: Sequence[Attempt], everything: bool = False
) -> None:
    """Add tried rules under the titles of their sections. Without `everything`, the list is shortened."""
    if not attempts:
        page.line("  " + words("No rule of this system applies."))
    rows = [[attempt] for attempt in attempts] if everything else list(_alike(attempts))
    if not everything and len(rows) > _MOST_ROWS:
        page.line("  " + words("... {} more before these; --all lists them", len(rows) - _MOST_ROWS), "dim")
        rows = rows[-_MOST_ROWS:]
    for (file, section), group in groupby(rows, lambda row: (row[0].rule.file, row[0].rule.section)):
        path, title = short_path(file), system.program.translated(section, words.lang)
        page.wrap(f"{title} ({path})" if title else path, "  ", "dim")
        page.table([_cells(row, words) for row in group], indent=4)


def _alike(attempts: Sequence[Attempt]) -> Iterator[list[Attempt]]:
    """Groups of the calls of one rule that fail the same test."""
    for _, of_rule in groupby(attempts, lambda attempt: str(attempt.rule)):
        by_test: dict[str, list[Attempt]] = {}
        for attempt in of_rule:
            by_test.setdefault(attempt.test or attempt.reason, []).append(attempt)
        yield from by_test.values()


def _cells(row: Sequence[Attempt], words: Words) -> tuple[str, str, str]:
    """A row's line, calls and reason. The hand's figures are left out if they differ from call to call."""
    calls, first = list(dict.fromkeys(words.call(attempt.call) for attempt in row)), row[0]
    if len(calls) > _MOST_CALLS:
        calls[_MOST_CALLS - 1 :] = ["..."]
    if any(attempt.figures != first.figures for attempt in row):
        first = replace(first, figures=())
    reason = first.text(words.lang) or words("fits: this is the call")
    return words("line {}", first.rule.line), " ".join(calls), reason


def heading(rule: RuleRef, system: System, words: Words) -> str:
    """Where a pupil finds a rule: the title of its section, or else its file's name and its line."""
    title = system.program.translated(rule.section, words.lang)
    return title or f"{Path(rule.file).name}:{rule.line}"


def objection(decision: Decision, other: Meaning, hand: Hand, words: Words) -> str:
    """Why a hand does not make another call, in words that need no knowledge of sheets."""
    attempts = decision.why_not(other.call)
    if not attempts and other.call != PASS:
        return words("No rule of this system makes that call here.")
    if misfits := other.misfits(hand):
        return words("This hand does not fit: {}.", ", ".join(misfits))
    if reason := next((each.text(words) for each in attempts if not each.test), ""):
        return f"{capitalised(reason)}."
    return words("It is close, but {} describes this hand better.", words.call(decision.call))
