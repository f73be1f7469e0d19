"""The maxims of a player who follows, ruffs or discards, in order. Each gives a card, or 0."""

from bidsys.forecast.pack import LANE_OF
from bidsys.play.quick.belote.sight import CAPOT_TRICK, LIKELY, SURE, Sight, each

_AS_SAFE = 0.1  # two cards whose chances differ by less are as safe as each other


def win_the_trick(sight: Sight) -> int:
    """Take a trick that the side would not win otherwise, with the card that is least use later."""
    winners = [card for card in sight.legal if sight.beats(card)]
    if not winners:
        return 0
    safest = sight.wins(winners[-1])
    margin = 0.02 if sight.capot else _AS_SAFE
    others = [card for card in sight.legal if card not in winners]
    if (others and sight.wins(others[0]) > safest - margin) or (safest < LIKELY and not sight.capot):
        return 0
    safe = [card for card in winners if sight.wins(card) > safest - margin]
    return _dearest(sight, safe) if safest > SURE and not sight.capot else safe[0]


def overtake_to_run_a_suit(sight: Sight) -> int:
    """In a capot, overtake partner with a master that has more behind it: it may be the only entry."""
    masters = [
        card for card in sight.legal if card & sight.led and sight.beats(card) and sight.is_master(card)
    ]
    return masters[0] if sight.capot and sight.taker and len(masters) > 1 else 0


def keep_winners_and_entries(sight: Sight) -> int:
    """In a capot, a taker throws the loser that partner is least able to cover, and keeps a way to him."""
    if not (sight.capot and sight.taker) or sight.hand & sight.led:
        return 0

    def need(suit: int) -> float:
        card = suit & -suit
        covers, chance = 0.0, 1.0
        for higher in reversed(each((sight.unseen | suit) & LANE_OF[card])):
            chance *= 1 - sight.count(sight.opponents, higher)
            covers += chance
        return sight.use(card) / CAPOT_TRICK + min(covers / suit.bit_count(), 1)

    suit = min((suit for suit in sight.suits if suit & -suit in sight.legal), key=need, default=0)
    return suit & -suit


def load_partners_trick(sight: Sight) -> int:
    """Put points on a trick that the side should win, but not a master that will make a trick of its own."""
    cheap = _cheapest(sight)
    if sight.capot or sight.wins(cheap) < LIKELY:
        return 0
    spare = [card for card in sight.legal if not card & sight.trumps] or sight.legal
    return _dearest(sight, spare, 2 * sight.wins(cheap) - 1)


def play_what_is_least_use(sight: Sight) -> int:
    """Give the opponents few points, and keep the masters and the guards. If it must go higher, cheaply."""
    return _cheapest(sight)


def _cheapest(sight: Sight) -> int:
    return min(sight.legal, key=lambda card: sight.use(card) + sight.points[card])


def _dearest(sight: Sight, cards: list[int], chance: float = 1) -> int:
    """The card that brings most now, for what it would bring later."""
    return max(cards, key=lambda card: chance * sight.points[card] - sight.use(card))


MAXIMS = (
    win_the_trick,
    overtake_to_run_a_suit,
    keep_winners_and_entries,
    load_partners_trick,
    play_what_is_least_use,
)
