"""Carries the lines of our seats, each over a connection of its own.

One thread serves them all, since only one player at a table has anything to decide at a time.
"""

import re
import selectors
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from bidsys.errors import BidsysError
from bidsys.formats.disk import cause
from bidsys.table_manager.boards import PlayedBoard
from bidsys.table_manager.link import Link, Listener
from bidsys.table_manager.protocol import TableManagerError
from bidsys.table_manager.seat import FOR_A_SEAT, Seat
from bidsys.text import quoted

_ADDRESS = re.compile(r"(?:((?:[\w-]{1,63}\.)*[\w-]{1,63}\.?)|\[([\w:.%]{2,60})\]):([0-9]{1,5})")
_PAUSE = 0.25  # the longest single wait, since on Windows Ctrl-C does not interrupt one


class Address(NamedTuple):
    """Where a table manager listens."""

    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> "Address":
        """The address that is written as `HOST:PORT`.

        >>> Address.parse("[::1]:2000")
        Address(host='::1', port=2000)
        """
        found = _ADDRESS.fullmatch(str(text).strip())
        if not found or not 0 < int(found[3]) < 2**16:
            raise BidsysError(
                f"{quoted(text)} is not a table manager's address: write HOST:PORT, such as localhost:2000, "
                "with a port from 1 to 65535"
            )
        return cls(found[1] or found[2], int(found[3]))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def play_session(
    address: Address, seats: Sequence[Seat], timeout: float | None, listener: Listener | None
) -> Iterator[PlayedBoard]:
    """Connect the seats, and give each board when the first of them has finished it.

    However this ends, all the connections are closed.
    """
    with ExitStack() as stack:
        try:
            sockets = _connect(address, len(seats), min(timeout or FOR_A_SEAT, FOR_A_SEAT), stack)
            links = [Link(seat, each, listener) for seat, each in zip(seats, sockets, strict=True)]
        except (OSError, UnicodeError) as error:
            raise TableManagerError(
                f"cannot connect to {address}: {cause(error)}. Is a table manager listening there?"
            ) from None
        given = 0
        for seat, board in _serve(links, timeout):
            if seat.started > given:
                given = seat.started
                for other in seats:
                    if other.started == given and other.board:
                        board = board.with_knowledge_of(other.board)
                yield board


def _connect(address: Address, count: int, seconds: float, stack: ExitStack) -> list[socket.socket]:
    """Open the first connection, and only begin the others: a manager may admit one player at a time."""
    first = stack.enter_context(socket.create_connection(address, seconds))
    sockets = [first, *(stack.enter_context(socket.socket(first.family)) for _ in range(count - 1))]
    for each in sockets:
        each.setblocking(False)
        if each is not first:
            each.connect_ex(first.getpeername())
    return sockets


def _serve(links: Sequence[Link], timeout: float | None) -> Iterator[tuple[Seat, PlayedBoard]]:
    """Pass the lines to and fro. Silence counts from the last line to any seat, after our answer to it."""
    for link in links:
        yield from ((link.seat, board) for board in link.answer(None))
    last_line = time.monotonic()
    while waits := {link: link.wait.seconds for link in links if link.wait}:
        for link in _readable(list(waits)):
            link.receive()
            for line in link.lines():
                yield from ((link.seat, board) for board in link.answer(line))
                last_line = time.monotonic()
        # A loss is told after all that has arrived is read, as another seat may have been given the reason.
        if lost := next((link for link in waits if link.lost and link.wait), None):
            raise lost.failure(lost.lost)
        impatient = min(waits, key=waits.__getitem__)
        if time.monotonic() - last_line > (seconds := timeout or waits[impatient]):
            raise impatient.silence(seconds)


def _readable(links: Sequence[Link]) -> list[Link]:
    """Wait a moment for the sockets, send what is due, and give the links that have something to read."""
    with selectors.DefaultSelector() as selector:
        for link in links:
            writing = selectors.EVENT_WRITE if link.unsent else 0
            selector.register(link.socket, selectors.EVENT_READ | writing, link)
        ready = {key.data: events for key, events in selector.select(_PAUSE)}
    for link, events in ready.items():
        if events & selectors.EVENT_WRITE:
            link.flush()
    return [link for link in links if ready.get(link, 0) & selectors.EVENT_READ]
