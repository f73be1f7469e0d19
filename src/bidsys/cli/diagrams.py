"""Hands, deals and auctions laid out in lines, as a bridge column prints them."""

from collections.abc import Sequence
from itertools import zip_longest

from bidsys.cli.labels import say
from bidsys.cli.phrases import card_name, seat_name, with_symbol
from bidsys.eval.registry import measures
from bidsys.games import SUITS, SYMBOLS, Auction, Card, Deal, Game, Hand
from bidsys.games.hands import COMPASS

_MIDDLE, _EAST, _IN_A_ROW = 11, 22, 3
_CALL_WIDTH = 7
_FRENCH_RANKS = {"K": "R", "Q": "D", "J": "V"}


def rank_name(rank: str, lang: str | None = None) -> str:
    """A rank as the cards print it.

    >>> rank_name("T"), rank_name("K", "fr")
    ('10', 'R')
    """
    return "10" if rank == "T" else _FRENCH_RANKS.get(rank, rank) if lang == "fr" else rank


def hand_lines(hand: Hand, gap: str = "", lang: str | None = None) -> list[str]:
    """One line for each suit.

    >>> hand_lines(Hand("AKT32.Q5432..J82"))
    ['♠ AK1032', '♥ Q5432', '♦ -', '♣ J82']
    """
    return [f"{SYMBOLS[suit]} {gap.join(rank_name(r, lang) for r in hand[suit]) or '-'}" for suit in SUITS]


def deal_lines(deal: Deal, game: Game) -> list[str]:
    """Four hands round the compass, each under its seat and the game's first headline measure, if any.

    Other numbers of hands stand in rows of three, with the face-up cards below.
    """
    registry = measures(game.name)

    def block(seat: str) -> list[str]:
        strength = [f"{registry.named(name)[0](deal[seat]):g} {name}" for name in registry.headline[:1]]
        return [", ".join([seat_name(seat, None, deal.seats), *strength]), *hand_lines(deal[seat])]

    if len(deal.seats) != len(COMPASS):
        blocks, lines = [*map(block, deal.seats)], list[str]()
        for start in range(0, len(blocks), _IN_A_ROW):
            rows = zip(*blocks[start : start + _IN_A_ROW], strict=True)
            lines += [""] * bool(lines) + [
                "".join(cell.ljust(_MIDDLE + 2) for cell in row).rstrip() for row in rows
            ]
        return lines + (["", exposed_line(deal.exposed)] if deal.exposed else [])
    north, east, south, west = map(block, deal.seats)
    return [*beside([], north, _MIDDLE), *beside(west, east, _EAST), *beside([], south, _MIDDLE)]


def exposed_line(cards: Sequence[Card], lang: str | None = None) -> str:
    """The cards that lie face up."""
    return f"{say(lang, 'Face up')}  {' '.join(card_name(card, lang) for card in cards)}"


def auction_rows(auction: Auction, lang: str | None = None, last: str = "") -> list[list[str]]:
    """The calls in a column for each seat, from West or A. `last` stands in the place of the next."""
    seats = ("W", "N", "E", "S") if auction.game.seats == COMPASS else auction.game.seats
    cells = [seat_name(seat, lang, auction.game.seats) for seat in seats]
    for turn, text in enumerate(
        [*(with_symbol(call, lang) for call in auction.calls), *filter(None, [last])]
    ):
        cells += [""] * ((seats.index(auction.seat_at(turn)) - len(cells)) % len(seats)) + [text]
    return [cells[start : start + len(seats)] for start in range(0, len(cells), len(seats))]


def auction_lines(auction: Auction, lang: str | None = None, last: str = "") -> list[str]:
    """The same as lines."""
    rows = auction_rows(auction, lang, last)
    width = max(_CALL_WIDTH, *(len(cell) + 1 for row in rows for cell in row))
    return ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


def beside(left: Sequence[str], right: Sequence[str], column: int) -> list[str]:
    """Two blocks of lines, the second from a given column.

    >>> beside(["a", "b"], ["c"], 3)
    ['a  c', 'b']
    """
    return [(one.ljust(column) + other).rstrip() for one, other in zip_longest(left, right, fillvalue="")]
