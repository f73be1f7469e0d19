"""One seat's dialogue with a table manager. It has no socket, and knows only the lines that it is given."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeVar

from bidsys.errors import BidsysError
from bidsys.games import SUITS, Deal, Hand
from bidsys.play import Play, Player, View
from bidsys.play.following import first_view, with_card, with_dummy
from bidsys.play.laws import seat_after
from bidsys.system import System
from bidsys.table_manager import protocol
from bidsys.table_manager.alerts import alert_for
from bidsys.table_manager.boards import PlayedBoard
from bidsys.table_manager.protocol import NAMES, TableManagerError
from bidsys.text import quoted

FOR_A_SEAT, FOR_A_BOARD, FOR_A_TURN = 30, 3600, 600
"""The default time limits in seconds: to be seated, before a board starts, and during one."""

_MOST_IDLE_LINES = 20
_MOST_RESTARTS = 10
_T = TypeVar("_T")


class Wait(NamedTuple):
    """A seat's request for the manager's next line.

    Attributes:
        text: The start of an error message, such as `North was waiting for East's call on board 3`.
        seconds: How long to wait, unless the user has said.
    """

    text: str
    seconds: float


Dialogue = Generator[str | Wait | PlayedBoard, str, _T]
"""Yields the lines to send and the finished boards. After each `Wait`, it is sent the manager's next line."""


class _Restart(Exception):
    """The manager has given up a board, and starts one again."""


