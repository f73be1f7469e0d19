"""The values that several screens show. src/engine/views.ts has their types."""

from pathlib import Path

from bidsys import Auction, Call, Hand, Meaning
from bidsys.games import BRIDGE, SUITS, SYMBOLS, Card
from bidsys.render.decisions import heading
from bidsys.render.diagrams import strength
from bidsys.render.words import Words, short_path
from bidsys.rules import RuleRef
from bidsys.system import LIBRARY
from bidsys_studio.context import Context, Json


def named(name: str, text: str, spoken: str = "") -> Json:
    """Something by the library's name for it, as it is printed, and as a screen reader says it."""
    return {"id": name, "text": text, "spoken": spoken or text}


def seat_view(seat: str, words: Words) -> Json:
    """A seat's name."""
    return named(seat, words.seat(seat))


def call_view(call: Call, words: Words) -> Json:
    """A call's name."""
    return named(call.text, words.symbol(call), words.spoken(call))


def card_view(card: Card, words: Words) -> Json:
    """A card's name."""
    return named(str(card), words.card(card), f"{words.rank(card.rank)} {words.strains[card.suit]}")


def meaning_view(meaning: Meaning, words: Words, says: str | None = None) -> Json:
    """What a call means. `says` are the words of the one rule that made it, if that is known."""
    return {
        "call": call_view(meaning.call, words),
        "says": meaning.says if says is None else says,
        "marks": words.marks(meaning),
        "shows": meaning.shows,
        "alert": meaning.alert,
        "outside": meaning.outside,
    }


def where_view(auction: Auction) -> Json:
    """The arguments of `Context.position` for an auction."""
    return {
        "auction": str(auction),
        "dealer": auction.dealer,
        "vulnerable": auction.vulnerable,
        "exposed": " ".join(map(str, auction.exposed)),
    }


def auction_view(auction: Auction, words: Words) -> Json:
    """An auction as a diagram needs it. The first column is that of the first to speak."""
    seats = auction.game.seats
    first = seats.index(auction.seat_at(0))
    return {
        "where": where_view(auction),
        "seats": [
            seat_view(seat, words) | {"vulnerable": auction.is_vulnerable(seat)}
            for seat in seats[first:] + seats[:first]
        ],
        "calls": [
            {"call": call_view(call, words), "seat": auction.seat_at(turn)}
            for turn, call in enumerate(auction.calls)
        ],
        "turn": None if auction.is_over else auction.turn,
        "outcome": words.outcome(auction, symbols=True) if auction.is_over else None,
        "exposed": [card_view(card, words) for card in auction.exposed],
    }


def box_view(auction: Auction, words: Words) -> list[Json]:
    """The calls of a bidding box. Where bids go by steps, it holds only the rows that have a legal one."""
    game, legal = auction.game, set(auction.legal_calls())

    def row(bid: Call) -> str:
        return game.bids[bid.rank].text.removesuffix(bid.strain)

    rows = list(dict.fromkeys(row(bid) for bid in game.bids if game is BRIDGE or bid in legal))
    return [
        {
            "call": call_view(call, words),
            "legal": call in legal,
            "place": [rows.index(row(call)), game.strains.index(call.strain)] if call.is_bid else None,
            "to": call.to if call.is_bid else "",
        }
        for call in game.calls.values()
        if call in legal or not (call.to or call in game.closings or (call.is_bid and row(call) not in rows))
    ]


def hand_view(hand: Hand, words: Words) -> Json:
    """A hand, suit by suit."""
    suits = [
        {"suit": named(suit, SYMBOLS[suit], words.strains[suit]), "ranks": list(map(words.rank, hand[suit]))}
        for suit in SUITS
    ]
    return {"typed": words.hand(hand), "suits": suits, "strength": strength(hand, words)}


def rule_view(rule: RuleRef | None, context: Context) -> Json | None:
    """Where a rule stands."""
    if rule is None:
        return None
    return {
        "title": heading(rule, context.system, context.words),
        "file": short_path(rule.file),
        "line": rule.line,
        "own": not LIBRARY.holds(Path(rule.file)),
    }
