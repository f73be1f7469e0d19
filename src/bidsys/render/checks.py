"""The report of a check as text: what costs most, and a count of the rest."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from bidsys.authoring.check import KINDS, Finding, Report
from bidsys.render.text import TextPage
from bidsys.render.words import capitalised, count, short_path

_KINDS_SHOWN, _OF_A_KIND = 3, 3


def show_report(page: TextPage, name: str, report: Report, *, everything: bool = False) -> None:
    """Add the first few faults of the costliest kinds, or with `everything` all the findings."""
    rest: Counter[str] = Counter()
    shown = report.findings if everything else report.faults
    for place, ((fault, kind), group) in enumerate(groupby(shown, lambda each: (each.fault, each.kind))):
        findings = list(group)
        listed = findings if everything else _first_few(findings) if place < _KINDS_SHOWN else []
        rest[kind] += len(findings) - len(listed)
        if listed:
            page.line(f"{KINDS[kind].heading if fault else 'Remarks'} ({len(findings)})", "bold")
            for finding in listed:
                _show_finding(page, finding, report.deals)
            if fault and KINDS[kind].advice:
                page.wrap(KINDS[kind].advice, "  ")
            page.line()
    if rest.total():
        page.line(f"And {rest.total()} more, which --all lists", "bold")
        page.table([(str(number), KINDS[kind].heading) for kind, number in rest.items() if number])
        page.line()
    faults, remarks = len(report.faults), len(report.findings) - len(report.faults)
    found = count(faults, "fault") if faults else "no fault"
    page.wrap(
        f"{name}: {found} in {report.auctions:,} auctions, from {report.deals:,} random deals.", style="bold"
    )
    if remarks and not everything:
        page.line(f"{count(remarks, 'rule')} did not fire, and may be just rare: --all lists them.")


def _first_few(findings: Sequence[Finding]) -> list[Finding]:
    """Gaps that are mended at the same line count as one."""
    distinct: dict[object, Finding] = {}
    for finding in findings:
        distinct.setdefault((finding.file, finding.line) if finding.kind == "gap" else finding, finding)
    return list(distinct.values())[:_OF_A_KIND]


def _show_finding(page: TextPage, finding: Finding, deals: int) -> None:
    how = ["proved" if finding.proved else "sampled"]
    if finding.frequency is not None:
        how.append(f"{finding.frequency:.1%} of deals" if finding.frequency else f"under 1 deal in {deals:,}")
    page.line(f"  {short_path(finding.file)}:{finding.line} ({', '.join(how)})")
    page.wrap(capitalised(finding.message), "    ")
    if auction := finding.auction:
        where = f"After {auction}" if auction.calls else "As the first call"
        where += f" ({auction.vulnerable} vulnerable)" * (auction.vulnerable != "None")
        page.wrap(f"{where}, with {finding.hand}" if finding.hand else where, "    ", "dim")
        if auction.exposed:
            page.wrap(f"Face up: {' '.join(map(str, auction.exposed))}", "    ", "dim")
