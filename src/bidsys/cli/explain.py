"""`bidsys explain`: what each call of an auction means, and why a hand makes the next one."""

from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.render.data import attempts_json, auction_json, decision_json
from bidsys.render.decisions import show_attempts, show_decision, show_meanings
from bidsys.render.words import Words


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
    words = Words(lang, ours.game)
    with Screen() as screen:
        if as_json:
            data = auction_json(calls, meanings)
            if decision:
                data |= {"next": decision_json(decision, calls), "tried": attempts_json(decision.tried())}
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
        lists = {words("Rules tried, in order"): decision.tried()} if why_not is None or everything else {}
        if why_not is not None:
            lists[words("Why not {}?", words.call(ours.game.call(why_not)))] = others or []
        for title, attempts in lists.items():
            screen.line()
            screen.line(title, "bold")
            show_attempts(screen, words, ours, attempts, everything)
