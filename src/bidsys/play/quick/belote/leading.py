"""The maxims of the player who leads, in order. Each gives a card, or 0 if it has nothing to say."""

from bidsys.forecast.pack import LANE_OF
from bidsys.play.quick.belote.knowledge import LIKELY, Knowledge, above, each, top

_LOST_TRICK, _LONG_CARD, _FORCED_RUFF = 20, 3, 25  # what each counts for in a lead, in points


def give_a_ruff_before_trumps(known: Knowledge) -> int:
    """A taker lets a partner who is short of trumps ruff a loser, before they are drawn."""
    short = known.longest(known.partners, known.trumps) < (known.hand & known.trumps).bit_count()
    return give_a_ruff(known) if known.taker and short and known.they_have_trumps else 0


def draw_trumps(known: Knowledge) -> int:
    """A taker leads the master trump, or a low one to partner's, until the opponents have none."""
    mine = known.hand & known.trumps
    if not (known.taker and mine and known.they_have_trumps):
        return 0
    if not known.unseen & above(top(mine)):
        return top(mine)
    if known.wins(mine & -mine) > LIKELY:
        return mine & -mine
    return top(mine) if known.is_master(top(mine)) else 0


def force_out_the_master_trump(known: Knowledge) -> int:
    """With the longer trumps, a taker gives up a cheap one. A last master trump is left where it is."""
    mine = known.hand & known.trumps
    if not (known.taker and mine) or known.capot or known.count(known.opponents, known.trumps) < 1.5:
        return 0
    ours = max(mine.bit_count(), known.longest(known.partners, known.trumps))
    return mine & -mine if ours > known.longest(known.opponents, known.trumps) else 0


def open_the_long_suit(known: Knowledge) -> int:
    """Without trumps, play the side's long suit while there are still masters to come back with."""
    if known.trumps or known.capot or len(_masters(known)) < 2:
        return 0
    long = [suit for suit in known.suits if suit.bit_count() > 2]
    suit = max(long, key=lambda suit: _surplus(known, suit), default=0)
    if not suit or _surplus(known, suit) < 0.5:
        return 0
    return top(suit) if top(suit) in _masters(known) else _to_force_out(known, suit) or suit & -suit


def cash_a_master(known: Knowledge) -> int:
    """Cash a master that should not be ruffed. Short suits go first, so that none is blocked."""
    return max(
        _masters(known),
        key=lambda card: (round(known.wins(card), 1), -(known.hand & LANE_OF[card]).bit_count()),
        default=0,
    )


def give_a_ruff(known: Knowledge) -> int:
    """Lead a loser in a suit that partner has shown he can ruff."""
    losers = [suit & -suit for suit in known.suits if not known.is_master(suit & -suit)]
    ruffed = [card for card in losers if known.ruffs(known.partners, LANE_OF[card]) > LIKELY]
    return max((card for card in ruffed if known.wins(card) > LIKELY), key=known.wins, default=0)


def lead_to_partners_master(known: Knowledge) -> int:
    """Lead low in the suit that partner is surest to win."""
    card = max((suit & -suit for suit in known.suits), key=known.wins, default=0)
    return card if card and known.wins(card) > LIKELY else 0


def try_the_best_chance(known: Knowledge) -> int:
    """No trick may be given up in a capot, and one is enough to defeat it."""
    return max(known.legal, key=known.wins) if known.capot else 0


def set_up_a_suit(known: Knowledge) -> int:
    """With the second and third best cards of a suit, lead the lower to force out the master."""
    suits = [suit for suit in known.suits if known.ruffs(known.opponents, LANE_OF[top(suit)]) < 1 - LIKELY]
    return _to_force_out(
        known, max(suits, key=lambda suit: (_to_force_out(known, suit) > 0, suit.bit_count()), default=0)
    )


def lead_what_costs_least(known: Knowledge) -> int:
    """Lead low: not a trump, a ten or a ten's guard.

    Without trumps, prefer the side's long suit. With them, a defender prefers to make the takers ruff.
    """
    if not known.suits:
        return top(known.hand) if known.is_master(top(known.hand)) else known.hand & -known.hand

    def cost(suit: int) -> float:
        card = suit & -suit
        loss = known.use(card) + (1 - known.wins(card)) * (known.points[card] + _LOST_TRICK)
        if not known.trumps:
            return loss - _LONG_CARD * _surplus(known, suit)
        return loss if known.taker else loss - _FORCED_RUFF * known.ruffs(known.opponents, LANE_OF[card])

    suit = min(known.suits, key=cost)
    return suit & -suit


def _masters(known: Knowledge) -> list[int]:
    """The best cards of their suits, outside trumps, that should not be ruffed."""
    tops = [top(suit) for suit in known.suits]
    return [card for card in tops if not known.unseen & above(card) and known.wins(card) > LIKELY]


def _surplus(known: Knowledge, holding: int) -> float:
    """How many more cards the side should have in a holding's suit than the opponents."""
    suit = LANE_OF[top(holding)]
    return holding.bit_count() + known.count(known.partners, suit) - known.count(known.opponents, suit)


def _to_force_out(known: Knowledge, holding: int) -> int:
    """The lowest of two or more cards that only one unseen card beats, or 0."""
    seconds = [card for card in each(holding) if (known.unseen & above(card)).bit_count() == 1]
    return seconds[0] if len(seconds) > 1 else 0


MAXIMS = (
    give_a_ruff_before_trumps,
    draw_trumps,
    force_out_the_master_trump,
    open_the_long_suit,
    cash_a_master,
    give_a_ruff,
    lead_to_partners_master,
    try_the_best_chance,
    set_up_a_suit,
    lead_what_costs_least,
)
