"""The library's values as the subcommands show them: in words, and as JSON."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.cli.labels import say
from bidsys.games import PASS, SYMBOLS, Auction, Call, Card, Contract
from bidsys.games.hands import COMPASS

if TYPE_CHECKING:
    from bidsys.rules.engine.decision import Decision
    from bidsys.rules.engine.meaning import Meaning
    from bidsys.rules.sheets.rules import RuleRef

_SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}


def seat_name(seat: str, lang: str | None = None, seats: tuple[str, ...] = COMPASS) -> str:
    """`North` for `N`. A seat off the compass keeps its letter, as `E` does among five or six `seats`."""
    return say(lang, _SEATS.get(seat, seat)) if seats == COMPASS else seat


def with_symbol(call: Call, lang: str | None = None) -> str:
    """A call as a book prints it: `1♠`, `1NT`, `Pass`, `Capot ♦`, `90♥@B`, `Calls B`."""
    if call.is_bid:
        level = "Capot " if call.text.startswith("CAPOT") else call.level
        return f"{level}{SYMBOLS.get(call.strain, call.strain)}{call.to and '@'}{call.to}"
    if call.to:
        return say(lang, "Calls {}", call.to)
    return say(lang, {"P": "Pass", "ALONE": "Alone"}.get(call.text, call.text))


def call_name(call: Call, lang: str | None = None, step: int | None = None) -> str:
    """A call with its step, if it has one. French gets suit symbols, since its C is hearts."""
    name = with_symbol(call, lang) if lang == "fr" else call.text
    return name if step is None else f"{name} (+{step})"


def card_name(card: Card, lang: str | None = None) -> str:
    """A card as a book prints it.

    >>> card_name(Card("H", "T")), card_name(Card("S", "K"), "fr")
    ('♥10', '♠R')
    """
    french = {"K": "R", "Q": "D", "J": "V"} if lang == "fr" else {}
    return SYMBOLS[card.suit] + french.get(card.rank, card.rank).replace("T", "10")


def steps(auction: Auction) -> list[int | None]:
    """The step of each call, where it has one."""
    found, last_bid = [], PASS
    for call in auction.calls:
        found.append(auction.game.step(last_bid, call))
        last_bid = call if call.is_bid else last_bid
    return found


def contract_name(contract: Contract, lang: str | None = None) -> str:
    """A contract as a book prints it: `4♠X`, `90♦ contré`."""
    doubles = ("", " contré", " surcontré") if lang == "fr" else ("", "X", "XX")
    return with_symbol(contract.bid) + doubles[contract.doubled]


def outcome(auction: Auction, *, symbols: bool = False, lang: str | None = None) -> str:
    """How an auction ended, such as `4SX by North`."""
    if not auction.is_over:
        return say(lang, "unfinished")
    contract, declarer = auction.contract, auction.declarer
    if contract is None or declarer is None:
        return say(lang, "passed out")
    text = contract_name(contract, lang) if symbols or lang == "fr" else contract
    by = say(lang, "{} by {}", text, seat_name(declarer, lang, auction.game.seats))
    if auction.game.fixed_sides:
        return by
    called = auction.calls[-1].to
    return say(lang, "{} with {}", by, called) if called else say(lang, "{} alone", by)


def marks(meaning: Meaning, lang: str | None = None) -> list[str]:
    """What sets a call apart: that it is artificial, forcing or outside the system."""
    forcing = {"round": "forcing for one round", "game": "forcing to game"}.get(
        meaning.forcing or "", say(lang, "forcing to {}", meaning.forcing)
    )
    found = {
        "outside the system": meaning.outside,
        "artificial": meaning.artificial,
        forcing: meaning.forcing,
    }
    return [say(lang, mark) for mark, holds in found.items() if holds]


def described(says: str, meaning: Meaning, lang: str | None = None) -> str:
    """A call's words, and its marks in brackets."""
    found = marks(meaning, lang)
    return f"{says} [{', '.join(found)}]".strip() if found else says


def decided(decision: Decision, lang: str | None = None) -> str:
    """The words and marks of a hand's call, which has no rule if the sheet is silent."""
    if decision.rule is None:
        return say(lang, "No rule covers this hand here")
    return described(decision.says, decision.meaning, lang)


def short_path(file: str) -> str:
    """A path from the current folder, if the file is below it."""
    try:
        return str(Path(file).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return file


def place(rule: RuleRef) -> str:
    """Where a rule stands, as an editor takes it."""
    return f"{short_path(rule.file)}:{rule.line}"


def count(number: int, noun: str) -> str:
    """A number with its noun.

    >>> count(1, "board"), count(8, "board")
    ('1 board', '8 boards')
    """
    return f"{number} {noun}{'s' * (number != 1)}"


def rule_json(rule: RuleRef) -> dict[str, object]:
    """Where a rule stands."""
    return {"file": rule.file, "line": rule.line, "section": rule.section}


def _call_json(meaning: Meaning, says: str, step: int | None) -> dict[str, object]:
    return {
        "call": str(meaning.call),
        "seat": meaning.seat,
        "says": says,
        "shows": meaning.shows,
        "forcing": meaning.forcing,
        "artificial": meaning.artificial,
    } | ({} if step is None else {"step": step})


def meaning_json(meaning: Meaning, step: int | None = None) -> dict[str, object]:
    """A call that was read."""
    return _call_json(meaning, meaning.says, step) | {
        "outside": meaning.outside,
        "rules": [rule_json(rule) for rule in meaning.rules],
    }


def decision_json(decision: Decision, step: int | None = None) -> dict[str, object]:
    """A hand's call, with the rule that chose it."""
    rule = rule_json(decision.rule) if decision.rule else None
    return _call_json(decision.meaning, decision.says, step) | {"rule": rule}
