"""The interface of a card player, the built-in players, and playing a deal out."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, Protocol

from bidsys import solver
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, Card, Game
from bidsys.play.state import Play
from bidsys.play.view import View
from bidsys.text import did_you_mean, quoted

# Each is imported when it is asked for, to keep the start quick.
_PLAYER_CLASSES = {
    "quick": ("bidsys.play.quick", "QuickPlayer"),
    "strong": ("bidsys.play.strong", "StrongPlayer"),
}
PLAYERS = tuple(_PLAYER_CLASSES)
"""The names that `player` knows."""


class Player(Protocol):
    """Any callable that takes a view and returns one of its `legal_cards`.

    Declarer's view also chooses dummy's cards. One player may serve several seats and deals, and meet a
    position again after an undo, so its choice should depend on the view alone.
    """

    def __call__(self, view: View, /) -> Card: ...


def player(name: str = "quick", **settings: Any) -> Player:
    """One of `PLAYERS`, made with the settings that it takes.

    Raises:
        BidsysError: If there is no such player, or a setting is wrong.
    """
    if not isinstance(name, str) or name not in _PLAYER_CLASSES:
        raise BidsysError(f"there is no card player {quoted(name)}. {did_you_mean(str(name), PLAYERS)}")
    module, maker = _PLAYER_CLASSES[name]
    made: Player = getattr(import_module(module), maker)(**settings)
    return made


def player_for(game: Game, name: str) -> Player:
    """One of `PLAYERS`, checked now for any extra that it needs, so that it cannot fail at its first card.

    Raises:
        BidsysError: If there is no such player, or it needs an extra for this game that is not installed.
    """
    made = player(name)
    if name == "strong" and game is BRIDGE:
        solver.require("the strong player")
    return made


def play_out(play: Play, players: Player | str | Mapping[str, Player | str] = "quick") -> Play:
    """Continue a play until it is over, or until a seat that has no player is to choose.

    `players` is one player or name for all the seats, or a mapping from seats to players or names.

    Raises:
        IllegalCardError: If a player gives a card that the laws forbid.
    """
    given = players if isinstance(players, Mapping) else dict.fromkeys(play.game.seats, players)
    seated = {play.game.seat(seat): each if callable(each) else player(each) for seat, each in given.items()}
    while not play.is_over and play.chooser in seated:
        play = play.then(seated[play.chooser](play.view()))
    return play
