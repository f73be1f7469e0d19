"""Goes through a pair's boards, and marks each of their calls."""

import os
from collections.abc import Iterable, Iterator, Mapping

from bidsys.errors import BidsysError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.games import BRIDGE, PASS, Auction, Call, Hand
from bidsys.marking import Kind, Mark, mark
from bidsys.messages import Message
from bidsys.progress import Progress
from bidsys.quiz.files import known_hands
from bidsys.review.pairs import Entrant, named_side, players, sides_of
from bidsys.review.report import Departure, Review, ReviewedBoard
from bidsys.review.results import par_result, table_result, tricks_of
from bidsys.rules import Meaning
from bidsys.system import System, opposing
from bidsys.text import quoted

_LAYOUTS = 40  # fewer than for a single call, so that a session takes well under half a minute
_CONDITIONS = frozenset({"Dealer", "Vulnerable"})


def review_session(
    system: System,
    boards: Iterable[Board | BadBoard] | str | os.PathLike[str],
    pair: str | Entrant,
    *,
    opponents: System | None = None,
    layouts: int = _LAYOUTS,
    solve: bool = True,
    progress: Progress | None = None,
) -> Review:
    """Every call of a pair that their system would not make.

    Args:
        boards: What `read_boards` gives, or the file or link that it would read.
        pair: `NS`, `EW`, a player's name, both partners', or one of the `entrants` of these boards.
        opponents: The system by which the other side's calls are read. By default it is the pair's.
        layouts: On how many layouts a cost is estimated. With 0 there are no costs.
        solve: Whether par may come from the solver, where the file has no table of tricks.
        progress: Is told how many boards are done, and how many there are.

    Raises:
        BidsysError: If the game is not bridge, the file cannot be read, or the name fits no one pair.
    """
    if system.game is not BRIDGE:
        raise BidsysError(
            Message("only bridge can be reviewed, and {} is for {}", system.name, system.game.name)
        )
    if not isinstance(pair, str | Entrant):
        raise BidsysError(f"the pair is NS, EW or a name, not {quoted(pair)}")
    opposing(system, opponents)
    items = list(read_boards(boards) if isinstance(boards, str | os.PathLike) else boards)
    sources = list(map(readable_part, items))
    sides = sides_of(pair, sources)
    ours = [(place, side) for place, side in enumerate(sides) if side and sources[place] != Board()]
    tricks = tricks_of((sources[place] for place, _ in ours), solve=solve)
    reviewer, done = _Reviewer(system, opponents, layouts), list[ReviewedBoard]()
    for place, side in ours:
        if progress:
            progress(len(done), len(ours))
        board, item = sources[place], items[place]
        faulty = item.faulty if isinstance(item, BadBoard) else frozenset()
        is_sure = not faulty & _CONDITIONS
        hands = _hands(board)
        skipped = _why_skipped(board, faulty, all(seat in hands for seat in side))
        departures = () if skipped else tuple(reviewer.departures(board, side, hands))
        result = table_result(board, side) if is_sure else None
        par = par_result(board, side, tricks[board.deal]) if board.deal and is_sure else None
        done.append(ReviewedBoard(place + 1, board, side, hands, departures, result, par, skipped))
    faults = tuple(
        item
        for item, board, side in zip(items, sources, sides, strict=True)
        if isinstance(item, BadBoard) and (side or not all(players(board, "NS") + players(board, "EW")))
    )
    return Review(system, named_side(pair) if isinstance(pair, str) else None, tuple(done), faults)


def readable_part(item: Board | BadBoard) -> Board:
    """A board, or as much of a faulty one as could be read."""
    return (item.board or Board()) if isinstance(item, BadBoard) else item


def _hands(board: Board) -> dict[str, Hand]:
    try:
        return known_hands(board, BRIDGE)
    except BidsysError:  # an ending, or a faulty deal
        return {}


def _why_skipped(board: Board, faulty: frozenset[str], has_hands: bool) -> str:
    if faulty & _CONDITIONS or ("Deal" in faulty and not board.deal):
        return "fault"
    if not board.auction or not board.auction.calls:
        return "fault" if "Auction" in faulty else "no auction"
    return "" if has_hands else "no deal"


class _Reviewer:
    """Marks calls. One that was made at several tables is weighed once."""

    def __init__(self, system: System, opponents: System | None, layouts: int) -> None:
        self._system, self._opponents, self._layouts = system, opponents, layouts
        self._marks: dict[tuple[Auction, Hand, Call], Mark] = {}

    def departures(self, board: Board, side: str, hands: Mapping[str, Hand]) -> Iterator[Departure]:
        """Those of a side on a board, if it has an auction."""
        if not board.auction:
            return
        position = self._system.position(board.auction, opponents=self._opponents, seat=side[0]).start
        for call in board.auction.calls:
            auction = position.auction
            if auction.turn in side:
                hand = hands[auction.turn]
                if (key := (auction, hand, call)) not in self._marks:
                    self._marks[key] = mark(position, hand, call, layouts=self._layouts)
                if self._marks[key].kind is not Kind.SAME:
                    theirs = (
                        (at, each) for at, each in enumerate(position.meanings) if each.seat not in side
                    )
                    unread = tuple(at for at, each in theirs if _is_misread(each, at in board.alerts))
                    yield Departure(auction, hand, self._marks[key], unread)
            position = position.after(call)


def _is_misread(meaning: Meaning, is_alerted: bool) -> bool:
    if is_alerted:
        return meaning.outside or not (meaning.alert or meaning.artificial)
    return meaning.outside and meaning.call is not PASS
