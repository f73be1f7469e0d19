"""The face-up cards that a rule may need, and that random deals seldom bring."""

from collections.abc import Iterator

from bidsys.games import SUITS, Auction, Card


def with_other_face_up(auction: Auction) -> Iterator[Auction]:
    """The same calls with each card face up in turn. The cards beside it are of its suit, or of its rank."""
    game, count = auction.game, len(auction.exposed)
    cards, ranks = game.deck.cards, game.deck.ranks
    by_rank = tuple(Card(suit, rank) for rank in ranks for suit in SUITS)
    runs = [(cards * 2)[start : start + count] for start in range(len(cards))]
    runs += [(by_rank * 2)[start : start + count] for start in range(0, len(cards), len(SUITS))]
    for run in dict.fromkeys(runs):
        exposed = [card for card in cards if card in run]
        yield game.auction(auction.calls, auction.dealer, auction.vulnerable, exposed=exposed)
