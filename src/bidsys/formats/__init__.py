"""Files of boards: reading and writing PBN."""

from bidsys.formats.board import BadBoard, Board
from bidsys.formats.files import read_boards, write_pbn

__all__ = ["BadBoard", "Board", "read_boards", "write_pbn"]
