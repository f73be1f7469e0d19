"""The library's values as the subcommands show them: in words, and as JSON."""

from pathlib import Path

from bidsys.games import PASS, SYMBOLS, Auction, Call
from bidsys.rules.engine.decision import Decision
from bidsys.rules.engine.meaning import Meaning
from bidsys.rules.sheets.rules import RuleRef

_SEATS = {"N": "North", "E": "East", "S": "South", "W": "West"}


def seat_name(seat: str) -> str:
    """`North` for `N`. A seat off the compass keeps its letter."""
    return _SEATS.get(seat, seat)


def with_symbol(call: Call) -> str:
    """A call as a bridge book prints it: `1♠`, `1NT`, `Pass`."""
    if call.strain in SYMBOLS:
        return call.text.removesuffix(call.strain).removesuffix("-") + SYMBOLS[call.strain]
    return "Pass" if call == PASS else call.text


def outcome(auction: Auction, *, symbols: bool = False) -> str:
    """How an auction ended, such as `4SX by North`."""
    if not auction.is_over:
        return "unfinished"
    contract, declarer = auction.contract, auction.declarer
    if contract is None or declarer is None:
        return "passed out"
    text = with_symbol(contract.bid) + "X" * contract.doubled if symbols else contract
    return f"{text} by {seat_name(declarer)}"


def marks(meaning: Meaning) -> list[str]:
    """What sets a call apart: that it is artificial, forcing or outside the system."""
    forcing = "forcing for one round" if meaning.forcing == "round" else f"forcing to {meaning.forcing}"
    found = {
        "outside the system": meaning.outside,
        "artificial": meaning.artificial,
        forcing: meaning.forcing,
    }
    return [mark for mark, holds in found.items() if holds]


def described(says: str, meaning: Meaning) -> str:
    """A call's words, and its marks in brackets."""
    found = marks(meaning)
    return f"{says} [{', '.join(found)}]".strip() if found else says


def decided(decision: Decision) -> str:
    """The words and marks of a hand's call, which has no rule if the sheet is silent."""
    if decision.rule is None:
        return "No rule covers this hand here"
    return described(decision.says, decision.meaning)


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


def _call_json(meaning: Meaning, says: str) -> dict[str, object]:
    return {
        "call": str(meaning.call),
        "seat": meaning.seat,
        "says": says,
        "shows": meaning.shows,
        "forcing": meaning.forcing,
        "artificial": meaning.artificial,
    }


def meaning_json(meaning: Meaning) -> dict[str, object]:
    """A call that was read."""
    return _call_json(meaning, meaning.says) | {
        "outside": meaning.outside,
        "rules": [rule_json(rule) for rule in meaning.rules],
    }


def decision_json(decision: Decision) -> dict[str, object]:
    """A hand's call, with the rule that chose it."""
    rule = rule_json(decision.rule) if decision.rule else None
    return _call_json(decision.meaning, decision.says) | {"rule": rule}
