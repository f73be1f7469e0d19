"""The quick card player. It does no search, and needs no extra.

`declaring`, `defending`, `following` and `discarding` list the plausible cards, each with the reasons for and
against it. `maxims` decides the clear cases. Otherwise the reasons are added up with the weights in
`weights.yaml`, and the card with the highest total is played.
"""

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Card
from bidsys.play.leads import opening_lead
from bidsys.play.quick import maxims
from bidsys.play.quick.belote import greedy_card
from bidsys.play.quick.declaring import DeclarersLead
from bidsys.play.quick.defending import DefendersLead
from bidsys.play.quick.discarding import Discarding
from bidsys.play.quick.following import Following
from bidsys.play.quick.odds import Table
from bidsys.play.quick.options import CardOption
from bidsys.play.quick.plan import Plan
from bidsys.play.quick.sight import DECLARER, LETTERS, TEN, Sight
from bidsys.play.signals import signal_card, system_of
from bidsys.play.view import View

_MAX_SIGNAL_COST = 0.02  # the tricks that a signal may cost


class QuickPlayer:
    """Plays by rules. Its choice depends on the view alone."""

    def __call__(self, view: View, /) -> Card:
        legal = view.legal_cards()
        if not legal:
            raise BidsysError(f"{view.seat} has no card to choose now")
        if len(legal) == 1:
            return legal[0]
        if view.game is not BRIDGE:
            return greedy_card(view)
        if not view.tricks and not view.trick:
            hand = ".".join("".join(card.rank for card in legal if card.suit == suit) for suit in SUITS)
            theirs = system_of(view, view.declarer)
            return opening_lead(system_of(view, view.seat), hand, view.auction, opponents=theirs).card
        table = Table(Sight(view))
        best = max(options(table), key=CardOption.worth)
        if table.sight.declaring:
            return Card(best.suit, LETTERS[best.rank])
        return signal_card(view, [Card(best.suit, LETTERS[rank]) for rank in _equals(table, best)])


def options(table: Table) -> list[CardOption]:
    """The plausible cards that the maxims allow, each with its reasons."""
    sight = table.sight
    plan = Plan(table) if sight.declaring else None
    if not sight.trick:
        found = list(DeclarersLead(plan) if plan else DefendersLead(table))
    else:
        found = list((Following if sight.mine[sight.trick[0].suit] else Discarding)(table, plan))
    return maxims.for_declarer(plan, found) if plan else maxims.for_a_defender(sight, found)


def _equals(table: Table, option: CardOption) -> list[int]:
    """A defender's cards that would do as well as the chosen one."""
    sight, odds, suit = table.sight, table[option.suit], option.suit
    equals = next(group for group in sight.sequences(suit) if option.rank in group)
    plain_lead = not sight.trick and not table.ruffs(sight.partner, suit)
    if plain_lead or option.rank != odds.mine[-1] or suit == sight.trump:
        return [option.rank] if not sight.trick and option.rank < TEN else equals
    if sight.trick and sight.gone[sight.me][suit]:
        return equals

    def declarers(rank: int) -> float:
        discards = bool(sight.trick) and sight.trick[0].suit != suit
        return odds.tricks(DECLARER, rank) if discards else odds.play(DECLARER, rank).tricks

    spots = [rank for rank in odds.mine if equals[0] < rank < TEN and not sight.is_master(suit, rank)]
    limit = declarers(option.rank) + _MAX_SIGNAL_COST if spots else 0
    return equals + [rank for rank in spots if declarers(rank) <= limit]
