"""One seat's connection: between the lines of its dialogue and the bytes of its socket."""

import socket
from collections.abc import Callable, Iterator

from bidsys.formats.disk import cause
from bidsys.table_manager.boards import PlayedBoard
from bidsys.table_manager.protocol import TableManagerError
from bidsys.table_manager.seat import Seat, Wait
from bidsys.text import printable, quoted

LONGEST_LINE = 4096

Listener = Callable[[str, bool, str], None]
"""Is given each line: its seat, whether we sent it, and its text."""


class Link:
    """A seat and its socket, which never blocks.

    Attributes:
        wait: What the seat is waiting for, or None once its session has ended.
        lost: What happened to the connection, if it is lost.
    """

    def __init__(self, seat: Seat, connection: socket.socket, listener: Listener | None) -> None:
        self.seat, self.socket, self._listener = seat, connection, listener
        self.unsent, self._unread, self.lost = b"", b"", ""
        self.wait: Wait | None = None
        self._dialogue = seat.dialogue()
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def flush(self) -> None:
        """Send what is due, or as much as the connection takes now."""
        try:
            self.unsent = self.unsent[self.socket.send(self.unsent) :]
        except BlockingIOError:
            pass
        except OSError:
            self.unsent = b""  # reading will find the manager's last words, and then the loss

    def receive(self) -> None:
        """Take what has arrived."""
        try:
            data = self.socket.recv(LONGEST_LINE)
        except BlockingIOError:
            return
        except OSError as error:
            self.lost = f"the connection was lost: {cause(error)}"
            data = b""
        if not data:
            self.lost = self.lost or "the table manager closed the connection"
        # A last line may lack its line end.
        self._unread += data or b"\n" * bool(self._unread)

    def lines(self) -> Iterator[str]:
        """The whole lines that have arrived, for as long as the seat wants one."""
        while self.wait:
            line, ended, rest = self._unread.partition(b"\n")
            if b"\0" in line:
                raise self.failure("the table manager sent binary data, not text")
            if len(line.rstrip(b"\r")) > LONGEST_LINE:
                raise self.failure(f"the table manager sent a line of more than {LONGEST_LINE} bytes")
            if not ended:
                return
            self._unread = rest
            text = line.decode(errors="replace").rstrip("\r")
            if self._listener:
                self._listener(self.seat.seat, False, printable(text))
            yield text

    def answer(self, line: str | None) -> Iterator[PlayedBoard]:
        """Give the seat a line, or None to start it, and send its own lines until it waits again."""
        try:
            step = next(self._dialogue) if line is None else self._dialogue.send(line)
            while not isinstance(step, Wait):
                if isinstance(step, PlayedBoard):
                    yield step
                else:
                    self.unsent += f"{step}\r\n".encode("ascii")
                    if line is not None:  # at the start, the connection may not be open yet
                        self.flush()
                    if self._listener:
                        self._listener(self.seat.seat, True, step)
                step = next(self._dialogue)
            self.wait = step
        except StopIteration:
            self.wait = None

    def silence(self, seconds: float) -> TableManagerError:
        """The error for a time in which no whole line came."""
        if not self._unread:
            return self.failure(f"the table manager has said nothing for {seconds:g} s")
        begun = quoted(self._unread.decode(errors="replace"))
        return self.failure(f"the table manager has left the line {begun} unfinished for {seconds:g} s")

    def failure(self, what: str) -> TableManagerError:
        """The error for something that happened while the seat was waiting."""
        return TableManagerError(f"{self.wait.text}, but {what}" if self.wait else what)
