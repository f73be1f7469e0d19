"""Whether a file records calls, play or results, and whether a command made them or people did.

A command signs a file of boards with a last line that holds a checksum. Any edit voids the signature.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from bidsys.errors import FileError
from bidsys.formats.files import read_text

_SIGNATURE = re.compile(r"% Made by bidsys (\w+), checksum ([0-9a-f]{16})")
_BAR = r"\s?(?:\||%7C|%257C)"
_KNOWN = r"""\s*+["“”„«'‘]\s*+[\w^+-]*\w"""  # a value such as "4S" or "NS -50", but not "" or "?"
_CALLS = re.compile(rf"(?i)\[\s*+(?:Auction|Contract){_KNOWN}|(?:\b|%7C)mb{_BAR}|[?&;]a=[\w-]")
_PLAY = re.compile(
    rf"(?i)\[\s*+(?:Play|Result|Score\w*|\w*ScoreTable){_KNOWN}"
    rf"|(?:\b|%7C)(?:pc|mc|rs){_BAR}\w"
    r'|"started_with":'  # a saved game
)
# The header of a table of results, unless it is that of `bidsys match`.
_RESULTS = re.compile(r'(?i)(?!"?a"?[,;]"?b"?[,;]).*\b(?:contra[ct]+o?|r[eé]sul(?:t|tat)s?|scores?|tricks)\b')


def signed(texts: Iterable[str], command: str) -> Iterator[str]:
    """The texts of a PBN or LIN file, and then the command's signature if they record anything."""
    checksum = hashlib.sha256()
    has_record = False
    for text in texts:
        checksum.update(_visible(text))
        has_record = has_record or bool(_CALLS.search(text) or _PLAY.search(text))
        yield text
    if has_record:
        yield f"% Made by bidsys {command}, checksum {checksum.hexdigest()[:16]}\r\n"


def holds_records(path: str, command: str) -> bool:
    """Whether a file has calls that no command made, or play or results that this command did not make."""
    checksum = hashlib.sha256()
    calls = play = False
    maker = ""
    try:
        for number, text, _ in read_text(path):
            if (found := _SIGNATURE.fullmatch(text)) and checksum.hexdigest().startswith(found[2]):
                maker = found[1]
            elif text:
                maker = ""
                checksum.update(_visible(text))
                calls = calls or bool(_CALLS.search(text))
                play = play or bool(_PLAY.search(text) or (number == 1 and _heads_results(path, text)))
    except FileError:  # it is not known what the rest holds
        return Path(path).stat().st_size > 0
    return play and maker != command if maker else calls or play


def _heads_results(path: str, line: str) -> bool:
    return path.lower().endswith(".csv") and bool(_RESULTS.match(line))


def _visible(text: str) -> bytes:
    """A text without its spaces and line ends, which reading and copying may change."""
    return "".join(filter(str.isprintable, text.split())).encode()
