"""Which part of a system a check is about: the author's own files, and what they change in their base."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from bidsys.authoring.check.findings import Finding
from bidsys.errors import BidsysError
from bidsys.games.names import Names
from bidsys.rules import CompiledRule, Kind, Node, Program
from bidsys.system import LIBRARY, System, load


class Changes:
    """Compares a system with the one that it extends.

    Attributes:
        base: That one, if there is one.
        files: The author's. For a shipped system without a base, they are all but its shared chapters.
        removes: Whether the sheet drops or replaces any rule of the base.
    """

    def __init__(self, system: System) -> None:
        self._system, program = system, system.program
        self._top, *bases = (layer for layer in system.layers if layer.kind in (Kind.USER, Kind.SYSTEM))
        self.base: System | None = None
        with suppress(BidsysError):  # a base may need a term that only its extension defines
            base = load(bases[0].files[0].path) if bases else None
            self.base = base if base and base.game is system.game else None
        inherited = set(self.base.program.files if self.base else ())
        inherited |= {str(file.path) for file in self._top.shared}
        is_shipped = LIBRARY.ships(system.path)
        self.files = {
            file
            for file in program.files
            if file not in inherited and (is_shipped or not LIBRARY.ships(file))
        }
        self._changed: set[CompiledRule] | None = None
        self.removes = False
        if self.base:
            numbers: dict[Hashable, int] = {}
            before, now = _fingerprints(self.base.program, numbers), _fingerprints(program, numbers)
            same = set(before.values())
            self._changed = {rule for rule, fingerprint in now.items() if fingerprint not in same}
            self.removes = program.replaces or not {rule.ref for rule in before} <= {rule.ref for rule in now}

    def wrote(self, rule: CompiledRule | None) -> bool:
        """Whether there is a rule, and it is the author's."""
        return rule is not None and rule.ref.file in self.files

    def changed(self, rule: CompiledRule | None) -> bool:
        """Whether a rule is not the base's, or has another condition there."""
        return self._changed is None or rule in self._changed

    def brought_by(self, file: str | None) -> tuple[str, int]:
        """The line of the top sheet that brings in a file or changes it, as far as that can be told."""
        names = [
            layer.name for layer in self._system.layers for each in layer.files if str(each.path) == file
        ]
        for own in self._top.files:
            for index, include in enumerate(own.sheet.include):
                if Path(include.sheet).stem in names:
                    return str(own.path), own.document.place(("include", index)).line + 1
        top = self._top.files[0]
        key = next(
            (key for key in ("drop", "redefine", "define", "options", "extends") if getattr(top.sheet, key)),
            None,
        )
        return str(top.path), top.document.place((key,), key=True).line + 1 if key else 1

    def idle_definitions(self, words: Names) -> Iterator[Finding]:
        """The unused definitions that seem meant to replace a term of a lower layer."""
        own = self._top.own_files
        lower = (file.sheet for layer in self._system.layers for file in layer.files if file not in own)
        taken = {_name(head) for sheet in lower for head in sheet.define}
        for file in own:
            heads = dict.fromkeys(file.sheet.define, "define") | dict.fromkeys(
                file.sheet.redefine, "redefine"
            )
            for head, key in heads.items():
                name, line = _name(head), file.document.place((key, head), key=True).line + 1
                if name not in self._system.program.unused:
                    continue
                if key == "redefine":
                    message = words("no rule uses a term called {}, so there is nothing to replace", name)
                elif name in taken and name not in self._offered():
                    message = words(
                        "no rule of yours uses {}, and the sheets below keep their own {}", name, name
                    )
                else:
                    continue
                yield Finding("definition", message, str(file.path), line, proved=True)

    def _offered(self) -> set[str]:
        return {name for sheet in self._system.sheets.values() for name in sheet.replaceable}


def _name(head: str) -> str:
    return head.partition("(")[0].strip()


def _fingerprints(program: Program, numbers: dict[Hashable, int]) -> dict[CompiledRule, Hashable]:
    """For each rule, a value that is equal in two programs if its place and its conditions are."""

    @cache
    def number(node: Node | None) -> int:
        key = node and (node.op, node.value, *map(number, node.args))
        return numbers.setdefault(key, len(numbers))

    return {
        rule: (
            rule.ref.file,
            rule.ref.line,
            number(rule.condition),
            number(block.gate and block.gate.condition),
        )
        for block, rule in program.rules()
    }
