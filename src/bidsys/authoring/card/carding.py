"""Leads, signals and discards as a card tells them, found by trying the sheet's rules on typical holdings."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import combinations, groupby
from typing import Any

from bidsys.authoring.card.calls import is_shipped
from bidsys.authoring.card.wording import CardWords
from bidsys.rules import Agreement
from bidsys.system import System
from bidsys.translations import N_

_HIGH = {"A": N_("Ace"), "K": N_("King"), "Q": N_("Queen"), "J": N_("Jack"), "T": "10", "9": "9"}
_TOPS = (
    *("A", "AK", "AKQ", "AKJ", "AKT", "AQJ", "AJT", "AT9", "K", "KQ", "KQJ", "KQT", "KQ9", "KJT", "KT9"),
    *("Q", "QJ", "QJT", "QJ9", "QT9", "J", "JT", "JT9", "JT8", "T", "T9", "T98", "9", "98"),
)
_SMALL = "765432"
_PLACES = (N_("top"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"))
_OCCASIONS = {
    "partners_lead": N_("Partner's lead"),
    "declarers_lead": N_("Declarer's lead"),
    "discard": N_("Discarding"),
    "giving_a_ruff": N_("Giving a ruff"),
}


@dataclass(frozen=True, slots=True)
class CardingRow:
    """An agreement of the defence, against a suit and against notrump. A text is empty if there is none."""

    label: str
    suit: str
    notrump: str


@dataclass(frozen=True, slots=True)
class CardingSummary:
    """A system's leads and signals, in its language.

    Attributes:
        style: Which small card is led from a suit without a sequence.
        leads: For each card from the ace to the nine, the holdings from which it is led. Then come any
            remarks, in a user's own words.
        signals: For each occasion, what a card shows, in order of priority.
        key: How to read the holdings.
    """

    style: CardingRow
    leads: tuple[CardingRow, ...]
    signals: tuple[CardingRow, ...]
    key: str

    def to_dict(self) -> dict[str, Any]:
        """The summary as plain data."""
        return asdict(self)


def carding_summary(system: System) -> CardingSummary | None:
    """The leads and signals of a system, or None if its game has none.

    >>> import bidsys
    >>> carding_summary(bidsys.load("sayc")).leads[0].suit
    'Ax(+), AKx(+)'
    """
    if not system.game.has_carding:
        return None
    words = CardWords(system)

    def row(label: str, text: Callable[..., str], *about: str) -> CardingRow:
        return CardingRow(words(label), *(text(system, words, strain, *about) for strain in ("S", "NT")))

    leads = [row(label, _led_from, rank) for rank, label in _HIGH.items()]
    remarks = row(N_("Remarks"), _remarks)
    return CardingSummary(
        style=row(N_("Small cards"), _style),
        leads=(*leads, remarks) if remarks.suit or remarks.notrump else tuple(leads),
        signals=tuple(row(label, _signals, occasion) for occasion, label in _OCCASIONS.items()),
        key=words("H: an honour; x: a small card; (+): or longer"),
    )


def _holdings(top: str) -> list[str]:
    """The holdings of two to six cards that have only small cards below some high ones."""
    return [top + _SMALL[len(top) - length :] * (length > len(top)) for length in range(max(2, len(top)), 7)]


def _written(top: str, lengths: list[int]) -> Iterator[str]:
    """Holdings of rising lengths, as in `Kx` and `KQx(+)`."""
    for _, run in groupby(lengths, lambda length: length - lengths.index(length)):
        texts = [top.ljust(length, "x") for length in run]
        yield from [f"{texts[0]}(+)"] if len(texts[-1]) == len(_SMALL) else texts


def _led_from(system: System, words: CardWords, strain: str, rank: str) -> str:
    def lengths(top: str) -> list[int]:
        lead = system.program.carding.lead
        return [len(holding) for holding in _holdings(top) if lead(holding, strain)[0] == rank]

    def is_implied(top: str) -> bool:
        """Whether a holding with a small card in place of the last high one is led in the same way."""
        plain = top[:2].rstrip("8")
        return top != plain and set(lengths(top)) <= set(lengths(plain))

    tops = (top for top in _TOPS if rank in top and not is_implied(top))
    return ", ".join(words.holding(text) for top in tops for text in _written(top, lengths(top)))


def _style(system: System, words: CardWords, strain: str) -> str:
    def places(top: str) -> dict[int, str]:
        found = {}
        for holding in _holdings(top)[bool(top) :]:
            place = holding.index(system.program.carding.lead(holding, strain)[0])
            found[len(holding)] = _PLACES[place] if place < len(_PLACES) else N_("lowest")
        if found[3] == _PLACES[2] != found[4]:
            found[3] = N_("lowest")
        return found

    honours = {top: places(top) for top in "KQJ"}
    alike = honours["K"] == honours["Q"] == honours["J"]
    holdings: dict[str, list[str]] = {}
    for top, found in {**({"H": honours["K"]} if alike else honours), "": places("")}.items():
        for place in dict.fromkeys(reversed(found.values())):
            lengths = [length for length in found if found[length] == place]
            holdings.setdefault(place, []).extend(map(words.holding, _written(top, lengths)))
    return "; ".join(words("{} from {}", words(place), ", ".join(each)) for place, each in holdings.items())


def _remarks(system: System, words: CardWords, strain: str) -> str:
    """A user's own words about leads, which may say what no list of holdings can."""
    carding = system.program.carding
    used = {carding.lead(holding, strain)[1] for top in ("", *_TOPS) for holding in _holdings(top)}
    rules = [rule for rule in carding.suits if rule.applies(strain)]
    rules += [rule for rule in carding.cards if rule in used]
    return words.joined(dict.fromkeys(words.of_sheet(rule.says) for rule in rules if not is_shipped(rule)))


