"""From the command's flags to a table: a saved game resumed, or a new one."""

import json
import sys
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path

from bidsys import play
from bidsys.cli.flags import DEFAULT_SYSTEM
from bidsys.cli.outputs import BOARD_FILES, Outputs, sheets_of, unfit_for
from bidsys.errors import BidsysError, FileError
from bidsys.games import BRIDGE, Game
from bidsys.play.players import player_for
from bidsys.sampling.shuffle import seed_or_new
from bidsys.table import records
from bidsys.table.saved import SavedGame
from bidsys.table.sides import Side
from bidsys.table.sitting import Sitting
from bidsys.tui.screen import TableScreen
from bidsys.tui.words import TableWords


@dataclass(frozen=True, kw_only=True)
class Request:
    """The flags that describe a game. `sides` has the person's first."""

    file: str | None = None
    board: str | None = None
    number: int | None = None
    seed: int | None = None
    cards: dict[str, str] = field(default_factory=dict)
    dealer: str | None = None
    seat: str | None = None
    sides: tuple[Side, Side] | None = None

    def __str__(self) -> str:
        given = {name: value for name, value in asdict(self).items() if value not in (None, {})}
        return json.dumps(given) if given else ""

    def sitting(self, encoding: str | None = None) -> Sitting:
        """A new sitting, with its first deal."""
        sides = self.sides or (Side(DEFAULT_SYSTEM),) * 2
        game = sides[0].load().game
        self._check(game, sides)
        usual = "S" if "S" in game.seats else game.seats[0]
        seat = usual if self.seat is None else game.seat(self.seat)
        sitting = Sitting(
            game=game,
            player="quick" if game is BRIDGE else "strong",
            sides=(sides[1], sides[0]) if game.seats.index(seat) % 2 else sides,
            seed=seed_or_new(self.seed),
            seat=seat,
            encoding=encoding,
            dealer=None if self.dealer is None else game.seat(self.dealer),
        )
        if self.file is not None:
            sitting.deal_board(self.file, number=self.board)
        elif self.cards:
            sitting.deal_composed(self.cards, self.number)
        elif self.number is not None:
            sitting.deal_numbered(self.number)
        else:
            sitting.deal_random()
        return sitting

    def _check(self, game: Game, sides: tuple[Side, Side]) -> None:
        """Refuse flags that make no sense together, or in this game."""
        if self.file is None and self.board is not None:
            raise BidsysError("--board needs a file of boards")
        if self.file is not None and (self.cards or (self.number, self.seed, self.dealer) != (None,) * 3):
            raise BidsysError(
                "a file fixes its deals and dealers, so it takes no number, seed, cards or dealer"
            )
        if self.cards and game.seats != BRIDGE.seats:
            raise BidsysError(
                f"--north, --east, --south and --west are for four players, and the seats here are "
                f"{' '.join(game.seats)}. Compose the deal from the table's menu"
            )
        if sides[0] != sides[1] and not game.fixed_sides:
            raise BidsysError(
                f"{len(game.seats)} players have no fixed sides, so all play one system: "
                "leave out --opponents and the other --opponents- flags"
            )


def open_table(
    request: Request,
    *,
    game: str | None = None,
    new: bool = False,
    player: str | None = None,
    lang: str | None = None,
    pace: float = 0,
    output: str | None = None,
    force: bool = False,
    encoding: str | None = None,
) -> TableScreen:
    """The table for the saved game, or for a new one if the flags ask for that. An error writes nothing."""
    saved = SavedGame(game)
    earlier = saved.read()
    resumed = None if new or str(request) not in ("", saved.started_with) else earlier
    sitting = resumed or request.sitting(encoding)
    sitting.encoding = encoding
    words = TableWords(lang, sitting.game)
    sitting.player = player or sitting.player
    try:
        for side in (*sitting.sides, *sitting.now.sides):
            if (system := side.load()).game is not sitting.game:
                raise BidsysError(
                    f"the table plays {_named(sitting.game)}, and {system.name} is for {_named(system.game)}"
                )
        card_player = player_for(sitting.game, sitting.player)
    except BidsysError as error:
        if resumed is None or player not in (None, *play.PLAYERS):
            raise
        raise BidsysError(
            f"{error}\nThe game in {saved.path} cannot go on like this. --new starts another"
        ) from None
    if output is not None:
        outputs_of(sitting, saved.path, force=force).check([output])
    require_terminal()
    # The menu asks before it replaces a file, so it needs no --force.
    table = TableScreen(sitting, saved, card_player, words, pace, partial(outputs_of, force=True))
    if resumed:
        table.notices.append(words("Your game goes on where you left it. --new starts another."))
        return table
    if game is None:
        _make_folder(saved)
    if earlier and earlier.is_begun:
        table.notices.append(words("The game before this one is kept in {}", saved.back_up()))
    saved.started_with = str(request)
    saved.write(sitting)
    return table


def outputs_of(sitting: Sitting, saved: Path, *, force: bool) -> Outputs:
    """The rules for the files that a sitting writes. They hold a person's play, so they are not signed."""
    sides = {*sitting.sides, *(side for each in sitting.rounds for side in each.sides)}
    return Outputs(
        command="",
        endings=BOARD_FILES,
        unfit=unfit_for(sitting.game),
        inputs=[sitting.file, str(saved), *sheets_of(*(side.load() for side in sides))],
        force=force,
        goes_on_from=partial(records.is_earlier_record, sitting=sitting),
    )


def _named(game: Game) -> str:
    return game.name if game is BRIDGE else f"Bridgeote with {len(game.seats)} players"


def require_terminal() -> None:
    """Refuse to draw the table into a pipe or a file."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise BidsysError("the table needs a terminal. Without one, try: bidsys auction FILE --play")


def _make_folder(saved: SavedGame) -> None:
    try:
        saved.path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise FileError(f"cannot make {saved.path.parent}: {cause}. Name another file with --game") from error
