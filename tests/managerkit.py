"""A small table manager that keeps to the protocol's text, in memory or on loopback, and can be made rude."""

import re
import socket
import threading
from collections import deque
from contextlib import ExitStack, contextmanager, suppress

from bidsys.games import BRIDGE
from bidsys.play import Play
from bidsys.table_manager.seat import Wait

NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
SIDES = {"None": "Neither", "NS": "N/S", "EW": "E/W", "All": "Both"}
TIMING = "Timing - N/S: this board  00:01,  total  0:00:01.  E/W: this board  00:02,  total  0:00:02"

SHEET = """\
format: 1
name: Small
sections:
  - title: Openings
    after: ""
    rules:
      - call: 1NT
        when: balanced and 15 <= hcp <= 17
        says: Balanced, {hcp}
        tags: [notrump]
  - title: Answers
    after: notrump
    rules:
      - {call: 2C, when: hcp >= 8 and spades >= 4, says: Asks for a major, artificial: true, forcing: round}
  - title: Over the double
    after: 1NT (P) 2C (X)
    rules:
      - {call: 3NT, says: To play}
  - title: Defence
    after: (1NT) P (2C)
    rules:
      - {call: X, when: diamonds >= 4, says: Diamonds, artificial: true}
"""
GAME = ("N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T987.A98.KJT.AJ4 64.763.76532.865", "N", "None")
"""1NT P 2C X 3NT, by North. East leads the queen of hearts."""
FLAT = ("N:AKQJ.432.432.432 432.AKQJ.765.765 765.765.AKQJ.T98 T98.T98.T98.AKQJ", "E", "NS")
"""Passed out."""


class Stop(Exception):
    """Raised by a twist to close every connection."""


class Manager:
    """Runs a session over four ports, and asserts that each line it hears is word for word the protocol's.

    `twist(seat, line)` gives what is sent in place of a line: a text, bytes, or a list of them.
    """

    def __init__(self, boards=(GAME, FLAT), twist=lambda seat, line: line):
        self.boards, self.twist = boards, twist
        self.ports, self.teams, self.heard, self.auctions, self.plays = {}, {}, [], [], []

    def tell(self, seats, line):
        for seat in seats:
            twisted = self.twist(seat, line)
            for each in twisted if isinstance(twisted, list) else [twisted]:
                self.ports[seat].write(each)

    def hear(self, seat, pattern):
        self.heard.append(line := self.ports[seat].read())
        found = re.fullmatch(pattern, line)
        assert found, f"{seat} said {line!r}, not {pattern!r}"
        return found

    def hear_ready(self, seats, purpose):
        for seat in seats:
            self.hear(seat, f"{NAMES[seat]} ready {purpose}")

    def admit(self, port):
        found = re.fullmatch(r'Connecting "([^"]+)" as (\w+) using protocol version 18', port.read())
        team, seat = found[1], found[2][0]
        assert found[2] == NAMES[seat] and seat not in self.ports
        assert self.teams.setdefault("NS" if seat in "NS" else "EW", team) == team
        self.ports[seat] = port
        self.tell(seat, f'{NAMES[seat]} ("{team}") seated')
        self.hear_ready(seat, "for teams")

    def run(self, ports):
        for port in ports:
            self.admit(port)
        assert self.teams["NS"] != self.teams["EW"]
        self.tell(NAMES, f'Teams: N/S: "{self.teams["NS"]}". E/W: "{self.teams["EW"]}"')
        self.hear_ready(NAMES, "to start")
        for number, (deal, dealer, vulnerable) in enumerate(self.boards, 1):
            self.deal(number, BRIDGE.deal(deal), dealer, vulnerable)
            self.auctions.append(auction := self.bid(BRIDGE.auction((), dealer, vulnerable)))
            self.plays.append(self.play(Play.start(deal, auction)) if auction.contract else None)
            self.tell(NAMES, TIMING)
        self.tell(NAMES, "End of session")
        return self

    def deal(self, number, deal, dealer, vulnerable):
        self.tell(NAMES, "Start of board")
        self.hear_ready(NAMES, "for deal")
        self.tell(NAMES, f"Board number {number}. Dealer {NAMES[dealer]}. {SIDES[vulnerable]} vulnerable")
        self.hear_ready(NAMES, "for cards")
        for seat, name in NAMES.items():
            self.tell(seat, f"{name}'s cards: {spelled(deal[seat])}")

    def bid(self, auction):
        while not auction.is_over:
            seat = auction.turn
            call = rf"{NAMES[seat]} (passes|doubles|redoubles|bids ([1-7](?:NT|[SHDC])))"
            found = self.hear(seat, rf"({call})( Alert\.( [ -~]+\.)?)?")
            self.hear_ready(others(seat), f"for {NAMES[seat]}'s bid")
            for other in others(seat):
                self.tell(other, found[1] if {seat, other} in ({"N", "S"}, {"E", "W"}) else found[0])
            auction = auction.then(found[3] or {"passes": "P", "doubles": "X", "redoubles": "XX"}[found[2]])
        return auction

    def play(self, play):
        while not play.is_over:
            name, rest = "Dummy" if play.turn == play.dummy else NAMES[play.turn], others(play.chooser)
            if not play.trick:
                self.tell(play.chooser, f"{name} to lead")
            found = self.hear(play.chooser, f"{NAMES[play.turn]} plays ([2-9TJQKA][SHDC])")
            self.hear_ready(rest, f"for {name.replace('D', 'd')}'s card to trick {len(play.tricks) + 1}")
            self.tell(rest, found[0])
            play = play.then(found[1])
            if len(play.cards) == 1:
                self.hear_ready(others(play.dummy), "for dummy")
                self.tell(others(play.dummy), f"Dummy's cards: {spelled(play.deal[play.dummy])}")
        return play


