"""Taking turns at the table: saves and shows each move, and has the computer make its moves."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from bidsys.errors import BidsysError
from bidsys.play import Player
from bidsys.table.saved import SavedGame
from bidsys.table.sitting import Sitting
from bidsys.table.table_deal import Move, TableDeal
from bidsys.translations import N_
from bidsys.tui.cursor import CardCursor, Cursor
from bidsys.tui.view import TableView
from bidsys.tui.words import TableWords


class OutputFiles(Protocol):
    """Decides which files the menu may write, and writes them. The command provides it."""

    def is_input(self, name: str) -> bool: ...
    def check(self, names: Iterable[str]) -> None: ...
    def write(self, name: str, texts: Iterable[str]) -> str: ...


class TurnTaking(TableView):
    """Adds turn-taking to `TableView`: it saves each move, and has the computer make its own.

    Attributes:
        pace: The least time that a move of the computer takes, in seconds.
        outputs: Makes the `OutputFiles` for the sitting and the path of its saved game.
    """

    def __init__(
        self,
        sitting: Sitting,
        saved: SavedGame,
        player: Player,
        words: TableWords,
        pace: float,
        outputs: Callable[[Sitting, Path], OutputFiles],
    ) -> None:
        super().__init__(sitting, words)
        self.saved, self.player, self.pace, self.outputs = saved, player, pace, outputs
        self._shown: TableDeal | None = None

    def on_mount(self) -> None:
        self.dealt()

    def on_screen_resume(self) -> None:
        self._go_on()

    def dealt(self) -> None:
        """Start on a new deal."""
        self.autoplay = False
        self.notices += self.sitting.skipped
        self.changed()

    def changed(self) -> None:
        """Save the game, show it, and give the turn to whoever has it."""
        now = self.sitting.now
        try:
            if not self.saved.write(self.sitting):
                moved = N_("Something else changed the saved game, so this one is now kept in {}")
                self.tell(self.words(moved, self.saved.path))
        except BidsysError as error:
            self.tell(self.words("The game is not saved: {}", error))
        self.autoplay &= not now.is_over
        choosing = now.waits_for(self.sitting.seat) and not self.autoplay
        if now is not self._shown or choosing != bool(self.cursor):
            self.cursor = self._new_cursor(now) if choosing else None
            self._shown, self.message = now, []
        self.draw()
        self._go_on()

    def _new_cursor(self, now: TableDeal) -> Cursor:
        if now.play:
            return CardCursor(now.in_order(now.play.legal_cards()), now.game.deck, self.words.lang)
        return self.ui.cursor(now, self.words.lang)

    def _go_on(self, asked: bool = False) -> None:
        """Start the computer's move if it is the computer's turn. No move is made while a window is open."""
        now, began = self.sitting.now, time.monotonic()

        def due() -> bool:
            return self.sitting.now is now and not self.cursor and (asked or not self.sitting.step)

        def make(move: Move) -> None:
            if due() and self.is_active:
                self._move(move)

        def chosen(move: Move) -> None:
            new_trick = now.play is not None and bool(now.play.tricks) and not now.play.trick
            wait = 0 if asked else began + self.pace * (1 + new_trick) - time.monotonic()
            if wait > 0:
                self.set_timer(wait, lambda: make(move))
            else:
                make(move)

        if due() and not now.is_over:
            self.move_jobs.run(lambda: now.computers_move(self.player, self.words.lang), chosen, due)

    def _move(self, move: Move) -> None:
        self.sitting.move(move)
        self.changed()
