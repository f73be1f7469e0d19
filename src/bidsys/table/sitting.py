"""A person's sitting: the deal in progress, those before it, and how the next is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from bidsys.deals import composed_deals, numbered, random_deals
from bidsys.errors import BidsysError, FileError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.games import BRIDGE, Deal, Game
from bidsys.sampling.shuffle import branch
from bidsys.scoring import Rubber
from bidsys.table import rubbers
from bidsys.table.sides import Side
from bidsys.table.table_deal import Move, Origin, TableDeal

MOST_DEALS = 5000
"""The most deals that a sitting can hold."""


class NoMoreBoards(FileError):
    """The file's last board has been dealt."""


@dataclass(kw_only=True)
class Sitting:
    """The state of a game of `bidsys play`. It has no deal until one of the `deal_` methods is called.

    Attributes:
        seat: The person's seat.
        sides: The two sides' systems for the next deal, as in a `TableDeal`.
        dealer: Who deals next, or None for the usual turn.
        seed, dealt: The seed of the random deals, and how many have been dealt from it.
        file, boards_read: The file whose boards are being played, if any, and how many have been read.
        encoding: The encoding of that file, or None to guess it. It is not saved.
        player: The name of the computer's card player.
        step: Whether each of the computer's moves waits for the person.
        rounds: The finished deals, then the present one, finished or not.
        skipped: The errors of the file's boards that were skipped to reach the present one.
    """

    sides: tuple[Side, Side]
    seed: int
    game: Game = BRIDGE
    seat: str = "S"
    dealer: str | None = None
    dealt: int = 0
    file: str | None = None
    boards_read: int = 0
    encoding: str | None = field(default=None, compare=False)
    player: str = "quick"
    step: bool = False
    rounds: list[TableDeal] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list, compare=False)

    @property
    def now(self) -> TableDeal:
        """The present deal."""
        return self.rounds[-1]

    @property
    def finished(self) -> list[TableDeal]:
        """The deals that are over, the present one among them if it is."""
        return [each for each in self.rounds if each.is_over]

    @property
    def untouched(self) -> bool:
        """Whether the person has yet to make a call on the present deal."""
        auction = self.now.auction
        return self.seat not in map(auction.seat_at, range(len(auction.calls)))

    @property
    def is_begun(self) -> bool:
        """Whether a new game would lose anything: a finished deal, or a call that the person has made."""
        return bool(self.finished) or not self.untouched

    def move(self, move: Move | str) -> None:
        """Make the next call, or play the next card."""
        self.rounds[-1] = self.now.then(move)

    def claim(self, tricks: int) -> None:
        """End the play, with some of the tricks that are left going to the person's side."""
        self.rounds[-1] = self.now.claimed(tricks, self.seat)

    def undo(self) -> bool:
        """Take back a claim, one move in step mode, or else the person's last move.

        False if there is none.
        """
        claimed = self.now.play is not None and self.now.play.claimed is not None
        earlier = self.now.before()
        while earlier and not (claimed or self.step or earlier.waits_for(self.seat)):
            earlier = earlier.before()
        if earlier:
            self.rounds[-1] = earlier
        return earlier is not None

    def deal_next(self) -> None:
        """Deal the file's next board, the deal with the next number, or a random deal."""
        if self.file is not None:
            self.deal_board(self.file, self.boards_read)
        elif self.rounds and self.now.origin.kind == "numbered":
            self.deal_numbered(int(self.now.origin.number) + 1)
        else:
            self.deal_random()

    def deal_random(self) -> None:
        """Deal at random. Like every `deal_` method, this drops an unfinished deal, which scores nothing."""
        self._begin(Origin(kind="random"), next(random_deals(self._next_seed(), self.game)))

    def deal_numbered(self, number: int) -> None:
        """Start the deal with a given number."""
        self._begin(Origin(kind="numbered", number=str(number)), numbered(number, self.game))

    def deal_composed(self, cards: Mapping[str, str], number: int | None = None) -> None:
        """Deal with some cards given. The rest are random, and the same `number` gives the same deal."""
        deal = next(composed_deals(cards, self._next_seed() if number is None else number, self.game))
        self._begin(Origin(kind="composed"), deal)

    def deal_board(self, file: str, start: int = 0, number: str | None = None) -> None:
        """Start a file's first playable board, after skipping `start` boards or with the given number.

        Raises:
            FileError: If there is none, or the file cannot be read.
        """
        skipped: list[str] = []
        boards = read_boards(file, game=self.game, encoding=self.encoding)
        for place, item in enumerate(islice(boards, start, None), start + 1):
            board = item.board if isinstance(item, BadBoard) else item
            label = (board.number if board else "") or str(place)
            if number not in (None, label):
                continue
            if board and board.deal and not _has_faulty_deal(item):
                auction = self.game.auction((), board.dealer, board.vulnerable, exposed=board.deal.exposed)
                origin = Origin(kind="board", number=label)
                self._make_current(
                    TableDeal(
                        origin=origin, deal=board.deal, auction=auction, sides=self.sides, part_scores=None
                    )
                )
                self.file, self.boards_read, self.skipped = file, place, skipped
                return
            missing = f"{file}:{item.line}: board {label} has no full deal"
            skipped.append(str(item) if isinstance(item, BadBoard) else missing)
        wanted = f"no board {number}" if number else "no more boards" if start else "no board"
        raise (NoMoreBoards if start and not skipped else FileError)(
            "\n".join([*skipped[:5], f"{file} has {wanted} to play"])
        )

    def new_game(self) -> None:
        """Forget every deal and score, and deal at random."""
        self.rounds = []
        self.deal_random()

    def replay(self) -> None:
        """Restart this deal at the same score, with the dealer and systems now chosen. It is not scored."""
        self._make_current(replace(self._restarted(), replayed=True))

    def choose(self, *, sides: tuple[Side, Side] | None = None, dealer: str | None = None) -> bool:
        """Set the systems or the dealer, and say whether that applies to the present deal or only later."""
        self.sides, self.dealer = sides or self.sides, dealer or self.dealer
        at_once = self.untouched
        if at_once:
            self._make_current(self._restarted())
        return at_once

    def first_result(self) -> TableDeal | None:
        """How the present deal went before it was replayed, if it was finished."""
        same = (each for each in self.rounds[:-1] if each.deal == self.now.deal)
        return next(same, None) if self.now.replayed else None

    def _restarted(self) -> TableDeal:
        return replace(self.now.restarted(self.dealer or self.now.auction.dealer), sides=self.sides)

    def _next_seed(self) -> int:
        self.dealt += 1
        return branch(self.seed, self.dealt)

    def _begin(self, origin: Origin, deal: Deal) -> None:
        vulnerable, part_scores = "None", None
        if self.game is BRIDGE:
            rubber = rubbers.rubbers(self.finished)[-1]
            rubber = Rubber() if rubber.is_over else rubber
            vulnerable, part_scores = rubber.vulnerable, rubbers.part_scores(rubber)
        auction = self.game.auction((), self.dealer or self._usual_dealer(), vulnerable, exposed=deal.exposed)
        self._make_current(
            TableDeal(origin=origin, deal=deal, auction=auction, sides=self.sides, part_scores=part_scores)
        )
        self.file, self.boards_read = None, 0

    def _usual_dealer(self) -> str:
        """The next dealer: the person at first, and then one seat to the left after each scored deal."""
        last = next((each for each in reversed(self.rounds) if not each.replayed), None)
        if last is None:
            return self.seat
        seats = self.game.seats
        return seats[(seats.index(last.auction.dealer) + last.is_over) % len(seats)]

    def _make_current(self, fresh: TableDeal) -> None:
        if len(self.finished) >= MOST_DEALS:
            raise BidsysError(f"a saved game holds {MOST_DEALS:,} deals at most. --new starts another")
        self.rounds, self.dealer, self.skipped = [*self.finished, fresh], None, []


def _has_faulty_deal(item: Board | BadBoard) -> bool:
    return isinstance(item, BadBoard) and bool(item.faulty & {"Deal", "Dealer", "Vulnerable"})