def _signals(system: System, words: CardWords, strain: str, occasion: str) -> str:
    """The words of the rules that the ones ahead of them leave in use.

    A sheet that shows suit preference both ways has replaced the method of its base.
    """
    if occasion == "giving_a_ruff" and strain == "NT":
        return ""
    rules = [rule for rule in system.program.carding.signals if occasion in rule.at]
    used: dict[Agreement, list[str]] = {}
    tops = ("".join(top) for size in range(4) for top in combinations(_HIGH, size))
    for holding in (holding for top in tops for holding in _holdings(top)):
        fitting = [rule for rule in rules if rule.fits(holding, strain)]
        higher, lower, neither = (
            next((rule for rule in fitting if rule.entry in (None, entry)), None)
            for entry in ("higher", "lower", None)
        )
        sheets = {rule.ref.sheet for rule in (higher, lower) if rule}
        for rule in higher, lower, neither:
            if rule and rule.ref.sheet in sheets:
                used.setdefault(rule, []).append(holding)
    texts = (words.of_sheet(rule.says) or _signal(rule, used[rule], words) for rule in rules if rule in used)
    return words.joined(dict.fromkeys(texts)) or words("No signal")


def _signal(rule: Agreement, holdings: Iterable[str], words: CardWords) -> str:
    """The words for a rule that has none of its own."""
    card = words("High" if rule.card == "high" else "Low")
    if rule.entry:
        suit = words("the higher suit" if rule.entry == "higher" else "the lower suit")
        return words("{} asks for {}", card, suit)
    if rule.holdings:
        tops = dict.fromkeys(holding[0] if holding[0] in _HIGH else "x" for holding in holdings)
        return words("{} from a suit headed by {}", card, words.either(list(map(words.holding, tops))))
    if not rule.lengths:
        return words("{} in other cases", card)
    lengths = sorted(rule.lengths - {0})
    if len(lengths) > 2 and len({length % 2 for length in lengths}) == 1:
        return words("{} with an odd number" if lengths[0] % 2 else "{} with an even number", card)
    figure = f"{lengths[0]}+" if lengths[-1] > len(_SMALL) else words.either(list(map(str, lengths)))
    return words("{} with {} cards", card, figure)
