"""The quick card player. It does no search, and needs no extra.

`declaring`, `defending`, `following` and `discarding` list the plausible cards, each with the reasons for and
against it. `maxims` decides the clear cases. Otherwise the reasons are added up with the weights in
`weights.yaml`, and the card with the highest total is played. All that is bridge: `belote` plays Bridgeote.
"""

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Card
from bidsys.play.leads import Lead, opening_lead
from bidsys.play.quick import maxims
from bidsys.play.quick.belote import maxim_for
from bidsys.play.quick.declaring import DeclarersLead
from bidsys.play.quick.defending import DefendersLead
from bidsys.play.quick.discarding import Discarding
from bidsys.play.quick.following import Following
from bidsys.play.quick.knowledge import DECLARER, LETTERS, TEN, Knowledge
from bidsys.play.quick.odds import DealOdds
from bidsys.play.quick.options import CardOption
from bidsys.play.quick.plan import Plan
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
            return maxim_for(view).card
        if not view.tricks and not view.trick:
            return sheets_lead(view).card
        suits = DealOdds(Knowledge(view))
        best = max(options(suits), key=CardOption.worth)
        if suits.known.declaring:
            return Card(best.suit, LETTERS[best.rank])
        return signal_card(view, [Card(best.suit, LETTERS[rank]) for rank in _equals(suits, best)])


def sheets_lead(view: View) -> Lead:
    """The opening lead that the player's system makes."""
    hand = ".".join("".join(card.rank for card in view.legal_cards() if card.suit == suit) for suit in SUITS)
    theirs = system_of(view, view.declarer)
    return opening_lead(system_of(view, view.seat), hand, view.auction, opponents=theirs)


def options(suits: DealOdds) -> list[CardOption]:
    """The plausible cards that the maxims allow, each with its reasons."""
    known = suits.known
    plan = Plan(suits) if known.declaring else None
    if not known.trick:
        found = list(DeclarersLead(plan) if plan else DefendersLead(suits))
    else:
        found = list((Following if known.mine[known.trick[0].suit] else Discarding)(suits, plan))
    return maxims.for_declarer(plan, found) if plan else maxims.for_a_defender(known, found)


def _equals(suits: DealOdds, option: CardOption) -> list[int]:
    """A defender's cards that would do as well as the chosen one."""
    known, odds, suit = suits.known, suits[option.suit], option.suit
    equals = next(group for group in known.sequences(suit) if option.rank in group)
    plain_lead = not known.trick and not suits.ruffs(known.partner, suit)
    if plain_lead or option.rank != odds.mine[-1] or suit == known.trump:
        return [option.rank] if not known.trick and option.rank < TEN else equals
    if known.trick and known.gone[known.me][suit]:
        return equals

    def declarers(rank: int) -> float:
        discards = bool(known.trick) and known.trick[0].suit != suit
        return odds.tricks(DECLARER, rank) if discards else odds.play(DECLARER, rank).tricks

    spots = [rank for rank in odds.mine if equals[0] < rank < TEN and not known.is_master(suit, rank)]
    limit = declarers(option.rank) + _MAX_SIGNAL_COST if spots else 0
    return equals + [rank for rank in spots if declarers(rank) <= limit]
