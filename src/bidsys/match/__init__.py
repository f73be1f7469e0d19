"""Matches between sheets and outside programs, scored double dummy in bridge and played out in Bridgeote."""

from bidsys.match.boards import MatchBoard, seeded_boards
from bidsys.match.export import write_match
from bidsys.match.program import Program
from bidsys.match.report import Match, MatchError, Tally
from bidsys.match.results import BoardResult, TableResult
from bidsys.match.runner import play_match
from bidsys.match.server import serve
from bidsys.match.solved import solved_boards

__all__ = [
    "BoardResult",
    "Match",
    "MatchBoard",
    "MatchError",
    "Program",
    "TableResult",
    "Tally",
    "play_match",
    "seeded_boards",
    "serve",
    "solved_boards",
    "write_match",
]
