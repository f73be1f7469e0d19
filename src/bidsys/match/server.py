"""`bidsys serve`: answers questions in the JSON-lines protocol that outside programs speak."""

import json
from collections.abc import Iterator
from typing import BinaryIO

from bidsys.errors import BidsysError
from bidsys.system import System
from bidsys.text import did_you_mean, quoted

_LONGEST_LINE = 1 << 20
_SAMPLE = '{"hand": "AQ32.K54.J8.KT97", "auction": "1NT P"}'
_DEFAULTS = {"hand": "", "auction": "", "dealer": "N", "vulnerable": "None", "exposed": ""}
_KEYS = (*_DEFAULTS, "id")  # `id` is for the asker's own use


def serve(
    system: System,
    questions: BinaryIO,
    answers: BinaryIO,
    *,
    opponents: System | None = None,
    think: bool = False,
) -> None:
    """Answer each line of a stream with a line of JSON, at once, until the stream ends.

    A line that cannot be answered gets `{"error": ...}`. `opponents` is the other side's system.
    With `think`, look-ahead settles close decisions.
    """
    for line in _lines(questions):
        try:
            answer = _answer(system, opponents, line, think)
        except BidsysError as error:
            answer = {"error": str(error)}
        answers.write(f"{json.dumps(answer)}\n".encode())
        answers.flush()


def _lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """Each line, or None for one that is too long to keep."""
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line if rest is line else None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Build a JSON object, refusing a repeated key, of which `json` would silently keep the last value."""
    found = {}
    for key, value in pairs:
        if key in found:
            raise BidsysError(f"the key {quoted(key)} is given twice")
        found[key] = value
    return found


def _answer(system: System, opponents: System | None, line: bytes | None, think: bool) -> dict[str, str]:
    if line is None:
        raise BidsysError(f"the line is longer than {_LONGEST_LINE:,} bytes")
    text = line.decode("utf-8-sig", errors="replace").strip()
    try:
        question = json.loads(text, object_pairs_hook=_object)
    except (ValueError, RecursionError):
        question = None
    if not isinstance(question, dict):
        raise BidsysError(f"expected a JSON object such as {_SAMPLE}, not {quoted(text)}")
    for key in question:
        if key not in _KEYS:
            raise BidsysError(f"unknown key {quoted(key)}. {did_you_mean(key, _KEYS)}")
    if question.get("hand") is None:
        raise BidsysError(f"the question has no hand: write it like {_SAMPLE}")
    fields = dict(_DEFAULTS)
    for name in fields:
        value = question.get(name)
        if (
            name in ("auction", "exposed")
            and isinstance(value, list)
            and all(isinstance(call, str) for call in value)
        ):
            value = " ".join(value)
        if isinstance(value, str):
            fields[name] = value
        elif value is not None:
            raise BidsysError(f"{name} must be a text")
    decision = system.bid(**fields, opponents=opponents, think=think)
    return {"call": decision.call.text, "says": decision.says}