@dataclass(kw_only=True)
class Seat:
    """A player at the table.

    Attributes:
        systems: The system of each of the four seats.
        alerts: One of `alerts.STYLES`.
        started: How many boards the manager has started.
        board: What this seat knows of the latest of them.
    """

    seat: str
    team: str
    systems: Mapping[str, System]
    player: Player
    think: bool = False
    alerts: str = "words"
    started: int = field(default=0, init=False)
    board: PlayedBoard | None = field(default=None, init=False)
    _explains_any_call: bool = field(default=False, init=False)

    def dialogue(self) -> Dialogue[None]:
        """The whole session, from the first line that we send.

        Raises:
            TableManagerError: If a line of the manager's is not what the protocol and the laws allow.
        """
        yield protocol.connecting(self.seat, self.team)
        # A manager that words this as bridge_env's does may, like it, fail on words after a pass or a double.
        seated = partial(protocol.read_seated, seat=self.seat, team=self.team)
        self._explains_any_call = yield from self._hear("to be seated", seated, FOR_A_SEAT)
        yield protocol.ready(self.seat, "for teams")
        teams = yield from self._hear("for the table to fill", protocol.read_teams, FOR_A_BOARD)
        yield protocol.ready(self.seat, "to start")
        while (yield from self._hear("for a board to start", _goes_on, FOR_A_BOARD)):
            yield (yield from self._finished_board(teams))

    def _finished_board(self, teams: Mapping[str, str]) -> Dialogue[PlayedBoard]:
        for _ in range(_MOST_RESTARTS):
            self.started += 1
            try:
                board = yield from self._deal(teams)
                board = yield from self._bid(board)
                return (yield from self._play(board)) if board.auction.contract else board
            except _Restart:
                continue
        raise TableManagerError(f"the table manager has started {_MOST_RESTARTS} boards and finished none")

    def _deal(self, teams: Mapping[str, str]) -> Dialogue[PlayedBoard]:
        self.board = None
        yield protocol.ready(self.seat, "for deal")
        number, auction = yield from self._hear("for the board's number", protocol.read_board)
        yield protocol.ready(self.seat, "for cards")
        read = partial(protocol.read_hand, seat=self.seat)
        hand = yield from self._hear(f"for the cards of board {number}", read)
        self.board = PlayedBoard(number, auction, {self.seat: hand}, teams=teams)
        return self.board

    def _bid(self, board: PlayedBoard) -> Dialogue[PlayedBoard]:
        theirs = self.systems[seat_after(board.auction.game, self.seat)]
        position = self.systems[self.seat].position(board.auction, opponents=theirs, seat=self.seat)
        while not board.auction.is_over:
            if (turn := board.auction.turn) == self.seat:
                call = position.bid(board.hands[turn], think=self.think).call
                alert = alert_for(position.meaning(call), self.alerts)
                if alert and not (call.is_bid or self._explains_any_call):
                    alert = ""
                self.board = board = board.with_call(call, alert is not None, (alert or "").rstrip("."))
                yield protocol.call_line(turn, call, alert)
            else:
                yield protocol.ready_for_call(self.seat, turn)
                what = f"for {NAMES[turn]}'s call on board {board.number}"
                self.board = board = yield from self._hear(what, partial(_after_call, board))
            position = position.after(board.auction.calls[-1])
        return board

    def _play(self, board: PlayedBoard) -> Dialogue[PlayedBoard]:
        view = first_view(board.auction, self.seat, board.hands[self.seat], self.systems)
        view = yield from self._card(view, board.number)
        if self.seat != view.dummy:
            yield protocol.ready(self.seat, "for dummy")
            what = f"for dummy's cards on board {board.number}"
            view = yield from self._hear(what, partial(_after_dummy, view))
        while len(view.tricks) < view.game.deck.hand_size:
            view = yield from self._card(view, board.number)
        hands = {seat: _hand_played(view, seat) for seat in view.game.seats}
        play = Play.start(
            Deal(hands), view.auction, view.cards, system=self.systems["N"], opponents=self.systems["E"]
        )
        return replace(board, hands=hands, play=play)

    def _card(self, view: View, number: int) -> Dialogue[View]:
        """Play the next card, or hear it."""
        turn, trick = view.turn, len(view.tricks) + 1
        where = f"to trick {trick} of board {number}"
        if view.chooser != self.seat:
            yield protocol.ready_for_card(self.seat, turn, view.dummy, trick)
            what = f"for {'dummy' if turn == view.dummy else NAMES[turn]}'s card {where}"
            return (yield from self._hear(what, partial(_after_card, view)))
        if not view.trick:
            read = partial(protocol.read_lead, seat=turn, dummy=view.dummy)
            yield from self._hear(f"to be asked for the lead {where}", read)
        card = view.game.deck.card(self.player(view))
        after = with_card(view, card)
        yield protocol.card_line(turn, card)
        return after

    def _hear(self, what: str, read: Callable[[str], _T | None], seconds: float = FOR_A_TURN) -> Dialogue[_T]:
        """What `read` makes of the manager's next line."""
        wait = Wait(f"{NAMES[self.seat]} was waiting {what}", seconds)
        for _ in range(_MOST_IDLE_LINES):
            line = yield wait
            if protocol.is_idle(line):
                continue
            complaint = f"{wait.text}, but the table manager said {quoted(line.strip(), 200)}"
            try:
                if (found := read(line)) is not None:
                    return found
            except BidsysError as error:
                raise TableManagerError(f"{complaint}: {error}") from None
            if self.started and protocol.is_start_of_board(line):
                raise _Restart
            raise TableManagerError(complaint)
        raise TableManagerError(f"{wait.text}, but the table manager sent only blank lines and timings")


def _goes_on(line: str) -> bool | None:
    return False if protocol.is_end_of_session(line) else protocol.is_start_of_board(line) or None


def _after_call(board: PlayedBoard, line: str) -> PlayedBoard | None:
    heard = protocol.read_call(line, board.auction.turn)
    return heard and board.with_call(*heard)


def _after_dummy(view: View, line: str) -> View | None:
    hand = protocol.read_hand(line, view.turn, view.dummy)
    return None if hand is None else with_dummy(view, hand)


def _after_card(view: View, line: str) -> View | None:
    card = protocol.read_card(line, view.turn, view.dummy)
    return card and with_card(view, card)


def _hand_played(view: View, seat: str) -> Hand:
    cards = [card for player, card in view.played if player == seat]
    return Hand(".".join("".join(card.rank for card in cards if card.suit == suit) for suit in SUITS))
