"""The maxims of a player who follows, ruffs or discards, in order. Each gives a card, or 0."""

from bidsys.forecast.pack import LANE_OF
from bidsys.play.quick.belote.knowledge import CAPOT_TRICK, LIKELY, SURE, Knowledge, each

_AS_SAFE = 0.1  # two cards whose chances differ by less are as safe as each other


def win_the_trick(known: Knowledge) -> int:
    """Take a trick that the side would not win otherwise, with the card that is least use later."""
    winners = [card for card in known.legal if known.beats(card)]
    if not winners:
        return 0
    safest = known.wins(winners[-1])
    margin = 0.02 if known.capot else _AS_SAFE
    others = [card for card in known.legal if card not in winners]
    if (others and known.wins(others[0]) > safest - margin) or (safest < LIKELY and not known.capot):
        return 0
    safe = [card for card in winners if known.wins(card) > safest - margin]
    return _dearest(known, safe) if safest > SURE and not known.capot else safe[0]


def overtake_to_run_a_suit(known: Knowledge) -> int:
    """In a capot, overtake partner with a master that has more behind it: it may be the only entry."""
    masters = [
        card for card in known.legal if card & known.led and known.beats(card) and known.is_master(card)
    ]
    return masters[0] if known.capot and known.taker and len(masters) > 1 else 0


def keep_winners_and_entries(known: Knowledge) -> int:
    """In a capot, a taker throws the loser that partner is least able to cover, and keeps a way to him."""
    if not (known.capot and known.taker) or known.hand & known.led:
        return 0

    def need(suit: int) -> float:
        card = suit & -suit
        covers, chance = 0.0, 1.0
        for higher in reversed(each((known.unseen | suit) & LANE_OF[card])):
            chance *= 1 - known.count(known.opponents, higher)
            covers += chance
        return known.use(card) / CAPOT_TRICK + min(covers / suit.bit_count(), 1)

    suit = min((suit for suit in known.suits if suit & -suit in known.legal), key=need, default=0)
    return suit & -suit


def load_partners_trick(known: Knowledge) -> int:
    """Put points on a trick that the side should win, but not a master that will make a trick of its own."""
    cheap = _cheapest(known)
    if known.capot or known.wins(cheap) < LIKELY:
        return 0
    spare = [card for card in known.legal if not card & known.trumps] or known.legal
    return _dearest(known, spare, 2 * known.wins(cheap) - 1)


def play_what_is_least_use(known: Knowledge) -> int:
    """Give the opponents few points, and keep the masters and the guards. If it must go higher, cheaply."""
    return _cheapest(known)


def _cheapest(known: Knowledge) -> int:
    return min(known.legal, key=lambda card: known.use(card) + known.points[card])


def _dearest(known: Knowledge, cards: list[int], chance: float = 1) -> int:
    """The card that brings most now, for what it would bring later."""
    return max(cards, key=lambda card: chance * known.points[card] - known.use(card))


MAXIMS = (
    win_the_trick,
    overtake_to_run_a_suit,
    keep_winners_and_entries,
    load_partners_trick,
    play_what_is_least_use,
)
