"""Practice on whole deals: the pupil holds one hand, and the system bids the others."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bidsys.deals.lessons import turned
from bidsys.deals.questions import Question
from bidsys.games import BRIDGE, PASS, Auction, Deal, Hand
from bidsys.games.hands import COMPASS
from bidsys.rules import Position
from bidsys.sampling.shuffle import assemble
from bidsys.system import System

_MOST_SKIPPED = 2


class PupilsDeal(NamedTuple):
    """A deal with the pupil's seat. `start` has no calls, and gives the dealer and the vulnerability."""

    deal: Deal
    start: Auction
    seat: str


def pupils_deals(questions: Iterable[Question], system: System) -> Iterator[PupilsDeal]:
    """The deals of some dealt questions, with the pupil as South where there is such a seat.

    A deal on which the pupil would only pass is skipped, unless several come in a row.
    """
    skipped = 0
    for question in questions:
        auction, deal = question.auction, question.deal
        if deal is None:
            continue
        bid = system.auction(deal, auction.dealer, auction.vulnerable)
        is_silent = all(each.call is PASS for each in bid.decisions if each.seat == auction.turn)
        skipped = skipped + 1 if is_silent and skipped < _MOST_SKIPPED else 0
        if not skipped:
            yield _seated(deal, auction)


def _seated(deal: Deal, auction: Auction) -> PupilsDeal:
    game, seat, table = auction.game, auction.turn, (auction.dealer, auction.vulnerable)
    if game.seats == COMPASS:
        turns = (COMPASS.index("S") - COMPASS.index(seat)) % len(COMPASS)
        deal = assemble((hand.holdings for hand in deal.hands[-turns:] + deal.hands[:-turns]), game)
        seat, table = "S", turned(*table, turns, game)
    return PupilsDeal(deal, game.auction((), *table, exposed=deal.exposed or None), seat)


def is_routine_pass(position: Position, hand: Hand) -> bool:
    """Whether a hand passes where there is nothing to decide, so that a pupil need not be asked.

    That is so if the system has no other call there, or if both partners have already passed over the
    bidding. The last chance to contest a partscore is always a decision.
    """
    if position.bid(hand).call is not PASS:
        return False
    return _has_dropped_out(position.auction) or position.calls == (PASS,)


def _has_dropped_out(auction: Auction) -> bool:
    calls, round_ = auction.calls, len(auction.game.seats)
    if not auction.game.fixed_sides or not any(call.is_bid for call in calls[:-round_]):
        return False
    game = BRIDGE.goal("game", auction.last_bid.strain) if auction.game is BRIDGE else None
    may_balance = auction.then(PASS).is_over and (game is None or auction.last_bid.rank < game.rank)
    return all(call is PASS for call in calls[-round_::2]) and not may_balance
