"""The page inside a browser's single-file archive: MHTML, or Safari's web archive."""

import re
from collections.abc import Iterable

from bidsys.errors import FileError
from bidsys.formats.lines import ABORT_LENGTH
from bidsys.messages import Message, grouped

_SAFARI = b"bplist00"
_MHTML = re.compile(rb"(?i)(?:[\w-]+:.*\n(?:[ \t].*\n)*+)*?Content-Type:\s*multipart/related")


def is_archive(start: bytes) -> bool:
    """Whether a file that starts so is such an archive."""
    return start.startswith(_SAFARI) or _MHTML.match(_tidy(start)) is not None


def page_in(blocks: Iterable[bytes], file: str) -> bytes:
    """The page in an archive that comes in blocks.

    Raises:
        FileError: If there is none, or the archive is too large.
    """
    import email.policy
    import plistlib

    advice = Message("Save the page as 'HTML only' or 'Page Source'")
    data = bytearray()
    for block in blocks:
        data += block
        if len(data) > ABORT_LENGTH:
            raise FileError(
                Message(
                    "{}: this web archive is larger than {} bytes. {}", file, grouped(ABORT_LENGTH), advice
                )
            )
    try:
        if data.startswith(_SAFARI):
            page = plistlib.loads(data)["WebMainResource"]["WebResourceData"]
        else:
            message = email.message_from_bytes(_tidy(bytes(data)), policy=email.policy.default)
            body = message.get_body(("plain", "html"))
            page = body.get_payload(decode=True) if body else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        page = None
    if not page or not isinstance(page, bytes):
        raise FileError(
            Message("{}: no board found; this is an archive without a readable page. {}", file, advice)
        )
    return page


def _tidy(mhtml: bytes) -> bytes:
    """MHTML with plain line ends, and without the spaces that an editor may leave before them."""
    return b"\n".join(line.rstrip(b" \t") for line in mhtml.splitlines())
