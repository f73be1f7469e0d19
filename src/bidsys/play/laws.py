"""The laws of the trick, behind one interface for every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bidsys.games import Auction, Card, Game, bridge_tricks, bridgeote_auction, bridgeote_tricks


@dataclass(frozen=True, slots=True)
class Laws:
    """How a game is played out. A trick is the cards played to it so far, from the lead.

    Attributes:
        winner: Given a trick and the strain, the index of the winning card.
        legal_cards: Given the cards held, a trick, the strain and each player's side from the leader,
            the cards that may be played.
        play: Given a card and the arguments of `legal_cards`, the trick with that card added. It raises
            `IllegalCardError` for an illegal card.
        leader: The seat of the opening lead.
        dummy: The seat whose cards go down after that lead, if any.
        announcement: Given a card, the hand as it was dealt, the cards played before and the strain,
            what the player says with it.
    """

    winner: Callable[[Sequence[Card], str], int]
    legal_cards: Callable[[Iterable[Card], Sequence[Card], str, Sequence[int]], tuple[Card, ...]]
    play: Callable[[Card, Iterable[Card], Sequence[Card], str, Sequence[int]], tuple[Card, ...]]
    leader: Callable[[Auction], str]
    dummy: Callable[[Auction], str | None]
    announcement: Callable[[Card, Iterable[Card], Iterable[Card], str], str | None]


def seat_after(game: Game, seat: str, steps: int = 1) -> str:
    """The seat that is `steps` places to the left of another."""
    return game.seats[(game.seats.index(seat) + steps) % len(game.seats)]


_LAWS = {
    "bridge": Laws(
        bridge_tricks.winner,
        lambda held, trick, strain, sides: bridge_tricks.legal_cards(held, trick, strain),
        lambda card, held, trick, strain, sides: bridge_tricks.play(card, held, trick, strain),
        leader=lambda auction: seat_after(auction.game, auction.game.declarer(auction)),
        dummy=lambda auction: seat_after(auction.game, auction.game.declarer(auction), 2),
        announcement=lambda card, dealt, played, strain: None,
    ),
    "bridgeote": Laws(
        bridgeote_tricks.winner,
        bridgeote_tricks.legal_cards,
        bridgeote_tricks.play,
        leader=bridgeote_auction.leader,
        dummy=lambda auction: None,
        announcement=bridgeote_tricks.announcement,
    ),
}


def laws_of(game: Game) -> Laws:
    """The laws of a game's tricks."""
    return _LAWS[game.name]
