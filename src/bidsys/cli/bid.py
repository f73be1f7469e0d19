"""`bidsys bid`: the call that one hand makes."""

from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.render.data import decision_json
from bidsys.render.decisions import show_decision
from bidsys.render.words import Words


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="HAND [AUCTION]", hidden=True),
    ] = None,
    hand: flags.HandText = None,
    auction: flags.AuctionText = None,
    dealer: flags.Dealer = None,
    vulnerable: flags.Vulnerable = "None",
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    think: flags.Think = False,
    as_json: flags.Json = False,
    exposed: flags.Exposed = None,
) -> None:
    """Give the call that a hand makes, and what it shows.

    The hand is spades.hearts.diamonds.clubs, and it is the next to call.

    \b
    bidsys bid AK432.Q32.QJ2.32
    bidsys bid K432.AQ965.T3.98 "1NT P"
    """
    cards, rest = flags.hand_and_rest(words, hand, "give a hand, as in: bidsys bid AK432.Q32.QJ2.32")
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    held = ours.game.hand(cards)
    calls = flags.read_auction(ours, flags.auction_text(rest, auction), dealer, vulnerable, exposed)
    decision = ours.bid(held, calls, opponents=theirs, think=think)
    with Screen() as screen:
        if as_json:
            screen.json(decision_json(decision, calls))
        else:
            show_decision(screen, Words(lang, ours.game), decision, calls)
