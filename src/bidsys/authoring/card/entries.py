"""Turns calls into the entries of a card. Calls that mean the same, each for its own suit, share one."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from operator import or_

from bidsys.authoring.card.calls import OurCall, is_shipped
from bidsys.authoring.card.model import Entry
from bidsys.authoring.card.plan import plan
from bidsys.authoring.card.wording import CardWords
from bidsys.games import BRIDGE

_MINOR_DETAIL = 2  # what is added for a call that any player would understand
_CLOSE = 1  # calls whose lowest strengths differ by no more can share a range
_FIGURE = re.compile(r"\b\d+(?:-\d+|\+|\b)")
_ORDER = {text: place for place, text in enumerate(BRIDGE.calls)}


def sense(call: OurCall) -> tuple[object, ...]:
    """What two calls share if they mean the same, each for its own suit."""
    return _with_signs(call.says, call.roles), call.meaning.alert, call.forcing


def grouped(calls: Sequence[OurCall]) -> list[list[OurCall]]:
    """The calls that mean the same, in the order of the bidding box."""
    one_auction = len({call.position for call in calls}) == 1

    def go_together(one: OurCall, other: OurCall) -> bool:
        if one_auction:
            return not one.tells_strength or abs(one.strength.least - other.strength.least) <= _CLOSE
        return one.kind == other.kind and (one.kind != "suit" or one.call.level == other.call.level)

    groups: list[list[OurCall]] = []
    for call in sorted(calls, key=lambda call: _ORDER[call.call.text]):
        fitting = (
            group for group in groups if sense(group[0]) == sense(call) and go_together(group[0], call)
        )
        if group := next(fitting, None):
            group.append(call)
        else:
            groups.append([call])
    return groups


def entries(
    calls: Sequence[OurCall], among: Sequence[OurCall], words: CardWords, detail: int
) -> tuple[Entry, ...]:
    """The entries for some calls, named so as to tell them from the others `among` which they stand."""
    found: dict[tuple[str, bool, int], list[OurCall]] = {}
    for group in grouped(calls):
        key = described(group, words), group[0].meaning.alert, _detail(group[0], words, detail)
        found.setdefault(key, []).extend(group)
    named = ((", ".join(_names(group, among, words)), *key) for key, group in found.items())
    return tuple(
        Entry(name, text.removeprefix(f"{name}, "), alert, rank) for name, text, alert, rank in named
    )


def described(group: Sequence[OurCall], words: CardWords) -> str:
    """The words of some like calls, with what they show beyond those words, and how far they force."""
    first = group[0]
    differing = {sign for call in group for sign, suit in call.roles.items() if first.roles.get(sign) != suit}

    def general(text: str, call: OurCall) -> str:
        return _with_signs(text, {sign: suit for sign, suit in call.roles.items() if sign in differing})

    text = first.says if all(call.says == first.says for call in group) else general(first.says, first)
    artificial, facts = first.meaning.artificial, []
    if not words.is_routine(text):
        if first.tells_strength:
            strength = reduce(or_, (call.strength for call in group))
            if not words.gives_strength(text) and not set(strength.figures) <= set(_FIGURE.findall(text)):
                facts.append(strength.text(words))
        if first.is_first and (artificial or first.call.strain != "NT") and not words.gives_length(text):
            lengths = [[general(f"{n}+{suit}", call) for n, suit in call.long_suits] for call in group]
            facts += [fact for fact in lengths[0] if all(fact in each for each in lengths)]
    if first.forcing != "round" or not artificial or first.position.auction.bid_turn < 0:
        facts.append(words.forcing(first.forcing))
    facts.append(words("announced") if first.meaning.announcement else "")
    added = ", ".join(filter(None, facts))
    return words.with_roles(f"{text} [{added}]" if added else text)


def _with_signs(text: str, roles: dict[str, str]) -> str:
    for sign, symbol in roles.items():
        text = text.replace(symbol, sign)
    return text


def _names(group: Sequence[OurCall], among: Sequence[OurCall], words: CardWords) -> Iterator[str]:
    """The calls themselves if they mean this in each auction, or their kinds, or else whole auctions."""
    auctions = len({call.position for call in among})
    made = sorted({call.call for call in group}, key=lambda call: _ORDER[call.text])
    if len(made) * auctions == len(group):
        yield "/".join(map(words.symbol, made))
        return
    left = list(group)
    for name_of in _namings(words) if len(group) > 1 else ():
        for name in dict.fromkeys(map(name_of, left)):
            named = [call for call in among if name and name_of(call) == name and call.is_made]
            if len(named) > 1 and all(call in left for call in named):
                left = [call for call in left if call not in named]
                yield name
    for call in left:
        yield words.sequence((*call.position.auction.calls, call.call), ours_last=True)


def _namings(words: CardWords) -> Iterator[Callable[[OurCall], str]]:
    """The ways to name a call without its auction, from the widest."""

    def kind(call: OurCall) -> str:
        return words.of_plan(plan().kinds.get(call.kind, "")) or words.symbol(call.call)

    def by_suit(call: OurCall) -> str:
        major = call.call.strain in ("S", "H")
        return words("{} (major)" if major else "{} (minor)", kind(call)) * (call.kind in plan().kinds)

    yield kind
    yield lambda call: words("{} (level {})", kind(call), call.call.level) * (call.kind in plan().kinds)
    yield by_suit
    yield lambda call: words.symbol(call.call)
    yield lambda call: f"{kind(call)} {words.symbol(call.call)}" * (call.kind in plan().kinds)


def _detail(call: OurCall, words: CardWords, detail: int) -> int:
    if call.is_alerted:
        return detail if is_shipped(call.rule) else 0
    return detail + _MINOR_DETAIL * (words.is_routine(call.says) or not call.is_agreed)
