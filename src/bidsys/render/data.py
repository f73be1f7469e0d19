"""The library's values as the plain objects that `--json` prints."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from bidsys.games import BRIDGE, PASS, Auction

if TYPE_CHECKING:
    from bidsys.authoring.check import Finding, Report
    from bidsys.deals.questions import Question
    from bidsys.lookahead import Weighed
    from bidsys.play import Lead, LeadMeaning
    from bidsys.render.boards import BidBoard
    from bidsys.rules import Attempt, Decision, LeadRule, Meaning, RuleRef
    from bidsys.simulation import Simulation

Json = dict[str, object]


def steps(auction: Auction) -> list[int | None]:
    """The step of each call of an auction. Only Bridgeote's numbered bids have one."""
    found, last_bid = [], PASS
    for call in auction.calls:
        found.append(auction.game.step(last_bid, call))
        last_bid = call if call.is_bid else last_bid
    return found


def _conditions(auction: Auction) -> Json:
    return {"dealer": auction.dealer, "vulnerable": auction.vulnerable}


def _calls(auction: Auction | None) -> list[str]:
    return [call.text for call in auction.calls] if auction else []


def _result(auction: Auction) -> Json:
    return {"calls": _calls(auction), "contract": auction.contract, "declarer": auction.declarer}


def rule_json(rule: RuleRef | None) -> Json | None:
    """Where a rule stands."""
    return {"file": rule.file, "line": rule.line, "section": rule.section} if rule else None


def _call(meaning: Meaning, says: str, step: int | None) -> Json:
    return {
        "call": str(meaning.call),
        "seat": meaning.seat,
        "says": says,
        "shows": meaning.shows,
        "forcing": meaning.forcing,
        "artificial": meaning.artificial,
        "alert": meaning.alert,
        "announcement": meaning.announcement,
    } | ({} if step is None else {"step": step})


def decision_json(decision: Decision, auction: Auction) -> Json:
    """A hand's call after an auction, with the rule that chose it."""
    step = auction.game.step(auction.last_bid, decision.call)
    return _call(decision.meaning, decision.says, step) | {"rule": rule_json(decision.rule)}


def auction_json(auction: Auction, meanings: Sequence[Meaning]) -> Json:
    """An auction with the meaning of each call."""
    calls = [
        _call(each, each.says, step) | {"outside": each.outside, "rules": list(map(rule_json, each.rules))}
        for each, step in zip(meanings, steps(auction), strict=True)
    ]
    return _conditions(auction) | {"calls": calls}


def attempts_json(attempts: Sequence[Attempt]) -> list[Json]:
    """The rules that were tried for a hand."""
    return [
        {"call": str(each.call), "rule": rule_json(each.rule), "reason": each.reason} for each in attempts
    ]


def weighed_json(each: Weighed) -> Json:
    """A call with what it gains, and where its auctions end."""
    endings = [
        {"contract": contract and str(contract), "declarer": declarer, "share": round(share, 3)}
        for contract, declarer, share in each.endings
    ]
    figures = {"imps": round(each.imps, 2), "margin": round(each.margin, 2), "unit": each.unit}
    return {
        "call": str(each.call),
        **figures,
        "own": each.is_own,
        "layouts": each.layouts,
        "endings": endings,
    }


def _lead_rule(rule: LeadRule | None) -> Json | None:
    return {"file": rule.file, "line": rule.line} if rule else None


def _card(meaning: LeadMeaning, says: str) -> Json:
    return {"card": str(meaning.card), "seat": meaning.seat, "says": says, "shows": meaning.shows}


def lead_json(lead: Lead) -> Json:
    """A hand's opening lead, with the rules that chose its card and its suit."""
    suit = {"suit_says": lead.suit_says, "suit_rule": _lead_rule(lead.suit_rule)}
    return _card(lead.meaning, lead.says) | {"rule": _lead_rule(lead.rule)} | suit


def lead_meaning_json(meaning: LeadMeaning) -> Json:
    """What an opening lead shows."""
    rules = list(map(_lead_rule, meaning.rules))
    return _card(meaning, meaning.says) | {"outside": meaning.outside, "rules": rules}


def question_json(question: Question) -> Json:
    """A question of the quiz, with its answer."""
    auction = question.auction
    return {
        "hand": str(question.hand),
        **_conditions(auction),
        "auction": _calls(auction),
        "answer": decision_json(question.decision, auction),
    } | ({"exposed": list(map(str, auction.exposed))} if auction.exposed else {})


def board_json(board: BidBoard, compare: bool = False) -> Json:
    """A board with its auction and play, if it has them. `compare` adds the recorded calls."""
    auction, play, game = board.auction, board.play, board.auction.game
    data = {"board": board.number, "deal": board.deal.pbn(), **_conditions(auction)}
    if board.decisions:
        data |= _result(auction)
    if not game.fixed_sides:
        data["exposed"] = list(map(str, auction.exposed))
        data |= {"takers": auction.takers} if board.decisions else {}
    if compare:
        data["recorded"] = _calls(board.recorded)
    if board.playing:
        data |= {"play": list(map(str, play.cards if play else ())), "tricks": play.result if play else None}
        if game is not BRIDGE:
            data["scores"] = play.points() if play else dict.fromkeys(game.seats, 0)
    return data


def simulation_json(found: Simulation[Any], kind: str, seed: int) -> Json:
    """A simulation, with its results under the key `kind`: `contracts` or `leads`."""

    def plain(value: Any) -> object:
        return value._asdict() if hasattr(value, "low") else str(value)

    return {
        "hand": str(found.hand),
        "seat": found.seat,
        **_conditions(found.auction),
        **_result(found.auction),
        "layouts": len(found.deals),
        "seed": seed,
        "relaxed": found.relaxed,
        "estimated": found.estimated,
        kind: [{key.name: plain(getattr(each, key.name)) for key in fields(each)} for each in found.results],
    }


def check_json(system: str, report: Report) -> Json:
    """The findings of a check of the system with a given name."""
    counts = {"deals": report.deals, "auctions": report.auctions, "faults": len(report.faults)}
    return {"system": system, **counts, "findings": list(map(_finding, report.findings))}


def _finding(finding: Finding) -> Json:
    auction = finding.auction
    return {
        **{key: getattr(finding, key) for key in ("kind", "fault", "proved", "message", "file", "line")},
        "auction": auction and str(auction),
        "dealer": auction and auction.dealer,
        "vulnerable": auction and auction.vulnerable,
        "hand": finding.hand and str(finding.hand),
        "frequency": finding.frequency and round(finding.frequency, 6),
    } | ({"exposed": list(map(str, auction.exposed))} if auction and auction.exposed else {})
