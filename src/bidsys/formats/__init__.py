"""Files of boards: reading and writing PBN, LIN, hand-viewer links and dealing machines' files."""

from bidsys.formats.board import BadBoard, Board
from bidsys.formats.files import read_boards, write_boards, write_pbn
from bidsys.formats.links import viewer_link

__all__ = ["BadBoard", "Board", "read_boards", "viewer_link", "write_boards", "write_pbn"]
