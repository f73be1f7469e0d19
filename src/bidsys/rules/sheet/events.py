"""Keeps the events of YAML's parser on disk, since it is slow without libyaml. Any fault is only a miss."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from bidsys.errors import FileError
from bidsys.folders import cache_folder

_ATTRIBUTES: dict[type, tuple[str, ...]] = {
    yaml.ScalarEvent: ("anchor", "tag", "implicit", "value", "style"),
    yaml.SequenceStartEvent: ("anchor", "tag", "implicit", "flow_style"),
    yaml.MappingStartEvent: ("anchor", "tag", "implicit", "flow_style"),
    yaml.SequenceEndEvent: (),
    yaml.MappingEndEvent: (),
    yaml.AliasEvent: ("anchor",),
}
_KINDS = list(_ATTRIBUTES)
_DIGEST = hashlib.sha256().digest_size


def cached_events(text: str) -> Iterator[Any]:
    """The events that make up the values of a text, from the cache or else from the parser."""
    if rows := _fetch(text):
        yield from (_event(*row) for row in rows)
        return
    for event in yaml.parse(text, yaml.BaseLoader):
        if type(event) in _ATTRIBUTES:
            rows.append(_row(event))
            yield event
    _store(text, rows)


def _row(event: Any) -> list[Any]:
    start, end = event.start_mark, event.end_mark
    values = (getattr(event, name) for name in _ATTRIBUTES[type(event)])
    return [_KINDS.index(type(event)), start.line, start.column, end.line, end.column, *values]


def _event(kind: int, line: int, column: int, end_line: int, end_column: int, *values: object) -> Any:
    return _KINDS[kind](
        start_mark=yaml.Mark("", 0, line, column, None, 0),
        end_mark=yaml.Mark("", 0, end_line, end_column, None, 0),
        **dict(zip(_ATTRIBUTES[_KINDS[kind]], values, strict=True)),
    )


def _fetch(text: str) -> list[list[Any]]:
    with suppress(OSError, ValueError, FileError):
        data = _path(text).read_bytes()
        if hashlib.sha256(data[_DIGEST:]).digest() == data[:_DIGEST]:
            return list(json.loads(data[_DIGEST:]))
    return []


def _store(text: str, rows: list[list[Any]]) -> None:
    body = json.dumps(rows, separators=(",", ":")).encode()
    with suppress(OSError, ValueError, FileError):
        (path := _path(text)).parent.mkdir(0o700, parents=True, exist_ok=True)
        path.write_bytes(hashlib.sha256(body).digest() + body)


def _path(text: str) -> Path:
    name = hashlib.sha256(ascii((text, yaml.__version__, _ATTRIBUTES)).encode()).hexdigest()[:32]
    return cache_folder() / "sheets" / f"{name}.events"
