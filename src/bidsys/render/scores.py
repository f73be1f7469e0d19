"""A contract's score and its parts, as text and as JSON."""

from collections.abc import Mapping

from bidsys.games import Contract
from bidsys.games.bridgeote import bid_value, is_capot
from bidsys.render.text import TextPage
from bidsys.render.words import Words
from bidsys.scoring.bridgeote import DealScore
from bidsys.scoring.duplicate import BOOK, breakdown
from bidsys.translations import N_

_BRIDGE_PARTS = {
    "contract": N_("Tricks bid and made"),
    "overtricks": N_("Overtricks"),
    "partscore": N_("Partscore bonus"),
    "game": N_("Game bonus"),
    "slam": N_("Slam bonus"),
    "insult": N_("Bonus for the double"),
    "undertricks": N_("Undertricks"),
}
BRIDGEOTE_LABELS = {
    **{"takers": N_("Takers"), "defenders": N_("Defenders")},
    **{"contract": N_("Contract"), "cards": N_("Cards"), "belotes": N_("Belotes"), "capot": N_("Capot")},
    **{"deck": N_("Deck"), "doubled": N_("Doubled"), "redoubled": N_("Redoubled")},
}
"""The label of each key of a Bridgeote score's `breakdown`."""
_LABEL_WIDTH, _NUMBER_WIDTH = 24, 6


def _parts(contract: Contract, tricks: int, vulnerable: bool) -> dict[str, int]:
    return {name: value for name, value in breakdown(contract, tricks, vulnerable)._asdict().items() if value}


def bridge_json(contract: Contract, tricks: int, vulnerable: bool) -> dict[str, object]:
    """A duplicate score, with the parts that are worth anything."""
    parts = _parts(contract, tricks, vulnerable)
    played = {"contract": contract, "tricks": tricks, "vulnerable": vulnerable}
    return {**played, "score": sum(parts.values()), "breakdown": parts}


def bridgeote_json(deal: DealScore) -> dict[str, object]:
    """A Bridgeote score, with its parts."""
    keys = "contract points capot belotes defenders_belotes made takers defenders breakdown"
    return {key: getattr(deal, key) for key in keys.split()}


def show_bridge(page: TextPage, words: Words, contract: Contract, tricks: int, vulnerable: bool) -> None:
    """Add a bridge result, and declarer's score part by part."""
    down = BOOK + contract.level - tricks
    played = (
        words.contract(contract),
        words("vulnerable" if vulnerable else "not vulnerable"),
        words.plural("{} trick", "{} tricks", tricks),
    )
    page.line(words("{}: {}", ", ".join(played), words("down {}", down) if down > 0 else words("made")))
    parts = _parts(contract, tricks, vulnerable)
    _show_side(page, words("Declarer"), {words(_BRIDGE_PARTS[name]): value for name, value in parts.items()})


def show_bridgeote(page: TextPage, words: Words, deal: DealScore) -> None:
    """Add a Bridgeote result, and each side's score part by part."""
    verdict = f"{words.contract(deal.contract)} {words('made' if deal.made else 'defeated')}"
    page.line(words("{}: {}", verdict, why_made(deal, words)))
    for side, parts in deal.breakdown.items():
        labelled = {words(BRIDGEOTE_LABELS[name]): value for name, value in parts.items()}
        _show_side(page, words(BRIDGEOTE_LABELS[side]), labelled)


def _show_side(page: TextPage, side: str, parts: Mapping[str, int]) -> None:
    page.line(f"{side:<{_LABEL_WIDTH}}{sum(parts.values()):>{_NUMBER_WIDTH}}", "bold")
    page.lines(f"{'  ' + name:<{_LABEL_WIDTH}}{value:>{_NUMBER_WIDTH}}" for name, value in parts.items())


def points_taken(deal: DealScore, words: Words) -> str:
    """The card points and belotes of the takers of a Bridgeote deal."""
    cards = words("{} in cards", deal.points)
    return words.listed([cards, words("{} in belotes", deal.belotes)]) if deal.belotes else cards


def why_made(deal: DealScore, words: Words) -> str:
    """What the takers of a Bridgeote deal had, and what they needed."""
    if is_capot(deal.contract.bid):
        return words("every trick" if deal.capot else "the defenders won a trick")
    return words("{}, for {} needed", points_taken(deal, words), bid_value(deal.contract.bid))
