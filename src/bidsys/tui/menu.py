"""The menu: ways to deal, the dealer, the systems, the card player and files."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE
from bidsys.play import PLAYERS, Player
from bidsys.play.players import player_for
from bidsys.table import records
from bidsys.table.paths import absolute_path
from bidsys.table.sides import Side
from bidsys.translations import N_
from bidsys.tui.bridge import systems
from bidsys.tui.composer import ComposeDialog, number_in
from bidsys.tui.dialogs import ChoiceDialog, InputDialog
from bidsys.tui.turns import TurnTaking

_PLAYERS = {"quick": N_("quick"), "strong": N_("strong")}


class Menu:
    """Opens the windows of the menu over a table, and carries out what is chosen."""

    def __init__(
        self, table: TurnTaking, *, replay: Callable[[], None], show_scores: Callable[[], None]
    ) -> None:
        self._replay, self._show_scores = replay, show_scores
        self._table, self._sitting, self._words = table, table.sitting, table.words
        self._to_replace: Path | None = None

    def open(self) -> None:
        words, sitting = self._words, self._sitting
        names = " / ".join(Path(side.system).stem for side in sitting.sides)
        conventions = [(words("Systems and conventions: {}...", names), self._systems)]
        entries: list[tuple[str, Callable[[], object]]] = [
            (words("Back to the table"), self._table.draw),
            (words("Random deal"), self._random),
            (words("Numbered deal..."), self._numbered),
            (words("Compose a deal..."), self._compose),
            (words("Replay this deal"), self._replay),
            (words("Dealer..."), self._dealer),
            *conventions * (sitting.game is BRIDGE),
            (words("Card player: {}...", words(_PLAYERS[sitting.player])), self._player),
            (words("Play the boards of a file..."), self._open_file),
            (words("Save to PBN..."), self._save),
            (words("Score sheet"), self._show_scores),
            (words("New game"), self._new_game),
            (words("Quit"), self._table.app.exit),
        ]
        self._choose(words("Menu"), [label for label, _ in entries], lambda index: entries[index][1]())

    def _choose(self, heading: str, lines: list[str], act: Callable[[int], object], start: int = 0) -> None:
        def chosen(index: int | None) -> None:
            try:
                if index is not None:
                    act(index)
            except BidsysError as error:
                self._table.tell(str(error))

        self._table.app.push_screen(ChoiceDialog(self._words, heading, lines, start), chosen)

    def _ask_to_deal(self, heading: str, question: str, act: Callable[[str], None]) -> None:
        self._table.app.push_screen(InputDialog(self._words, heading, question, act), self._dealt)

    def _dealt(self, done: bool | None) -> None:
        if done:
            self._table.dealt()

    def _random(self) -> None:
        self._sitting.deal_random()
        self._table.dealt()

    def _new_game(self) -> None:
        table = self._table
        if self._sitting.is_begun:
            table.saved.write(self._sitting)
            table.tell(self._words("The game before this one is kept in {}", table.saved.back_up()))
        self._sitting.new_game()
        table.dealt()

    def _numbered(self) -> None:
        self._ask_to_deal(
            self._words("Numbered deal"),
            self._words("A number always gives the same deal. Which one?"),
            lambda typed: self._sitting.deal_numbered(number_in(typed, self._words)),
        )

    def _compose(self) -> None:
        self._table.app.push_screen(ComposeDialog(self._words, self._sitting), self._dealt)

    def _open_file(self) -> None:
        self._ask_to_deal(
            self._words("Play the boards of a file"),
            self._words("The name of a PBN or LIN file:"),
            lambda typed: self._sitting.deal_board(str(self._path(typed))),
        )

    def _path(self, typed: str) -> Path:
        if not typed or "\0" in typed:
            raise BidsysError(self._words("Give the name of a file."))
        return absolute_path(typed)

    def _dealer(self) -> None:
        seats = self._sitting.game.seats
        self._choose(
            self._words("Dealer"),
            list(map(self._words.seat, seats)),
            lambda index: self._after_choice(self._sitting.choose(dealer=seats[index])),
            seats.index(self._sitting.dealer or self._sitting.now.auction.dealer),
        )

    def _systems(self) -> None:
        table, sitting = self._table, self._sitting

        def chosen(sides: tuple[Side, Side] | None) -> None:
            if sides and sides != sitting.sides:
                self._after_choice(sitting.choose(sides=sides))

        def show(names: list[str]) -> None:
            table.app.push_screen(
                systems.SystemsDialog(self._words, sitting.sides, names, table.reading_jobs), chosen
            )

        table.reading_jobs.run(lambda: systems.shipped(sitting.game), show, lambda: table.is_active)

    def _after_choice(self, at_once: bool) -> None:
        self._table.changed()
        if not at_once:
            self._table.tell(self._words("This holds from the next deal, or if you replay this one."))

    def _player(self) -> None:
        table = self._table

        def seat(name: str, made: Player) -> None:
            self._sitting.player, table.player = name, made
            table.changed()

        def make(index: int) -> None:
            name, game = PLAYERS[index], self._sitting.game
            table.reading_jobs.run(
                lambda: player_for(game, name), lambda made: seat(name, made), lambda: True
            )

        self._choose(
            self._words("Card player"),
            [self._words(_PLAYERS[name]) for name in PLAYERS],
            make,
            PLAYERS.index(self._sitting.player),
        )

    def _save(self) -> None:
        words = self._words
        question = words("Every deal of this sitting goes into this file:")
        self._table.app.push_screen(
            InputDialog(words, words("Save to PBN"), question, self._write, "bidsys.pbn")
        )

    def _write(self, typed: str) -> None:
        table, words, path = self._table, self._words, self._path(typed)
        outputs = table.outputs(self._sitting, table.saved.path)
        if outputs.is_input(str(path)):
            raise BidsysError(words("That file is in use by this game: choose another name."))
        outputs.check([str(path)])
        if os.path.lexists(path) and self._to_replace != path:
            self._to_replace = path
            raise BidsysError(words("That file exists. Press Enter again to replace it."))
        sitting = replace(self._sitting, rounds=list(self._sitting.rounds))
        table.reading_jobs.run(
            lambda: outputs.write(str(path), records.texts(str(path), sitting, words.lang)),
            lambda name: table.tell(words("Saved to {}", name)),
            lambda: True,
        )
