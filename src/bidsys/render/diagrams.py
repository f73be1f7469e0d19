"""Hands, deals and auctions laid out in lines, as a bridge column prints them."""

from collections.abc import Sequence
from itertools import zip_longest

from bidsys.eval.measure import SumMeasure
from bidsys.eval.registry import measures
from bidsys.games import SUITS, SYMBOLS, Auction, Card, Deal, Hand
from bidsys.games.hands import COMPASS
from bidsys.render.words import Words

_MIDDLE, _EAST, _IN_A_ROW = 11, 22, 3
_CALL_WIDTH = 7


def conditions(auction: Auction, words: Words) -> list[str]:
    """The dealer and, if the game has it, the vulnerability."""
    dealer = words("Dealer {}", words.seat(auction.dealer))
    return [dealer, words.vulnerability(auction.vulnerable)] if auction.game.has_vulnerability else [dealer]


def hand_lines(hand: Hand, words: Words, gap: str = "") -> list[str]:
    """One line for each suit.

    >>> hand_lines(Hand("AKT32.Q5432..J82"), Words())
    ['♠ AK1032', '♥ Q5432', '♦ -', '♣ J82']
    """
    return [f"{SYMBOLS[suit]} {gap.join(map(words.rank, hand[suit])) or '-'}" for suit in SUITS]


def strength(hand: Hand, words: Words) -> str:
    """The game's main measure of a hand, such as `12 HCP`. It is empty if the game has none."""
    registry = measures(words.game.name)
    main = registry.named(registry.headline[0])[0] if registry.headline else None
    return words.counted(main.phrases, f"{main(hand):g}") if isinstance(main, SumMeasure) else ""


def deal_lines(deal: Deal, words: Words) -> list[str]:
    """Four hands round the compass, or other numbers in rows of three with the face-up cards below."""

    def block(seat: str) -> list[str]:
        heading = ", ".join(filter(None, [words.seat(seat), strength(deal[seat], words)]))
        return [heading, *hand_lines(deal[seat], words)]

    if len(deal.seats) != len(COMPASS):
        blocks, lines = [*map(block, deal.seats)], list[str]()
        for start in range(0, len(blocks), _IN_A_ROW):
            rows = zip(*blocks[start : start + _IN_A_ROW], strict=True)
            lines += [""] * bool(lines) + [
                "".join(cell.ljust(_MIDDLE + 2) for cell in row).rstrip() for row in rows
            ]
        return lines + (["", exposed_line(deal.exposed, words)] if deal.exposed else [])
    north, east, south, west = map(block, deal.seats)
    return [*beside([], north, _MIDDLE), *beside(west, east, _EAST), *beside([], south, _MIDDLE)]


def exposed_line(cards: Sequence[Card], words: Words) -> str:
    """The cards that lie face up."""
    return f"{words('Face up')}  {' '.join(map(words.card, cards))}"


def auction_rows(auction: Auction, words: Words, last: str = "") -> list[list[str]]:
    """The calls in a column for each seat, from West or A. `last` is put where the next call would go."""
    seats = ("W", "N", "E", "S") if auction.game.seats == COMPASS else auction.game.seats
    cells = list(map(words.seat, seats))
    for turn, text in enumerate([*map(words.symbol, auction.calls), *filter(None, [last])]):
        cells += [""] * ((seats.index(auction.seat_at(turn)) - len(cells)) % len(seats)) + [text]
    return [cells[start : start + len(seats)] for start in range(0, len(cells), len(seats))]


def auction_lines(auction: Auction, words: Words, last: str = "") -> list[str]:
    """The rows of an auction as lines, with its columns aligned."""
    rows = auction_rows(auction, words, last)
    width = max(_CALL_WIDTH, *(len(cell) + 1 for row in rows for cell in row))
    return ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]


def beside(left: Sequence[str], right: Sequence[str], column: int) -> list[str]:
    """Two blocks of lines side by side, the second from a given column.

    >>> beside(["a", "b"], ["c"], 3)
    ['a  c', 'b']
    """
    return [(one.ljust(column) + other).rstrip() for one, other in zip_longest(left, right, fillvalue="")]
