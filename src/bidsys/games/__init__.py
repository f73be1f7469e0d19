"""Cards, hands, seats, calls and the laws of the auction."""

from bidsys.games.bridge import BRIDGE
from bidsys.games.bridgeote_auction import BRIDGEOTE
from bidsys.games.calls import DOUBLE as DOUBLE
from bidsys.games.calls import PASS as PASS
from bidsys.games.calls import REDOUBLE as REDOUBLE
from bidsys.games.calls import Call, Contract
from bidsys.games.cards import Card as Card
from bidsys.games.cards import Deck as Deck
from bidsys.games.game import Auction, Game
from bidsys.games.hands import Deal, Hand
from bidsys.games.suits import SUITS as SUITS
from bidsys.games.suits import SYMBOLS as SYMBOLS

GAMES: dict[str, Game] = {game.name: game for game in (BRIDGE, BRIDGEOTE)}
"""Each game, by the name that a sheet gives under `game`."""

__all__ = [
    "BRIDGE",
    "BRIDGEOTE",
    "Auction",
    "Call",
    "Contract",
    "Deal",
    "Game",
    "Hand",
]
