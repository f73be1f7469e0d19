"""`bidsys auction`: bids every board of a file or a link."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import BOARD_FILES, MACHINE_FILES, STANDARD_OUTPUT, Outputs, sheets_of, unfit_for
from bidsys.cli.progress import ProgressBar, count_lines
from bidsys.cli.screen import ClosedPipe, Screen, warn
from bidsys.errors import BidsysError, FileError
from bidsys.games import Deal
from bidsys.render.boards import BidBoard, show_line, show_page
from bidsys.render.data import board_json
from bidsys.render.words import Words
from bidsys.system import BidAuction, System
from bidsys.text import quoted

if TYPE_CHECKING:
    from bidsys.formats import BadBoard, Board
    from bidsys.play import Play, Player


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)],
    chosen: Annotated[
        list[str] | None, typer.Option("--board", metavar="N", help="Bid only this board. Repeatable.")
    ] = None,
    brief: Annotated[bool, typer.Option("--brief", help="Print one line for each board.")] = False,
    compare: Annotated[bool, typer.Option("--compare", help="Show the file's own auctions too.")] = False,
    play: Annotated[bool, typer.Option("--play", help="Play each board out.")] = False,
    player: Annotated[
        str | None,
        typer.Option("--player", metavar="NAME", help="Play with quick or strong.  [default: quick]"),
    ] = None,
    output: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write the explained auctions to a .pbn or .lin file, or the deals to a .dup, .bri or .dge "
            "file. - prints PBN.",
        ),
    ] = None,
    force: flags.Force = False,
    encoding: flags.Encoding = None,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    think: flags.Think = False,
    as_json: flags.Json = False,
) -> None:
    """Bid every board of a PBN, LIN, DUP, BRI or DGE file, a hand-viewer link or a page of links.

    - is standard input. A board with a fault is reported, the others are still bid, and the exit
    code is 2.

    \b
    bidsys auction boards.pbn --board 3
    bidsys auction boards.pbn --brief --output bid.pbn
    bidsys auction boards.pbn --brief --output boards.dup
    bidsys auction match.lin --compare
    bidsys auction boards.pbn --play --player strong
    """
    file = "/dev/stdin" if file == "-" else file
    if output == STANDARD_OUTPUT and as_json:
        raise BidsysError("standard output takes PBN or JSON, not both: leave out --json, or name a file")
    ours = flags.load_system(system, options, add, drop, lang)
    words, screen = Words(lang, ours.game), Screen()
    progress = ProgressBar(screen)

    def show(board: BidBoard) -> None:
        with screen:
            if as_json:
                screen.json(board_json(board, compare))
            else:
                (show_line if brief else show_page)(screen, words, board, compare)

    run = _Run(
        file,
        ours,
        flags.load_opponents(opponents, opponents_options, system, options),
        show=None if output == STANDARD_OUTPUT else show,
        encoding=encoding,
        words=words,
        progress=progress,
        writing=output is not None,
        think=think,
    )
    if play or player is not None:
        from bidsys.play import players

        run.player = players.player_for(ours.game, "quick" if player is None else player)
    outputs = Outputs(
        command="auction",
        endings=(*BOARD_FILES, *MACHINE_FILES, STANDARD_OUTPUT),
        unfit=unfit_for(ours.game),
        inputs=[file, *sheets_of(ours, run.theirs)],
        force=force,
    )
    outputs.check([] if output is None else [output])
    with progress:
        done = run.boards([_label(text) for text in chosen or ()])
        if output is not None:
            from bidsys.formats.files import board_texts

            output = outputs.write(output, board_texts(output, done, ours.game), lambda: not run.faulty)
        else:
            with suppress(ClosedPipe):
                for _ in done:
                    pass
    if output is not None and progress.errors.console:
        warn(words("Wrote {} to {}.", words.plural("{} board", "{} boards", run.kept), output))
    if run.faulty or run.unshown:
        raise typer.Exit(flags.BAD_INPUT)


def _label(text: str) -> int | str:
    """A board's number, or its text if it is no number."""
    return int(text) if re.fullmatch(r"[0-9]{1,100}", text) else text


@dataclass
class _Run:
    """One pass over a file. Only one board is in memory at a time."""

    file: str
    ours: System
    theirs: System | None
    show: Callable[[BidBoard], None] | None
    encoding: str | None
    words: Words
    progress: ProgressBar
    writing: bool
    think: bool
    player: "Player | None" = None
    faulty: bool = False
    unshown: bool = False
    kept: int = 0

    @property
    def name(self) -> str:
        """What messages call the file."""
        from bidsys.formats.files import source_name

        return source_name(self.file)

    def boards(self, chosen: Iterable[int | str]) -> Iterator["Board"]:
        """Bid and show the chosen boards, or all, and give each as the output file is to hold it."""
        from bidsys.formats import BadBoard, read_boards

        found = dict.fromkeys(chosen, False)
        lines = count_lines(Path(self.file)) if self.progress.errors.console else None
        for place, item in enumerate(read_boards(self.file, game=self.ours.game, encoding=self.encoding), 1):
            self.progress(self.words.plural("{} board", "{} boards", place - 1), item.line, lines)
            fault, board = (item, item.board) if isinstance(item, BadBoard) else (None, item)
            label = _label(board.number) if board and board.number else place
            if label in found:
                found[label] = True
            elif found:
                continue
            if fault:
                self.faulty = True
                warn(str(fault), self.progress.errors)
            if board:
                self.kept += 1
                yield self._handle(replace(board, number=board.number or str(place)), label, fault)
        if missing := [quoted(label) for label, seen in found.items() if not seen]:
            raise BidsysError(f"{self.name} has no board {' or '.join(missing)}")

    def _handle(self, board: "Board", label: int | str, fault: "BadBoard | None") -> "Board":
        if board.deal and not (fault and fault.faulty & {"Dealer", "Vulnerable"}):
            return self._bid(board, board.deal, label)
        if fault is None:
            skipped = self.words("board {} has no full deal, and is skipped", label)
            warn(f"{self.name}:{board.line}: {skipped}", self.progress.errors)
            return board
        remarks = (*board.comments.get("", ()), f"Not bid: {fault.message}")
        return replace(board, comments={**board.comments, "": remarks})

    def _play(self, bid: BidAuction) -> "Play | None":
        if self.player is None or bid.contract is None:
            return None
        from bidsys.play import Play, play_out

        return play_out(
            Play.start(bid.deal, bid.auction, system=self.ours, opponents=self.theirs), self.player
        )

    def _bid(self, board: "Board", deal: Deal, label: int | str) -> "Board":
        bid = self.ours.auction(deal, board.dealer, board.vulnerable, opponents=self.theirs, think=self.think)
        result = BidBoard(
            label, deal, bid.auction, bid.decisions, board, self._play(bid), self.player is not None
        )
        try:
            if self.show:
                self.show(result)
        except (ClosedPipe, FileError) as error:
            if not self.writing:
                raise
            self.show = None  # the file is still wanted
            if isinstance(error, FileError):
                self.unshown = True
                warn(str(error), self.progress.errors)
        return result.annotated(self.ours, self.theirs or self.ours) if self.writing else board
