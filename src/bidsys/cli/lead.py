"""`bidsys lead`: the opening lead that a hand makes, or what a lead shows."""

from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.cli import flags, phrases
from bidsys.cli.labels import say
from bidsys.cli.screen import Screen
from bidsys.errors import BidsysError
from bidsys.play import Lead, LeadMeaning, opening_lead, read_lead

if TYPE_CHECKING:
    from bidsys.rules.sheets.carding import LeadRule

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
    rest = list(words or ())
    if hand is None and not rest:
        raise BidsysError('give a hand or a card, and an auction, as in: bidsys lead HQ "1S P 4S all pass"')
    given = rest.pop(0) if hand is None else hand
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system)
    calls = flags.read_auction(ours, flags.auction_text(rest, auction), dealer, vulnerable)
    with Screen() as screen:
        if hand is None and len(given.strip()) <= _LONGEST_CARD:
            meaning = read_lead(ours, given, calls)
            if as_json:
                rules = [_rule_json(rule) for rule in meaning.rules]
                screen.json(_json(meaning, meaning.says) | {"outside": meaning.outside, "rules": rules})
            else:
                outside = say(lang, "outside the system")
                _show(screen, meaning, f"[{outside}]" if meaning.outside else meaning.says, lang)
        elif as_json:
            screen.json(_lead_json(opening_lead(ours, given, calls, opponents=theirs)))
        else:
            _show_lead(screen, opening_lead(ours, given, calls, opponents=theirs), lang)


def _show(screen: Screen, meaning: LeadMeaning, says: str, lang: str | None) -> str:
    """A card with its words and what it shows. Gives the indent of the lines below the first."""
    lead = f"{phrases.card_name(meaning.card, lang)}  "
    indent = " " * len(lead)
    screen.wrap(says, lead, "bold")
    if shows := meaning.shows:
        screen.facts(shows, indent + say(lang, "Shows: "))
    return indent


def _show_lead(screen: Screen, lead: Lead, lang: str | None) -> None:
    indent = _show(screen, lead.meaning, lead.says, lang)
    if lead.suit_says:
        screen.wrap(lead.suit_says, indent + say(lang, "Suit:  "))
    label = say(lang, "Rule:  ")
    for rule in filter(None, (lead.rule, lead.suit_rule)):
        screen.line(f"{indent}{label}{phrases.short_path(rule.file)}:{rule.line}", "dim")
        label = " " * len(label)


def _json(meaning: LeadMeaning, says: str) -> dict[str, object]:
    return {"card": str(meaning.card), "seat": meaning.seat, "says": says, "shows": meaning.shows}


def _lead_json(lead: Lead) -> dict[str, object]:
    suit = {"suit_says": lead.suit_says, "suit_rule": _rule_json(lead.suit_rule)}
    return _json(lead.meaning, lead.says) | {"rule": _rule_json(lead.rule)} | suit


def _rule_json(rule: "LeadRule | None") -> dict[str, object] | None:
    return {"file": rule.file, "line": rule.line} if rule else None
