"""`bidsys explain`: what each call of an auction means, and why a hand makes the next one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Annotated

import typer

from bidsys.cli import bid, flags, phrases
from bidsys.cli.labels import say
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.games import PASS, Auction
from bidsys.rules import Attempt, Meaning
from bidsys.system import System

_MOST_ROWS = 20
_MOST_CALLS = 4


def command(
    words: Annotated[list[str] | None, typer.Argument(metavar="AUCTION", hidden=True)] = None,
    auction: flags.AuctionText = None,
    hand: Annotated[
        str | None, typer.Option("--hand", metavar="HAND", help="Show the rules that this hand tries next.")
    ] = None,
    why_not: Annotated[
        str | None,
        typer.Option("--why-not", metavar="CALL", help="Show why the hand does not make this call."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Do not shorten the list of rules.")] = False,
    dealer: flags.Dealer = None,
    vulnerable: flags.Vulnerable = "None",
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
    exposed: flags.Exposed = None,
) -> None:
    """Say what each call means, and why a hand makes the next.

    \b
    bidsys explain "1NT P 2C P 2H"
    bidsys explain "1NT P" --hand K432.AQ965.T3.98 --why-not 3H
    """
    if hand is None and why_not is not None:
        raise BidsysError("--why-not needs a hand: add --hand")
    if hand is None and auction is None and not words:
        raise BidsysError('give an auction or --hand, as in: bidsys explain "1NT P 2C"')
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    calls = flags.read_auction(ours, flags.auction_text(words or (), auction), dealer, vulnerable, exposed)
    decision = None if hand is None else ours.bid(hand, calls, opponents=theirs)
    others = decision.why_not(why_not) if decision and why_not is not None else None
    meanings = ours._meanings(calls, theirs, calls.turn if decision else None)
    step = ours.game.step(calls.last_bid, decision.call) if decision else None
    with Screen() as screen:
        if as_json:
            data = _auction_json(calls, meanings)
            if decision:
                data |= {
                    "next": phrases.decision_json(decision, step),
                    "tried": _attempts_json(decision.tried()),
                }
            screen.json(data if others is None else data | {"why_not": _attempts_json(others)})
            return
        _show_calls(screen, calls, meanings, lang)
        if meanings:
            screen.line()
        if decision is None:
            next_up = say(lang, "{} to call.", phrases.seat_name(calls.turn, lang, ours.game.seats))
            screen.line(
                say(lang, "Contract: {}", phrases.outcome(calls, lang=lang)) if calls.is_over else next_up
            )
            return
        seat = phrases.seat_name(decision.seat, lang, ours.game.seats)
        screen.line(say(lang, "{} holds {} and calls", seat, ours.game.hand(hand or "")))
        bid.show(screen, decision, step, lang)
        if why_not is None or everything:
            _show_attempts(
                screen, say(lang, "Rules tried, in order"), decision.tried(), everything, ours, lang
            )
        if why_not is not None:
            title = say(lang, "Why not {}?", phrases.call_name(ours.game.call(why_not), lang))
            _show_attempts(screen, title, others or (), everything, ours, lang)


def _show_calls(screen: Screen, calls: Auction, meanings: Sequence[Meaning], lang: str | None) -> None:
    names = [
        phrases.call_name(meaning.call, lang, step)
        for meaning, step in zip(meanings, phrases.steps(calls), strict=True)
    ]
    width = max(map(len, names), default=0)
    shown: dict[str, tuple[str, ...]] = {}
    for meaning, name in zip(meanings, names, strict=True):
        lead = f"{phrases.seat_name(meaning.seat, lang, calls.game.seats):<5}  {name:<{width}}  "
        words = phrases.described(meaning.says, meaning, lang)
        if words:
            screen.wrap(words, lead, "" if meaning.call == PASS else "bold")
            lead = " " * len(lead)
        shows = meaning.shows
        if shows and (meaning.call != PASS or shows != shown.get(meaning.seat)):
            screen.facts(shows, lead + say(lang, "Shows: "))
        elif not words:
            screen.line(lead)
        shown[meaning.seat] = shows


def _show_attempts(
    screen: Screen,
    title: str,
    attempts: Sequence[Attempt],
    everything: bool,
    system: System,
    lang: str | None,
) -> None:
    """Rules under the titles of their sections."""
    screen.line()
    screen.line(title, "bold")
    if not attempts:
        screen.line("  " + say(lang, "No rule of this system applies."))
    rows = [[attempt] for attempt in attempts] if everything else list(_alike(attempts))
    if not everything and len(rows) > _MOST_ROWS:
        screen.line(
            "  " + say(lang, "... {} more before these; --all lists them", len(rows) - _MOST_ROWS), "dim"
        )
        rows = rows[-_MOST_ROWS:]
    for (file, section), group in groupby(rows, lambda row: (row[0].rule.file, row[0].rule.section)):
        path = phrases.short_path(file)
        screen.wrap(f"{_translated(section, system, lang)} ({path})" if section else path, "  ", "dim")
        screen.table([_cells(row, lang) for row in group], indent=4)


def _translated(title: str, system: System, lang: str | None) -> str:
    """A section's title, from the first of the system's sheets that translates it."""
    tables = (sheet.translate.get(lang or "", {}) for sheet in system.sheets.values())
    return next((table[title] for table in tables if title in table), title)


def _alike(attempts: Sequence[Attempt]) -> Iterator[list[Attempt]]:
    """The calls of one rule that fail the same test, together."""
    for _, of_rule in groupby(attempts, lambda attempt: str(attempt.rule)):
        by_test: dict[str, list[Attempt]] = {}
        for attempt in of_rule:
            by_test.setdefault(replace(attempt, figures=()).reason, []).append(attempt)
        yield from by_test.values()


def _cells(row: Sequence[Attempt], lang: str | None) -> tuple[str, str, str]:
    """A row's line, calls and reason. The hand's figures are left out if they differ from call to call."""
    calls = list(dict.fromkeys(phrases.call_name(attempt.call, lang) for attempt in row))
    if len(calls) > _MOST_CALLS:
        calls[_MOST_CALLS - 1 :] = ["..."]
    same = all(attempt.figures == row[0].figures for attempt in row)
    verdict = (row[0] if same else replace(row[0], figures=())).text(lang) or say(
        lang, "fits: this is the call"
    )
    return say(lang, "line {}", row[0].rule.line), " ".join(calls), verdict


def _auction_json(calls: Auction, meanings: Sequence[Meaning]) -> dict[str, object]:
    return {
        "dealer": calls.dealer,
        "vulnerable": calls.vulnerable,
        "calls": list(map(phrases.meaning_json, meanings, phrases.steps(calls))),
    }


def _attempts_json(attempts: Sequence[Attempt]) -> list[dict[str, object]]:
    return [
        {"call": str(attempt.call), "rule": phrases.rule_json(attempt.rule), "reason": attempt.reason}
        for attempt in attempts
    ]
