"""Changes one value in the text of a sheet, and keeps the rest: comments, order, and flow or block style."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from bidsys.errors import BidsysError
from bidsys.messages import Message
from bidsys.rules import OptionValue
from bidsys.rules.sheet.document import Path
from bidsys.text import printable

_HEAD = ("format", "name", "game", "says", "extends", "options", "include", "drop")
_NUMBER_IN_NAME = re.compile(r"(?<![\"']) #\d(?:(?!\s+#\D).)*")  # the reader keeps the end of `Club #2`
_DASH = re.compile(r"^ *-\s", re.MULTILINE)
_COMMENT_OR_NOTHING = re.compile(r" *,? *(#.*)?$", re.MULTILINE)

_Entry = tuple[yaml.Node, yaml.Node]
"""A key and its value. The item of a list stands for both."""
_Value = OptionValue | list[str] | dict[str, "_Value"]


def written(value: OptionValue) -> str:
    """A value as YAML, in quotes unless it is plain words."""
    if isinstance(value, str):
        plain = re.fullmatch(r"[A-Za-z][\w./-]*( [\w./-]+)*", value) and value != "null"
        return value if plain else json.dumps(printable(value), ensure_ascii=False)
    return json.dumps(value)


class _Loader(yaml.BaseLoader):
    """Reads an alias as a text at its own place, and not as the value that it repeats."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        events: Any = self
        if not events.check_event(yaml.AliasEvent):
            return super().compose_node(parent, index)
        alias = events.get_event()
        return yaml.ScalarNode("", "", alias.start_mark, alias.end_mark)


