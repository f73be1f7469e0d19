"""`bidsys check`: the holes in a sheet."""

from collections.abc import Sequence
from itertools import groupby
from typing import Annotated

import typer

from bidsys.authoring.check import DEALS, KINDS, Finding, Report, check
from bidsys.cli import flags
from bidsys.cli.progress import spinner
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.render.data import check_json
from bidsys.render.words import capitalised, count, short_path

FAULTS_FOUND = 1
_LISTED = 12


def command(
    sheet: Annotated[str | None, typer.Argument(metavar="SHEET", hidden=True)] = None,
    deals: Annotated[int, typer.Option("--deals", metavar="N", help="How many random deals to bid.")] = DEALS,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Which random deals.")] = 1,
    everything: Annotated[bool, typer.Option("--all", help="List every finding, and the remarks.")] = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    as_json: flags.Json = False,
) -> None:
    """Find the holes in a sheet, each with a hand that shows it.

    SHEET is a path or a shipped name. The exit code is 1 if there are faults.

    \b
    bidsys check club.yaml
    bidsys check nice_ideas --option jacoby
    """
    if sheet is not None and system is not None:
        raise BidsysError("name the sheet once: as the argument, or with --system")
    loaded = flags.load_system(system if sheet is None else sheet, options, add, drop)
    with spinner("Checking") as progress:
        report = check(loaded, deals, seed, progress=progress)
    with Screen() as screen:
        if as_json:
            screen.json(check_json(loaded.name, report))
        else:
            _show(screen, loaded.name, report, everything)
    if report.faults:
        raise typer.Exit(FAULTS_FOUND)


def _show(screen: Screen, name: str, report: Report, everything: bool) -> None:
    shown = report.findings if everything else report.faults
    for (fault, kind), group in groupby(shown, lambda finding: (finding.fault, finding.kind)):
        _show_kind(screen, KINDS[kind] if fault else "Remarks", list(group), report.deals, everything)
    faults, remarks = len(report.faults), len(report.findings) - len(report.faults)
    found = count(faults, "fault") if faults else "no fault"
    screen.wrap(
        f"{name}: {found} in {report.auctions:,} auctions, from {report.deals:,} random deals.", style="bold"
    )
    if any(finding.kind == "gap" for finding in report.faults):
        screen.wrap(
            "A gap needs a rule. If it is meant, as most passes are, mark it under 'gaps:' in the sheet."
        )
    if remarks and not everything:
        screen.line(f"{count(remarks, 'rule')} did not fire, and may be just rare: --all lists them.")


def _show_kind(screen: Screen, title: str, findings: Sequence[Finding], deals: int, everything: bool) -> None:
    screen.line(f"{title} ({len(findings)})", "bold")
    listed = findings if everything else findings[:_LISTED]
    for finding in listed:
        how = ["proved" if finding.proved else "sampled"]
        if finding.frequency is not None:
            how.append(
                f"{finding.frequency:.1%} of deals" if finding.frequency else f"under 1 deal in {deals:,}"
            )
        screen.line(f"  {short_path(finding.file)}:{finding.line} ({', '.join(how)})")
        screen.wrap(capitalised(finding.message), "    ")
        if auction := finding.auction:
            where = f"After {auction}" if auction.calls else "As the first call"
            where += f" ({auction.vulnerable} vulnerable)" * (auction.vulnerable != "None")
            screen.wrap(f"{where}, with {finding.hand}" if finding.hand else where, "    ", "dim")
    if len(listed) < len(findings):
        screen.line(f"  ... and {len(findings) - len(listed)} more: --all lists them", "dim")
    screen.line()
