"""The explorer's questions: what the calls of a position mean, and what a hand calls there."""

from contextlib import suppress

from bidsys import DealError, Position
from bidsys.deals import composed_deals, fitting_deals
from bidsys.render.decisions import objection
from bidsys.render.weighing import ending_words
from bidsys.render.words import capitalised
from bidsys.rules import Verdict
from bidsys_studio.context import Context, Json
from bidsys_studio.views import (
    auction_view,
    box_view,
    call_view,
    hand_view,
    meaning_view,
    rule_view,
    seat_view,
    where_view,
)

Where = dict[str, str]

_LAYOUTS, _ENDINGS = 120, 3


def position(context: Context, where: Where) -> Json:
    """The auction so far, and the calls that could come next."""
    here, words = context.position(**where), context.words
    return {
        "auction": auction_view(here.auction, words),
        "meanings": [meaning_view(each, words) for each in here.meanings],
        "box": box_view(here.auction, words),
        "choices": [meaning_view(here.meaning(call), words) for call in here.calls],
    }


def meaning(context: Context, where: Where, call: str) -> Json:
    """What partner would make of one call, even if the system does not use it."""
    return meaning_view(context.position(**where).meaning(call), context.words)


def deal(context: Context, where: Where, seed: int) -> Json:
    """A hand for each seat. They fit the calls so far, unless no deal does."""
    system, auction = context.system, context.position(**where).auction
    found = None
    with suppress(DealError):
        found = next(fitting_deals(system, auction, seed=seed))
    cards = found or next(composed_deals({}, seed, system.game, exposed=auction.exposed or None))
    return {
        "hands": {seat: str(cards[seat]) for seat in cards.seats},
        "exposed": " ".join(map(str, cards.exposed)),
        "fits": found is not None,
    }


def read_hand(context: Context, text: str) -> str:
    """A typed hand in the library's own spelling."""
    return str(context.system.game.hand(text))


def read_auction(context: Context, where: Where) -> Json:
    """A typed auction in the library's own spelling."""
    return where_view(context.position(**where).auction)


def bid(context: Context, where: Where, hand: str) -> Json:
    """The call of a hand, with its rule. `misfits` are what the player has shown and does not hold."""
    here, words = context.position(**where), context.words
    cards = here.auction.game.hand(hand)
    decision = here.bid(cards)
    earlier = [each for each in here.meanings if each.seat == decision.seat]
    return {
        "hand": hand_view(cards, words),
        "meaning": meaning_view(decision.meaning, words, decision.says),
        "rule": rule_view(decision.rule, context),
        "misfits": earlier[-1].misfits(cards) if earlier else [],
    }


def bid_out(context: Context, where: Where, hands: dict[str, str]) -> str:
    """The whole auction, when each seat's hand goes on from a position."""
    here = context.position(**where)
    while not here.auction.is_over:
        here = here.after(here.bid(hands[here.auction.turn]).call)
    return str(here.auction)


def show_hands(context: Context, hands: dict[str, str]) -> list[Json]:
    """The hand of each seat. There are none if two hold the same card, as they may once one is typed."""
    game, words = context.system.game, context.words
    held = {seat: game.hand(hands[seat]) for seat in game.seats}
    cards = [card for hand in held.values() for card in hand.cards]
    if len(set(cards)) < len(cards):
        return []
    return [{"seat": seat_view(seat, words), "hand": hand_view(hand, words)} for seat, hand in held.items()]


def why_not(context: Context, where: Where, hand: str, call: str) -> Json:
    """Why a hand does not make another call: in a sentence, and then rule by rule."""
    here, words = context.position(**where), context.words
    cards = here.auction.game.hand(hand)
    decision, other = here.bid(cards), here.meaning(call)
    return {
        "meaning": meaning_view(other, words),
        "objection": objection(decision, other, cards, words),
        "rules": [
            {"rule": rule_view(each.rule, context), "reason": capitalised(each.text(words))}
            for each in decision.why_not(call)
        ],
    }


def weigh(context: Context, where: Where, hand: str, call: str = "") -> list[Json]:
    """The system's call beside its alternatives, and one that the user asks about. The best comes first."""
    system, here, words = context.system, context.position(**where), context.words
    promising = [each.call.text for each in system.weigh(hand, here.auction)]
    calls = [*promising, *_also_fitting(here, hand), *filter(None, [call])]
    return [
        {
            "call": call_view(each.call, words),
            "own": each.is_own,
            "gain": each.imps,
            "margin": each.margin,
            "unit": each.unit,
            "endings": [ending_words(ending, words) for ending in each.endings[:_ENDINGS]],
        }
        for each in system.weigh(hand, here.auction, calls=calls, layouts=_LAYOUTS, seed=2)
    ]


def _also_fitting(here: Position, hand: str) -> list[str]:
    """The first few calls whose rules fit the hand too, but come later."""
    decision = here.bid(hand)
    attempts = (each for call in here.calls for each in decision.why_not(call))
    return list(dict.fromkeys(each.call.text for each in attempts if each.kind is Verdict.PRECEDED))[:3]
