"""Checks what the conventions of a system say that they need and replace."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from bidsys.errors import Problem
from bidsys.messages import Message, joined
from bidsys.rules.compile.layers import Layer, LayerStack
from bidsys.rules.program import Kind
from bidsys.rules.sheet.models import Section, written_rules
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import MOST_PROBLEMS, Source, note
from bidsys.text import did_you_mean, quoted


def check_relations(gathered: LayerStack, in_force: Mapping[Layer, Sequence[Section]]) -> None:
    """Note each need that no other layer meets, and each slip in `needs` and `replaces`."""
    unmet: list[Problem] = []
    gives = {layer: _tags(in_force[layer]) for layer in gathered.layers}
    for layer in (layer for layer in gathered.layers if layer.kind == Kind.CONVENTION):
        gives[layer].add(layer.name)
    givers = Counter(name for names in gives.values() for name in names)
    for layer in gathered.layers:
        for file in layer.files:
            if layer.kind == Kind.CONVENTION and file is layer.files[0]:
                _check_replaced(gathered, file)
                unmet += islice(_unmet(gathered, layer, gives[layer], givers), MOST_PROBLEMS - len(unmet))
            else:
                for key in (key for key in ("needs", "replaces") if getattr(file.sheet, key)):
                    source = file.source((key,), key, key=True)
                    fault = source.fault(
                        Message("only a convention has '{}'", key), Message("Give it 'kind: convention'.")
                    )
                    gathered.problems.append(fault.problem)
    if unmet and not gathered.dialect.incomplete:
        # The names that such a convention then fails to find are no faults of its own.
        files = {problem.file for problem in unmet}
        gathered.problems[:] = [*(each for each in gathered.problems if each.file not in files), *unmet]


def _items(file: SheetFile, key: str) -> list[Source]:
    return [file.source((key, index), name) for index, name in enumerate(getattr(file.sheet, key))]


def _tags(sections: Iterable[Section]) -> set[str]:
    return {tag for rule in written_rules(sections) for tag in rule.tags}


def _check_replaced(gathered: LayerStack, file: SheetFile) -> None:
    """It may name a convention that this system lacks, so only a near miss counts as a slip."""
    if not file.sheet.replaces:
        return
    known = {
        *gathered.library.convention_names(),
        *(layer.name for layer in gathered.layers),
        *(other.path.stem for other in gathered.left_out),
    }
    for name in _items(file, "replaces"):
        if name.text in known or gathered.files.find(name.text, file.path.parent):
            continue
        if close := did_you_mean(name.text, sorted(known - {file.path.stem}), listed=0):
            note(
                gathered.problems,
                name.fault(Message("there is no convention {}", quoted(name.text)), close).problem,
            )


def _unmet(gathered: LayerStack, layer: Layer, own: set[str], givers: Counter[str]) -> Iterator[Problem]:
    """`givers` counts the layers that give each tag or are each convention, this one's `own` included."""

    def is_present(name: str) -> bool:
        return givers[name] > (name in own)

    for need in _items(layer.files[0], "needs"):
        if not any(map(is_present, layer.narrowed.get(need.text, [need.text]))):
            yield need.fault(*_lack(gathered, layer, need.text, set(filter(is_present, givers)))).problem


def _lack(gathered: LayerStack, layer: Layer, need: str, present: set[str]) -> tuple[str, str]:
    """What is missing, and how to supply it."""
    if need in gathered.library.convention_names():
        hint = Message("Add it too: --with {}, or a line under 'include'.", need)
        return Message("{} needs the convention {}, which this system does not play", layer.name, need), hint
    message = Message("{} needs a call with the tag {}, and this system has none", layer.name, quoted(need))
    for other in gathered.layers:
        for section in (section for file in other.files for section in file.sheet.sections):
            if section.if_ and section.title not in other.dropped and need in _tags([section]):
                return message, Message("It would have one if {}.", section.if_)
    ships = gathered.library.ships
    if ships(gathered.chain[0].path):
        return message, Message("So {} has no place in this system.", layer.name)
    close = "" if ships(layer.files[0].path) else did_you_mean(need, sorted(present), listed=0)
    return message, joined(
        " ", [Message("If one of your calls has that meaning, give its rule 'tags: [{}]'.", need), close]
    )
