"""What look-ahead found, as text: weighed calls, and blunders."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bidsys.render.text import TextPage
from bidsys.render.words import Words, count, short_path
from bidsys.translations import N_

if TYPE_CHECKING:
    from bidsys.authoring.blunders import Blunder, Blunders
    from bidsys.lookahead import Ending, Weighed

_ENDINGS, _EXAMPLES = 3, 2
_TITLES = {
    "IMPs": N_("Looking ahead: IMPs gained over {}, with 95% intervals"),
    "matchpoints": N_("Looking ahead: per cent of a top gained over {}, with 95% intervals"),
    "points": N_("Looking ahead: points gained over {}, with 95% intervals"),
}


def show_weighed(page: TextPage, words: Words, calls: Sequence[Weighed]) -> None:
    """Add some calls, of which one is the sheet's own, each with its gain and where its auctions end."""
    own = next(each for each in calls if each.is_own)
    page.wrap(words(_TITLES[own.unit], words.call(own.call)), style="bold")
    rows = []
    for each in calls:
        digits = int(each.unit == "IMPs")
        gain = (
            words("the system's call")
            if each.is_own
            else f"{each.imps:+.{digits}f} ± {each.margin:.{digits}f}"
        )
        rows.append(
            (
                words.call(each.call),
                gain,
                ", ".join(ending_words(end, words) for end in each.endings[:_ENDINGS]),
            )
        )
    page.table(rows)
    if len(calls) == 1:
        page.line("  " + words("No other call was found to be better."))


def ending_words(ending: Ending, words: Words) -> str:
    """Where some auctions end, with their share: `4♠ by North 60%`."""
    contract, declarer, share = ending
    name = (
        words("{} by {}", words.contract(contract), words.seat(declarer))
        if contract and declarer
        else words("passed out")
    )
    return f"{name} {share:.0%}"


def show_blunders(page: TextPage, found: Blunders, top: int) -> None:
    """Add the figure of a search, and its costliest groups, each with its worst hands."""
    interval = (
        ""
        if found.margin is None
        else f" (95%: {max(found.lost - found.margin, 0):.0f} to {found.lost + found.margin:.0f})"
    )
    unit = found.unit
    page.wrap(
        f"{found.system} loses {found.lost:.0f} {unit} to blunders in 100 deals{interval}", style="bold"
    )
    blunders_in = f"{count(len(found.blunders), 'blunder')} in {found.decisions:,} calls"
    page.line(f"{blunders_in}, on {count(found.deals, 'deal')}.")
    groups = found.groups
    for rule, kind, imps, blunders in groups[:top]:
        page.line()
        where = (
            f"{short_path(rule.file)}:{rule.line}" + f" ({rule.section})" * bool(rule.section)
            if rule
            else "No rule"
        )
        page.wrap(f"{imps:.0f} {unit} in {count(len(blunders), 'call')}, {kind}: {where}", style="bold")
        for blunder in blunders[:_EXAMPLES]:
            page.wrap(_example(blunder, unit), "  ")
    if rest := groups[top:]:
        page.line()
        lost = sum(each.imps for each in rest)
        page.line(f"And {lost:.0f} {unit} in {count(len(rest), 'more group')}: see --top.")


def _example(blunder: Blunder, unit: str) -> str:
    auction = blunder.auction
    after = f"after {auction}" if auction.calls else "as the first call"
    facts, digits = [f"dealer {auction.dealer}"], int(unit == "IMPs")
    if auction.game.has_vulnerability:
        facts.append(f"{auction.vulnerable} vulnerable")
    if auction.exposed:
        facts.append(f"{' '.join(map(str, auction.exposed))} face up")
    return (
        f"{blunder.hand} {after} ({', '.join(facts)}) calls {blunder.call}. "
        f"{blunder.better} gains {blunder.imps:.{digits}f} ± {blunder.margin:.{digits}f}."
    )