def others(seat):
    return "NESW".replace(seat, "")


def spelled(hand):
    return " ".join(f"{suit} {' '.join(hand[suit] or '-')}." for suit in "SHDC")


class MemoryPort:
    """Drives a `Seat` without a socket. Its errors are raised from `write`."""

    def __init__(self, seat):
        self.dialogue, self.said, self.boards, self.ended = seat.dialogue(), deque(), [], False
        self.write(None)

    def read(self):
        return self.said.popleft()

    def write(self, line):
        try:
            step = self.dialogue.send(line)
            while not isinstance(step, Wait):
                (self.said if isinstance(step, str) else self.boards).append(step)
                step = next(self.dialogue)
        except StopIteration:
            self.ended = True


class SocketPort:
    def __init__(self, connection, stack):
        self.connection, self.file = connection, stack.enter_context(connection.makefile("rb"))
        connection.settimeout(60)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def read(self):
        if not (line := self.file.readline()):
            raise Stop
        assert line.endswith(b"\r\n")
        return line[:-2].decode("ascii")

    def write(self, line):
        self.connection.sendall(line if isinstance(line, bytes) else f"{line}\r\n".encode())


@contextmanager
def listening(manager):
    """Runs a manager on loopback, and gives its address. It closes all when it stops, or a player leaves."""
    failures = []

    def serve():
        with ExitStack() as stack, suppress(Stop, ConnectionError):
            try:
                manager.run(SocketPort(stack.enter_context(server.accept()[0]), stack) for _ in NAMES)
            except (AssertionError, TimeoutError) as failure:
                failures.append(failure)

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        (thread := threading.Thread(target=serve, daemon=True)).start()
        yield f"127.0.0.1:{server.getsockname()[1]}"
        thread.join()
    assert not failures


def replacing(start, new, only="NESW"):
    """A twist for the lines that start with a text. `new` is what is sent, or `Stop`."""

    def twist(seat, line):
        if seat not in only or not line.startswith(start):
            return line
        if new is Stop:
            raise Stop
        return new

    return twist
