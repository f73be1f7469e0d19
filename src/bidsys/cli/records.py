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
# In CSV or JSON: the name of a column of results, and the way in which `bidsys match` starts its own files.
_RESULTS = re.compile(
    r"(?i)(?<![a-z])(?:[ck]ontra[ckt]+o?|r[eé]sul(?:t|tat)s?|scores?|tricks|imps?)(?![a-z])"
)
_OF_A_MATCH = re.compile(r'"?a"?[,;]"?b"?[,;]|\{"a": ')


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
        if path.lower().endswith((".csv", ".json")):
            return _holds_others_results(path)
        for _, text, _ in read_text(path):
            if (found := _SIGNATURE.fullmatch(text)) and checksum.hexdigest().startswith(found[2]):
                maker = found[1]
            elif text:
                maker = ""
                checksum.update(_visible(text))
                calls = calls or bool(_CALLS.search(text))
                play = play or bool(_PLAY.search(text))
    except FileError:  # it is not known what the rest holds
        return Path(path).stat().st_size > 0
    return play and maker != command if maker else calls or play


def _holds_others_results(path: str) -> bool:
    """Whether a CSV or JSON file has calls, play or results, and was not written by `bidsys match`."""
    for number, text, _ in read_text(path):
        if number == 1 and _OF_A_MATCH.match(text):
            return False
        if _RESULTS.search(text) or _CALLS.search(text) or _PLAY.search(text):
            return True
    return False


def _visible(text: str) -> bytes:
    """A text without its spaces and line ends, which reading and copying may change."""
    return "".join(filter(str.isprintable, text.split())).encode()
