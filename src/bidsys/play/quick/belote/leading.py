"""The maxims of the player who leads, in order. Each gives a card, or 0 if it has nothing to say."""

from bidsys.forecast.pack import LANE_OF
from bidsys.play.quick.belote.sight import LIKELY, Sight, above, each, top

_LOST_TRICK, _LONG_CARD, _FORCED_RUFF = 20, 3, 25  # what each counts for in a lead, in points


def give_a_ruff_before_trumps(sight: Sight) -> int:
    """A taker lets a partner who is short of trumps ruff a loser, before they are drawn."""
    short = sight.longest(sight.partners, sight.trumps) < (sight.hand & sight.trumps).bit_count()
    return give_a_ruff(sight) if sight.taker and short and sight.they_have_trumps else 0


def draw_trumps(sight: Sight) -> int:
    """A taker leads the master trump, or a low one to partner's, until the opponents have none."""
    mine = sight.hand & sight.trumps
    if not (sight.taker and mine and sight.they_have_trumps):
        return 0
    if not sight.unseen & above(top(mine)):
        return top(mine)
    if sight.wins(mine & -mine) > LIKELY:
        return mine & -mine
    return top(mine) if sight.is_master(top(mine)) else 0


def force_out_the_master_trump(sight: Sight) -> int:
    """With the longer trumps, a taker gives up a cheap one. A last master trump is left where it is."""
    mine = sight.hand & sight.trumps
    if not (sight.taker and mine) or sight.capot or sight.count(sight.opponents, sight.trumps) < 1.5:
        return 0
    ours = max(mine.bit_count(), sight.longest(sight.partners, sight.trumps))
    return mine & -mine if ours > sight.longest(sight.opponents, sight.trumps) else 0


def open_the_long_suit(sight: Sight) -> int:
    """Without trumps, play the side's long suit while there are still masters to come back with."""
    if sight.trumps or sight.capot or len(_masters(sight)) < 2:
        return 0
    long = [suit for suit in sight.suits if suit.bit_count() > 2]
    suit = max(long, key=lambda suit: _surplus(sight, suit), default=0)
    if not suit or _surplus(sight, suit) < 0.5:
        return 0
    return top(suit) if top(suit) in _masters(sight) else _to_force_out(sight, suit) or suit & -suit


def cash_a_master(sight: Sight) -> int:
    """Cash a master that should not be ruffed. Short suits go first, so that none is blocked."""
    return max(
        _masters(sight),
        key=lambda card: (round(sight.wins(card), 1), -(sight.hand & LANE_OF[card]).bit_count()),
        default=0,
    )


def give_a_ruff(sight: Sight) -> int:
    """Lead a loser in a suit that partner has shown he can ruff."""
    losers = [suit & -suit for suit in sight.suits if not sight.is_master(suit & -suit)]
    ruffed = [card for card in losers if sight.ruffs(sight.partners, LANE_OF[card]) > LIKELY]
    return max((card for card in ruffed if sight.wins(card) > LIKELY), key=sight.wins, default=0)


def lead_to_partners_master(sight: Sight) -> int:
    """Lead low in the suit that partner is surest to win."""
    card = max((suit & -suit for suit in sight.suits), key=sight.wins, default=0)
    return card if card and sight.wins(card) > LIKELY else 0


def try_the_best_chance(sight: Sight) -> int:
    """No trick may be given up in a capot, and one is enough to defeat it."""
    return max(sight.legal, key=sight.wins) if sight.capot else 0


def set_up_a_suit(sight: Sight) -> int:
    """With the second and third best cards of a suit, lead the lower to force out the master."""
    suits = [suit for suit in sight.suits if sight.ruffs(sight.opponents, LANE_OF[top(suit)]) < 1 - LIKELY]
    return _to_force_out(
        sight, max(suits, key=lambda suit: (_to_force_out(sight, suit) > 0, suit.bit_count()), default=0)
    )


def lead_what_costs_least(sight: Sight) -> int:
    """Lead low: not a trump, a ten or a ten's guard.

    Without trumps, prefer the side's long suit. With them, a defender prefers to make the takers ruff.
    """
    if not sight.suits:
        return top(sight.hand) if sight.is_master(top(sight.hand)) else sight.hand & -sight.hand

    def cost(suit: int) -> float:
        card = suit & -suit
        loss = sight.use(card) + (1 - sight.wins(card)) * (sight.points[card] + _LOST_TRICK)
        if not sight.trumps:
            return loss - _LONG_CARD * _surplus(sight, suit)
        return loss if sight.taker else loss - _FORCED_RUFF * sight.ruffs(sight.opponents, LANE_OF[card])

    suit = min(sight.suits, key=cost)
    return suit & -suit


def _masters(sight: Sight) -> list[int]:
    """The best cards of their suits, outside trumps, that should not be ruffed."""
    tops = [top(suit) for suit in sight.suits]
    return [card for card in tops if not sight.unseen & above(card) and sight.wins(card) > LIKELY]


def _surplus(sight: Sight, holding: int) -> float:
    """How many more cards the side should have in a holding's suit than the opponents."""
    suit = LANE_OF[top(holding)]
    return holding.bit_count() + sight.count(sight.partners, suit) - sight.count(sight.opponents, suit)


def _to_force_out(sight: Sight, holding: int) -> int:
    """The lowest of two or more cards that only one unseen card beats, or 0."""
    seconds = [card for card in each(holding) if (sight.unseen & above(card)).bit_count() == 1]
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
