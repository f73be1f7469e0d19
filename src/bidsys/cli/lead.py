"""`bidsys lead`: the opening lead that a hand makes, or what a lead shows."""

from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.screen import Screen
from bidsys.play import opening_lead, read_lead
from bidsys.render.data import lead_json, lead_meaning_json
from bidsys.render.decisions import show_lead, show_lead_meaning
from bidsys.render.words import Words

_LONGEST_CARD = 4


def command(
    words: Annotated[list[str] | None, typer.Argument(metavar="HAND_OR_CARD AUCTION", hidden=True)] = None,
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
) -> None:
    """Give the opening lead of a hand, or say what a lead shows.

    \b
    bidsys lead K8532.Q4.J96.T73 "1NT P 3NT all pass"
    bidsys lead HQ "1S P 4S all pass"
    """
    advice = 'give a hand or a card, and an auction, as in: bidsys lead HQ "1S P 4S all pass"'
    given, rest = flags.hand_and_rest(words, hand, advice)
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system)
    calls = flags.read_auction(ours, flags.auction_text(rest, auction), dealer, vulnerable)
    with Screen() as screen:
        if hand is None and len(given.strip()) <= _LONGEST_CARD:
            meaning = read_lead(ours, given, calls)
            if as_json:
                screen.json(lead_meaning_json(meaning))
            else:
                show_lead_meaning(screen, Words(lang), meaning)
        elif as_json:
            screen.json(lead_json(opening_lead(ours, given, calls, opponents=theirs)))
        else:
            show_lead(screen, Words(lang), opening_lead(ours, given, calls, opponents=theirs))
