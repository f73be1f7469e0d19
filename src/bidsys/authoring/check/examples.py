"""Bids the example hands of a sheet, and makes their leads."""

import pathlib
from collections.abc import Iterator, Mapping

from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.phrases import Phrases
from bidsys.errors import BidsysError
from bidsys.play import opening_lead
from bidsys.rules import Attempt, Kind, LeadRule, RuleRef, Verdict
from bidsys.rules.sheet.document import Path
from bidsys.rules.sheet.models import Example, LeadExample, Sheet
from bidsys.system import LIBRARY, System, load


def failing_examples(
    system: System, fired: set[str], changes: Mapping[str, float] | None = None, words: Phrases | None = None
) -> Iterator[Finding]:
    """Those of the top sheet and its own chapters. The other sheets were written for other ranges.

    The place of each rule that makes a call is added to `fired`. `changes` are values for options, as if
    they were written in the sheets.
    """
    words = words or Phrases(system.program)
    top = next(layer for layer in system.layers if layer.kind in (Kind.USER, Kind.SYSTEM))
    loaded: dict[frozenset[tuple[str, object]], System] = {}
    for file in top.own_files:
        for path, example in _examples(file.sheet):
            where = str(file.path), file.document.place(path).line + 1
            try:
                key = frozenset(example.options.items())
                bidder = loaded[key] = loaded.get(key) or _bidder(system, example, changes or {})
                if isinstance(example, LeadExample):
                    yield from _wrong_lead(words, bidder, example, *where)
                else:
                    yield from _failure(words, bidder, example, *where, fired)
            except BidsysError as error:
                yield Finding("example", str(error), *where, proved=True)


def _examples(sheet: Sheet) -> Iterator[tuple[Path, Example | LeadExample]]:
    for index, example in enumerate(sheet.examples):
        yield ("examples", index), example
    for index, lead in enumerate(sheet.leads.examples if sheet.leads else ()):
        yield ("leads", "examples", index), lead


def _wrong_lead(
    words: Phrases, system: System, example: LeadExample, file: str, line: int
) -> Iterator[Finding]:
    auction = system.game.auction(example.auction, example.dealer, example.vulnerable)
    hand, wanted = system.game.hand(example.hand), system.game.deck.card(example.lead)
    lead = opening_lead(system, hand, auction)
    if lead.card != wanted:
        rule = lead.rule if lead.card.suit == wanted.suit else lead.suit_rule
        message = words("the hand leads {} {}, and not {}", lead.card, _source(words, rule, file), wanted)
        yield Finding("example", message, file, line, True, True, auction, hand)


def _bidder(system: System, example: Example | LeadExample, changes: Mapping[str, float]) -> System:
    written = system.reloaded(example.options)
    free = {name: changes[name] for name in changes if name in written.options.keys() - example.options}
    return written.with_options(free) if free else written


def _opponents(example: Example, file: str) -> System | None:
    """The system that an example of some file gives the opponents."""
    if not example.opponents:
        return None
    sheet = pathlib.Path(file)
    name, *added = (LIBRARY.find(each, sheet.parent, sheet) or each for each in example.opponents)
    return load(name, add=map(str, added))


def _failure(
    words: Phrases, system: System, example: Example, file: str, line: int, fired: set[str]
) -> Iterator[Finding]:
    game = system.game
    auction = game.auction(example.auction, example.dealer, example.vulnerable, exposed=example.exposed)
    hand, wanted = game.hand(example.hand), game.call(example.call)
    decision = system.bid(hand, auction, opponents=_opponents(example, file))
    fired.add(str(decision.rule))
    if decision.call != wanted:
        attempts = decision.why_not(wanted)
        made, source = words.call(decision.call), _source(words, decision.rule, file)
        why = _objection(words, attempts[0], file) if attempts else words("no rule makes that call here")
        message = words("the hand calls {} {}, and not {}: {}", made, source, words.call(wanted), why)
        yield Finding("example", message, file, line, True, True, auction, hand)


def _source(words: Phrases, rule: RuleRef | LeadRule | None, file: str) -> str:
    return words("by {}", words.cite_in_full(rule, file)) if rule else words("as no rule covers it")


def _objection(words: Phrases, attempt: Attempt, file: str) -> str:
    place = (words.cite if attempt.rule.file == file else words.cite_in_full)(attempt.rule, file)
    if attempt.kind is Verdict.PRECEDED and attempt.rival:
        rival = words.call(attempt.rival)
        return words("the rule at {} fits too, but the rule for {} comes first", place, rival)
    failed = attempt.kind is Verdict.FAILED
    reason = attempt.text(words.lang)
    return words("the rule at {} {}" if failed else "the rule at {} is passed over, as {}", place, reason)
