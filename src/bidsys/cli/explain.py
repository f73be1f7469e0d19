"""`bidsys explain`: what each call of an auction means, and why a hand makes the next one."""

from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.games import Auction
from bidsys.render.data import attempts_json, auction_json, decision_json, weighed_json
from bidsys.render.decisions import show_attempts, show_decision, show_meanings
from bidsys.render.weighing import show_weighed
from bidsys.render.words import Words

if TYPE_CHECKING:
    from bidsys.lookahead import Weighed
    from bidsys.system import System

_LAYOUTS = 200


def command(
    arguments: Annotated[list[str] | None, typer.Argument(metavar="AUCTION", hidden=True)] = None,
    auction: flags.AuctionText = None,
    hand: Annotated[
        str | None, typer.Option("--hand", metavar="HAND", help="Show the rules that this hand tries next.")
    ] = None,
    why_not: Annotated[
        str | None,
        typer.Option("--why-not", metavar="CALL", help="Show why the hand does not make this call."),
    ] = None,
    weigh: Annotated[
        bool, typer.Option("--weigh", help="Weigh the hand's call against others, by looking ahead.")
    ] = False,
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
    bidsys explain "1NT 3H" --hand AQ832.4.KJ3.Q974 --weigh
    """
    if hand is None and (why_not is not None or weigh):
        raise BidsysError(f"{'--weigh' if weigh else '--why-not'} needs a hand: add --hand")
    if hand is None and auction is None and not arguments:
        raise BidsysError('give an auction or --hand, as in: bidsys explain "1NT P 2C"')
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    calls = flags.read_auction(
        ours, flags.auction_text(arguments or (), auction), dealer, vulnerable, exposed
    )
    decision = None if hand is None else ours.bid(hand, calls, opponents=theirs)
    others = decision.why_not(why_not) if decision and why_not is not None else None
    meanings = ours.position(calls, opponents=theirs, seat=None if decision else ours.game.seats[0]).meanings
    weighed = _weighed(ours, theirs, hand, calls, why_not) if weigh and hand is not None else []
    words = Words(lang, ours.game)
    with Screen() as screen:
        if as_json:
            data = auction_json(calls, meanings)
            if decision:
                data |= {"next": decision_json(decision, calls), "tried": attempts_json(decision.tried())}
            if weighed:
                data["weighed"] = list(map(weighed_json, weighed))
            screen.json(data if others is None else data | {"why_not": attempts_json(others)})
            return
        show_meanings(screen, words, calls, meanings)
        if meanings:
            screen.line()
        if decision is None:
            next_up = words("{} to call.", words.seat(calls.turn))
            screen.line(words("Contract: {}", words.outcome(calls)) if calls.is_over else next_up)
            return
        held = words.hand(ours.game.hand(hand or ""))
        screen.line(words("{} holds {} and calls", words.seat(decision.seat), held))
        show_decision(screen, words, decision, calls)
        if weighed:
            screen.line()
            show_weighed(screen, words, weighed)
        in_full = everything or (why_not is None and not weigh)
        lists = {words("Rules tried, in order"): decision.tried()} if in_full else {}
        if why_not is not None:
            lists[words("Why not {}?", words.call(ours.game.call(why_not)))] = others or []
        for title, attempts in lists.items():
            screen.line()
            screen.line(title, "bold")
            show_attempts(screen, words, ours, attempts, everything)


def _weighed(
    ours: "System", theirs: "System | None", hand: str, auction: Auction, asked: str | None
) -> "list[Weighed]":
    """The system's call, those that look better, and the one that the user asks about."""
    found = ours.weigh(hand, auction, opponents=theirs)
    calls = [*(each.call.text for each in found), *filter(None, [asked])]
    return ours.weigh(hand, auction, calls=calls, opponents=theirs, layouts=_LAYOUTS, seed=2)
