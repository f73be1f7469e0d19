"""`bidsys simulate`: how contracts or opening leads do on layouts that fit a hand and an auction."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bidsys.cli import flags
from bidsys.cli.progress import ProgressBar
from bidsys.cli.screen import Screen, warn
from bidsys.errors import BidsysError
from bidsys.games import SYMBOLS
from bidsys.render.data import simulation_json
from bidsys.render.words import Words
from bidsys.translations import N_

if TYPE_CHECKING:
    from bidsys.simulation import ContractResult, Estimate, LeadResult, Simulation
    from bidsys.system import System


def command(
    arguments: Annotated[list[str] | None, typer.Argument(metavar="HAND [AUCTION]", hidden=True)] = None,
    hand: flags.HandText = None,
    auction: flags.AuctionText = None,
    seat: Annotated[
        str | None,
        typer.Option(
            "--seat", metavar="SEAT", help="Who holds the hand.  [default: the next to call or lead]"
        ),
    ] = None,
    contracts: Annotated[
        list[str] | None,
        typer.Option("--contract", metavar="CONTRACT", help="Try only this, as 4S or 3NTX:W. Repeatable."),
    ] = None,
    leads: Annotated[
        bool, typer.Option("--leads", help="Compare the opening leads, after passes to end the auction.")
    ] = False,
    layouts: Annotated[int, typer.Option("--layouts", "-n", metavar="N", help="How many layouts.")] = 100,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Deal from this seed.")] = 1,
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
) -> None:
    """Try contracts or opening leads on layouts that fit a hand and an auction.

    While the auction goes on, the hand is the next to call, and contracts are compared. Once it is over,
    the hand is on lead, and leads are compared. Without the extra `solver`, the tricks of contracts
    are estimated, and leads cannot be compared.

    \b
    bidsys simulate K432.AQ965.T3.98 "1NT P" --contract 3NT --contract 4H:N
    bidsys simulate QJT4.K52.T83.962 "1NT P 3NT all pass"
    """
    from bidsys.simulation import left_of, simulate_contracts, simulate_leads

    advice = 'give a hand, as in: bidsys simulate K432.AQ965.T3.98 "1NT P"'
    cards, rest = flags.hand_and_rest(arguments, hand, advice)
    if leads and contracts:
        raise BidsysError("--leads are tried against the auction's own contract, so leave --contract out")
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system)
    calls = flags.read_auction(ours, flags.auction_text(rest, auction), dealer, vulnerable)
    while leads and not calls.is_over:
        calls = calls.then("P")
    words = Words(lang)
    holder = None if seat is None else ours.game.seat(seat)
    if calls.is_over and calls.declarer and ours.game.name == "bridge":
        leader = left_of(calls.declarer)
        if leads and holder not in (None, leader):
            raise BidsysError(f"{Words().seat(leader)} leads against {Words().outcome(calls)}, not {holder}")
        leads = not contracts and holder in (None, leader)
    with ProgressBar() as advance:
        shared: dict[str, Any] = {"opponents": theirs, "layouts": layouts, "seed": seed}
        shared["progress"] = lambda done, total: advance(words("{} of {} layouts", done, total), done, total)
        found: Simulation[Any] = (
            simulate_leads(ours, cards, calls, **shared)
            if leads
            else simulate_contracts(ours, cards, calls, seat=holder, contracts=contracts or (), **shared)
        )
    with Screen() as screen:
        if as_json:
            screen.json(simulation_json(found, "leads" if leads else "contracts", seed))
        else:
            _heading(screen, found, words)
            (_leads if leads else _contracts)(screen, found.results, words)
    _warn_of_misfits(found, ours, theirs or ours, words)


def _heading(screen: Screen, found: Simulation[Any], words: Words) -> None:
    held = " ".join(SYMBOLS[suit] + ("".join(map(words.letter, found.hand[suit])) or "-") for suit in SYMBOLS)
    screen.line(words("{} holds {}", words.seat(found.seat), held), "bold")
    if found.auction.is_over:
        screen.line(words("Contract: {}", words.outcome(found.auction, symbols=True)))
    note = N_("{} layouts, double dummy. Scores are for this side, and 95% intervals are in brackets.")
    if found.estimated:
        note = N_(
            "{} layouts, with estimated tricks. Scores are for this side, and 95% intervals are in brackets."
        )
    screen.wrap(words(note, len(found.deals)))
    screen.line()


def _contracts(screen: Screen, results: Sequence[ContractResult], words: Words) -> None:
    rows = []
    for each in results:
        name = words.contract(each.contract), words.seat(each.declarer)
        rows.append([words("{} by {}", *name), *_figures(each.makes, each.tricks, each.score)])
    _columns(screen, [words("Contract"), words("Makes"), words("Tricks taken"), words("Score")], rows)


def _leads(screen: Screen, results: Sequence[LeadResult], words: Words) -> None:
    """A row for each lead. Cards of one suit with the same results share a row."""
    rows = []
    for (suit, *figures), alike in groupby(results, lambda r: (r.card.suit, r.defeats, r.tricks, r.score)):
        rows.append(
            [SYMBOLS[suit] + " ".join(words.letter(each.card.rank) for each in alike), *_figures(*figures)]
        )
    _columns(screen, [words("Lead"), words("Defeats"), words("Tricks taken"), words("Score")], rows)


def _figures(often: Estimate, tricks: Estimate, score: Estimate) -> list[str]:
    return [
        f"{often.value:4.0%} ({100 * often.low:.0f}-{100 * often.high:.0f})",
        f"{tricks.value:5.2f} (±{tricks.high - tricks.value:.2f})",
        f"{round(score.value):+5} (±{score.high - score.value:.0f})",
    ]


def _columns(screen: Screen, titles: list[str], rows: list[list[str]]) -> None:
    fitted = [[screen.fit(cell) for cell in row] for row in (titles, *rows)]
    widths = [max(map(len, column)) + 3 for column in zip(*fitted, strict=True)]
    for number, row in enumerate(fitted):
        screen.line("".join(map(str.ljust, row, widths)), "" if number else "bold")


def _warn_of_misfits(found: Simulation[Any], ours: System, theirs: System, words: Words) -> None:
    """Warn of calls that do not fit the system. The hand's own may mean that its seat was given wrongly."""
    north_south, east_west = (ours, theirs) if found.seat in "NS" else (theirs, ours)
    own = [each for each in north_south.read(found.auction, opponents=east_west) if each.seat == found.seat]
    if own and not own[-1].allows(found.hand):
        note = N_("Note: as {}, this hand would not make these calls in this system.")
        warn(words(note, words.seat(found.seat)))
    for seat in found.relaxed:
        note = N_("Note: the calls of {} do not fit the system and the other hands, and were read loosely.")
        warn(words(note, words.seat(seat)))
