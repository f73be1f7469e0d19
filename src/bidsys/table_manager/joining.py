"""`join`: takes seats at a table manager's table."""

import math
import re
from collections.abc import Iterable, Iterator

from bidsys.errors import BidsysError, CallError
from bidsys.games import BRIDGE
from bidsys.play import Player
from bidsys.play.players import player_for
from bidsys.system import System, opposing, require_system
from bidsys.table_manager.alerts import STYLES
from bidsys.table_manager.boards import PlayedBoard
from bidsys.table_manager.connections import Address, play_session
from bidsys.table_manager.link import Listener
from bidsys.table_manager.protocol import team_name
from bidsys.table_manager.seat import Seat
from bidsys.text import did_you_mean, quoted


def join(
    address: str,
    seats: str | Iterable[str],
    system: System,
    *,
    opponents: System | None = None,
    player: Player | str = "quick",
    think: bool = False,
    team: str | None = None,
    opponents_team: str | None = None,
    alerts: str = "words",
    timeout: float | None = None,
    listener: Listener | None = None,
) -> Iterator[PlayedBoard]:
    """Bid and play at a table manager until it ends the session, and give each board as it is finished.

    The arguments are checked at once. The seats connect when the first board is asked for, and leave when
    the iterator ends or is dropped.

    Args:
        address: `HOST:PORT`.
        seats: Such as `N`, `NS`, `NESW` or `["North", "South"]`.
        system: That of our seats or, if they are on both sides, of North and South.
        opponents: The other side's system, by which its calls are read. Our seats on that side play it.
        team: The name of the side that plays `system`. By default it is `bidsys-NS` or `bidsys-EW`.
        opponents_team: The name of the other side, if we have a seat there.
        alerts: `words`, `facts` or `none`.
        timeout: The seconds for which the manager may be silent. By default it depends on what is awaited.
        listener: Is given each line of the protocol: its seat, whether we sent it, and its text.

    Raises:
        BidsysError: If an argument is wrong.
        TableManagerError: From the iterator, if the manager is lost or breaks the protocol or the laws.
    """
    require_system(system)
    if system.game is not BRIDGE:
        raise BidsysError(f"a table manager plays only bridge, and {system.name} is not a system for it")
    place, taken = Address.parse(address), _seats(seats)
    if alerts not in STYLES:
        raise BidsysError(
            f"there is no style of alerts {quoted(alerts)}. {did_you_mean(str(alerts), STYLES)}"
        )
    if timeout is not None and not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
        raise BidsysError(f"the timeout is a number of seconds above 0, not {quoted(timeout)}")
    ours, theirs = ("EW", "NS") if set(taken) <= set("EW") else ("NS", "EW")
    systems = {seat: system if seat in ours else opposing(system, opponents) for seat in BRIDGE.seats}
    teams = {
        seat: team_name(f"bidsys-{side}" if name is None else name)
        for side, name in ((ours, team), (theirs, opponents_team))
        for seat in side
    }
    if not set(taken) <= set(ours) and teams["N"].lower() == teams["E"].lower():
        raise BidsysError(f"both sides are named {quoted(teams['N'])}: the two teams need different names")
    chooser = player if callable(player) else player_for(BRIDGE, player)
    players = [
        Seat(seat=seat, team=teams[seat], systems=systems, player=chooser, think=think, alerts=alerts)
        for seat in taken
    ]
    return play_session(place, players, timeout, listener)


def _seats(texts: str | Iterable[str]) -> list[str]:
    """The seats that some texts name, from North.

    >>> _seats(["west", "N-S"])
    ['N', 'S', 'W']
    """
    named: set[str] = set()
    for text in texts if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts]:
        for word in re.findall(r"[^\s,/+-]+", str(text)):
            named.update(map(BRIDGE.seat, word if re.fullmatch("(?i)[NESWO]+", word) else [word]))
    if not named:
        raise CallError("name a seat to take: N, E, S or W, or several such as NS")
    return [seat for seat in BRIDGE.seats if seat in named]
