"""The library's check of a system, with a hand and an auction for each finding."""

from itertools import groupby

from bidsys.authoring.check import KINDS, STAGES, Finding, check
from bidsys.messages import translated
from bidsys.render.words import capitalised, short_path
from bidsys_studio.context import Context, Json
from bidsys_studio.views import auction_view, hand_view, meaning_view

_MOST_OF_A_KIND = 50


def run(context: Context, deals: int) -> Json:
    """Check the system on some random deals. The findings come kind by kind, and faults before remarks."""
    words, progress = context.words, _Progress(context, deals)
    report = check(context.system, deals, progress=progress.step, lang=context.lang, plain=True)
    groups = [list(group) for _, group in groupby(report.findings, lambda each: (each.fault, each.kind))]
    return {
        "deals": report.deals,
        "auctions": report.auctions,
        "extends": context.system.sheet.extends is not None,
        "groups": [
            {
                "kind": group[0].kind,
                "fault": group[0].fault,
                "advice": words(KINDS[group[0].kind].advice),
                "count": len(group),
                "findings": [_finding_view(context, each) for each in group[:_MOST_OF_A_KIND]],
            }
            for group in groups
        ],
    }


class _Progress:
    """Reports the stage, and each hundredth of the deals. Only the first stage knows its own length."""

    def __init__(self, context: Context, deals: int) -> None:
        self._context, self._deals = context, deals
        self._steps = 0
        self._latest: tuple[str, int] | None = None

    def step(self, stage: str) -> None:
        self._steps += 1
        place = STAGES.index(stage)
        done = 100 * place or 100 * self._steps // self._deals
        if (stage, done) != self._latest:
            self._latest = stage, done
            label = f"{self._context.words(stage)} ({place + 1}/{len(STAGES)})"
            self._context.progress(label, done, 100 * len(STAGES))


def _finding_view(context: Context, finding: Finding) -> Json:
    words, auction, hand = context.words, finding.auction, finding.hand
    decision = context.system.bid(hand, auction) if hand and auction and not auction.is_over else None
    return {
        "message": capitalised(translated(finding.message, context.lang)),
        "file": short_path(finding.file),
        "line": finding.line,
        "frequency": finding.frequency,
        "auction": auction and auction_view(auction, words),
        "hand": hand and {"id": str(hand), "view": hand_view(hand, words)},
        "made": decision and meaning_view(decision.meaning, words, decision.says),
    }
