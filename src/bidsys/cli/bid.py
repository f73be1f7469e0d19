"""`bidsys bid`: the call that one hand makes."""

from typing import Annotated

import typer

from bidsys.cli import flags, phrases
from bidsys.cli.labels import say
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.rules.engine.decision import Decision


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
    as_json: flags.Json = False,
    exposed: flags.Exposed = None,
) -> None:
    """Give the call that a hand makes, and what it shows.

    The hand is spades.hearts.diamonds.clubs, and it is the next to call.

    \b
    bidsys bid AK432.Q32.QJ2.32
    bidsys bid K432.AQ965.T3.98 "1NT P"
    """
    rest = list(words or ())
    if hand is None and not rest:
        raise BidsysError("give a hand, as in: bidsys bid AK432.Q32.QJ2.32")
    cards = rest.pop(0) if hand is None else hand
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    held = ours.game.hand(cards)
    calls = flags.read_auction(ours, flags.auction_text(rest, auction), dealer, vulnerable, exposed)
    decision = ours.bid(held, calls, opponents=theirs)
    step = ours.game.step(calls.last_bid, decision.call)
    with Screen() as screen:
        if as_json:
            screen.json(phrases.decision_json(decision, step))
        else:
            show(screen, decision, step, lang)


def show(screen: Screen, decision: Decision, step: int | None = None, lang: str | None = None) -> None:
    """A hand's call with its words, what it shows, and its rule."""
    lead = f"{phrases.call_name(decision.call, lang, step)}  "
    indent = " " * len(lead)
    screen.wrap(phrases.decided(decision, lang), lead, "bold")
    if shows := decision.meaning.shows:
        screen.facts(shows, indent + say(lang, "Shows: "))
    if decision.rule:
        screen.line(indent + say(lang, "Rule:  ") + phrases.place(decision.rule), "dim")