class SheetText:
    """A sheet's YAML or JSON, with line feeds for line ends. Each change gives a new text.

    >>> print(SheetText("drop: [gerber]  # we forget it").with_item("drop", "jordan"))
    drop: [gerber, jordan]  # we forget it

    Raises:
        BidsysError: If the text is no mapping, or a change would touch a value that an alias shares.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        # The reader forgives these spaces and tabs. They are replaced one for one, so that places stay true.
        self._plain = re.sub(r"(?m)^[ \t]+$|\u00a0", lambda found: " " * len(found[0]), text)
        try:
            root = yaml.compose(self._plain, _Loader)
        except (yaml.YAMLError, ValueError, OverflowError, RecursionError):
            root = None
        if not isinstance(root, yaml.MappingNode):
            raise BidsysError(Message("the text has mistakes, which must be corrected first"))
        self._root = root

    def with_value(self, path: Path, value: _Value) -> str:
        """The text with a value set. The keys on its path are added if they are missing."""
        entries = self._follow(path)
        node = entries[-1][1]
        for key in reversed(path[len(entries) - 1 :]):
            value = {str(key): value}
        if isinstance(value, dict) and isinstance(node, yaml.MappingNode):
            return self._add(node, value)
        if isinstance(value, dict | list) and not self._source(node) and not self._in_flow(entries):
            return self._add_lines(node, entries[-1][0].start_mark.column + 2, value)
        start, end = self._span(node)
        if path == ("name",) and (number := _NUMBER_IN_NAME.match(self._plain, end)):
            end = number.end()
        return self._splice(start, end, " " * (start == end) + self._flow(value))

    def with_item(self, key: str, item: str) -> str:
        """The text with an item added to one of the sheet's lists."""
        entries = self._follow((key,))
        node = entries[-1][1]
        if isinstance(node, yaml.SequenceNode):
            return self._add(node, [item])
        is_single = isinstance(node, yaml.ScalarNode) and self._source(node) not in ("", "~", "null")
        return self.with_value((key,), [node.value, item] if is_single else [item])

    def without(self, path: Path) -> str:
        """The text without an entry of a list or a mapping. Its comments stay."""
        entries = self._follow(path)
        if len(entries) <= len(path):  # a single text stands for a list of one
            return self.with_value(path[:-1], [])
        parent, (key, value) = entries[-2][1], entries[-1]
        start, end = self._span(key)[0], self._span(value)[1]
        if not _is_flow(parent):
            if key is value:  # its dash may stand on a line of its own
                start = [dash.start() for dash in _DASH.finditer(self._plain, 0, start)][-1]
            start, end = self._line_start(start), self._line_end(end)
            kept = (f"{' ' * parent.start_mark.column}{each}\n" for each in self._comments(start, end))
            return self._splice(start, end + 1, "".join(kept))
        if comma := re.compile(r"\s*, *").match(self._plain, end):
            end = comma.end()
        elif comma := re.search(r",\s*\Z", self._plain[:start]):
            start = comma.start()
        if not self._plain[self._line_start(start) : start].strip() and self._plain[end] == "\n":
            start, end = self._line_start(start), end + 1
        return self._splice(start, end, "".join(f" {each}\n " for each in self._comments(start, end)))

    def has_comment(self, path: Path) -> bool:
        """Whether a comment stands on the lines of an entry."""
        key, value = self._follow(path)[-1]
        return bool(self._comments(self._span(key)[0], self._line_end(self._span(value)[1])))

    def _follow(self, path: Path) -> list[_Entry]:
        """The whole sheet, and then the entries on a path as far as they exist."""
        found: list[_Entry] = [(self._root, self._root)]
        for step in path:
            node = found[-1][1]
            is_list = isinstance(node, yaml.SequenceNode)
            fitting = (e for n, e in enumerate(_entries(node)) if step == (n if is_list else e[0].value))
            entry = next(fitting, None)
            if entry is None and not any(key.value == "<<" for key, _ in _entries(node)):
                break
            if entry is None or self._source(entry[1]).startswith(("&", "*")):
                raise BidsysError(
                    Message("'{}' is shared through an alias, so it must be changed by hand", step)
                )
            found.append(entry)
        return found

    def _add(self, node: yaml.Node, new: list[str] | dict[str, _Value]) -> str:
        """The text with entries added to a collection. The sheet's own keys go before its rules."""
        entries = _entries(node)
        head = [entry for entry in entries if node is self._root and entry[0].value in _HEAD]
        if not entries:
            return self._splice(node.start_mark.index + 1, node.start_mark.index + 1, self._flow(new)[1:-1])
        key, value = (head or entries)[-1]
        if not _is_flow(node):
            return self._add_lines(value, node.start_mark.column, new)
        start, end, added = self._span(key)[0], self._span(value)[1], self._flow(new)[1:-1]
        indent = self._plain[self._line_start(start) : start]
        rest = None if indent.strip() else _COMMENT_OR_NOTHING.match(self._plain, end)
        if not rest:
            return self._splice(end, end, f", {added}")
        has_comma = rest[0].lstrip().startswith(",")
        lines = f"{rest[0]}\n{indent}{added}," if has_comma else f",{rest[0]}\n{indent}{added}"
        return self._splice(end, rest.end(), lines)

    def _add_lines(self, after: yaml.Node, indent: int, new: _Value) -> str:
        end = self._line_end(self._span(after)[1])
        return self._splice(end, end, "".join(f"\n{' ' * indent}{line}" for line in _block(new)))

    def _flow(self, value: _Value) -> str:
        if _is_flow(self._root):  # such a sheet may be JSON, and must stay so
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, dict):
            return f"{{{', '.join(f'{written(key)}: {self._flow(each)}' for key, each in value.items())}}}"
        return f"[{', '.join(map(written, value))}]" if isinstance(value, list) else written(value)

    def _in_flow(self, entries: list[_Entry]) -> bool:
        return any(_is_flow(node) for _, node in entries)

    def _span(self, node: yaml.Node) -> tuple[int, int]:
        """Where a value starts and ends. YAML's own end of a block lies past the comments after it."""
        start, last = node.start_mark.index, node
        while not _is_flow(last) and (entries := _entries(last)):
            last = entries[-1][1]
        return start, start + len(self._plain[start : last.end_mark.index].rstrip())

    def _source(self, node: yaml.Node) -> str:
        return self._plain[slice(*self._span(node))]

    def _comments(self, start: int, end: int) -> list[str]:
        texts = [span for span in map(self._span, _scalars(self._root)) if start <= span[0] < end]
        found = re.compile(r"#.*").search
        comments = []
        for text_start, text_end in [*texts, (end, end)]:
            while comment := found(self._text, start, text_start):
                comments.append(comment[0])
                start = comment.end()
            start = text_end
        return comments

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return f"{self._text}\n".index("\n", index)

    def _splice(self, start: int, end: int, new: str) -> str:
        return self._text[:start] + new + self._text[end:]


def _is_flow(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)


def _entries(node: yaml.Node) -> list[_Entry]:
    if isinstance(node, yaml.SequenceNode):
        return [(item, item) for item in node.value]
    return node.value if isinstance(node, yaml.MappingNode) else []


def _scalars(node: yaml.Node) -> Iterator[yaml.Node]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    for entry in _entries(node):
        for inner in dict.fromkeys(entry):
            yield from _scalars(inner)


def _block(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        yield from (f"- {written(item)}" for item in value)
        return
    for key, inner in value.items():
        if isinstance(inner, dict | list):
            yield f"{written(key)}:"
            yield from (f"  {line}" for line in _block(inner))
        else:
            yield f"{written(key)}: {written(inner)}"
