"""Which format a text is in, told from its start."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Literal

from bidsys.formats.lines import LONGEST_LINE, LinePiece
from bidsys.formats.links import LINK

Format = Literal["pbn", "lin", "links"]

_PBN = re.compile(r"""\s*+(?:%\s*+PBN|\[\s*+\w++\s*+["“”„«'‘])""")
_LIN = re.compile(r"(?i)(?<![a-z0-9%])(?:md|qx|pn|vg|mb|st|nt)\s?\|")
_LINES_AFTER = 100


def detect(pieces: Iterator[LinePiece]) -> tuple[Format, Iterator[LinePiece]]:
    """Detect the format, and return it with an iterator over all the pieces. The default is PBN.

    A PBN file may open with a comment that quotes LIN or a link, so a tag soon after those wins.
    """
    head: list[LinePiece] = []
    found: Format = "pbn"
    size = after = 0
    for piece in pieces:
        head.append(piece)
        if _PBN.match(piece.text):
            found = "pbn"
            break
        if found == "pbn":
            lin, link = _LIN.search(piece.text), LINK.search(piece.text)
            found = "links" if link and not (lin and lin.start() < link.start()) else "lin" if lin else "pbn"
        size += LONGEST_LINE if piece.goes_on else len(piece.text) + 20
        after += found != "pbn"
        if size > 3 * LONGEST_LINE or after > _LINES_AFTER:
            break
    return found, chain(head, pieces)
