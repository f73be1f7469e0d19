"""The laws of the trick, behind one interface for every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bidsys.games import Auction, Card, Game, bridge_tricks, bridgeote_tricks


@dataclass(frozen=True, slots=True)
class Laws:
    """How a game is played out. A trick is the cards played to it so far, from the lead.

    Attributes:
        winner: Given a trick and the strain, the index of the card that is master.
        legal_cards: Given the cards held, a trick and the strain, those that may be played.
        play: Given a card and the same, the trick with that card. It raises `IllegalCardError`.
        leader: The seat of the opening lead.
        dummy: The seat whose cards go down after that lead, if any.
    """

    winner: Callable[[Sequence[Card], str], int]
    legal_cards: Callable[[Iterable[Card], Sequence[Card], str], tuple[Card, ...]]
    play: Callable[[Card, Iterable[Card], Sequence[Card], str], tuple[Card, ...]]
    leader: Callable[[Auction], str]
    dummy: Callable[[Auction], str | None]


def seat_after(game: Game, seat: str, steps: int = 1) -> str:
    """The seat some places to the left."""
    return game.seats[(game.seats.index(seat) + steps) % len(game.seats)]


_LAWS = {
    "bridge": Laws(
        bridge_tricks.winner,
        bridge_tricks.legal_cards,
        bridge_tricks.play,
        leader=lambda auction: seat_after(auction.game, auction.game.declarer(auction)),
        dummy=lambda auction: seat_after(auction.game, auction.game.declarer(auction), 2),
    ),
    "bridgeote": Laws(
        bridgeote_tricks.winner,
        bridgeote_tricks.legal_cards,
        bridgeote_tricks.play,
        leader=lambda auction: auction.seat_at(0),
        dummy=lambda auction: None,
    ),
}


def laws_of(game: Game) -> Laws:
    """The laws of a game's tricks."""
    return _LAWS[game.name]
