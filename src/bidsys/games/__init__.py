"""Cards, hands, seats, calls and the laws of the auction."""

from bidsys.games.bridge import BRIDGE
from bidsys.games.bridgeote_auction import BRIDGEOTE
from bidsys.games.calls import DOUBLE, PASS, REDOUBLE, Call, Contract
from bidsys.games.cards import Card, Deck
from bidsys.games.game import Auction, Game
from bidsys.games.hands import Deal, Hand
from bidsys.games.suits import SUITS, SYMBOLS

GAMES: dict[str, Game] = {game.name: game for game in (BRIDGE, BRIDGEOTE)}
"""Each game, by the name that a sheet gives under `game`."""

__all__ = [
    "BRIDGE",
    "BRIDGEOTE",
    "DOUBLE",
    "PASS",
    "REDOUBLE",
    "SUITS",
    "SYMBOLS",
    "Auction",
    "Call",
    "Card",
    "Contract",
    "Deal",
    "Deck",
    "Game",
    "Hand",
]
