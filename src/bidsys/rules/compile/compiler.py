"""Checks all the layers of a system, and makes its program."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bidsys.errors import CallError, Problem
from bidsys.games import PASS, Game
from bidsys.messages import Message
from bidsys.rules.carding import Carding
from bidsys.rules.compile.builder import Builder
from bidsys.rules.compile.carding import CardingBuilder
from bidsys.rules.compile.definitions import check_unused, scopes_of
from bidsys.rules.compile.layers import Layer, LayerStack
from bidsys.rules.compile.needs import check_relations
from bidsys.rules.language import wording
from bidsys.rules.language.nodes import Node
from bidsys.rules.language.scope import Dialect, Scope
from bidsys.rules.program import PASS_OR_CORRECT, Gap, Kind, Program
from bidsys.rules.sheet.models import Rule, Section, written_rules
from bidsys.rules.sheet.reader import SheetFile
from bidsys.rules.source import gathering
from bidsys.text import did_you_mean


def compile_program(stack: LayerStack) -> Program:
    """The program of some layers. Faults go to their `problems`, and the program is then of no use."""
    dialect, problems, top = stack.dialect, stack.problems, stack.chain[0]
    scopes = scopes_of(stack)
    files = [file for layer in stack.layers for file in layer.files]
    program = Program(
        name=top.sheet.name or top.path.stem,
        game=dialect.game,
        options={name: option.default for name, option in stack.options.items()},
        files=tuple(str(file.path) for file in files),
        layers=tuple(layer.kind for layer in stack.layers),
        scope=scopes[top],
        carding=Carding(dialect.game.deck),
        passes_act=any(_is_pass_that_acts(rule, dialect.game) for rule in _written_rules(files)),
    )
    in_force: dict[Layer, list[Section]] = {layer: [] for layer in stack.layers}
    for rank, layer in enumerate(stack.layers):
        for number, file in enumerate(layer.files):
            builder = Builder(file, layer, stack.layers, scopes[file], problems)
            builder.build(number)
            program.blocks += builder.blocks
            program.aliases += builder.aliases
            program.gaps += [Gap(rank, *gap) for gap in builder.gaps()]
            in_force[layer] += builder.in_force
            _add_translations(program, file, problems)
            CardingBuilder(file, layer.name, scopes[file], problems).add_to(program.carding)
    program.blocks.sort(key=lambda block: block.order)
    program.languages = {"en", *program.translations, *(file.sheet.language for file in stack.chain)}
    check_relations(stack, in_force)
    unused = check_unused(_scopes_to_check(stack, scopes), problems)
    program.unused = frozenset(each.name for each in unused if each.scope is program.scope)
    program.ignores_doubles = any(file.sheet.ignore_doubles for file in files)
    program.replaces = any(block.replaces for block in program.blocks)
    if not problems:
        _check_tags(stack, scopes)
    program.reads_vulnerability = any(_reads_vulnerability(node, dialect) for node in dialect.nodes)
    return program


def _scopes_to_check(stack: LayerStack, scopes: dict[SheetFile, Scope]) -> list[Scope]:
    """The scopes whose unused definitions are checked. To save time, a user's sheet skips shipped ones."""
    is_shipped = stack.files.library.holds
    files = (file for file in scopes if is_shipped(stack.chain[0].path) or not is_shipped(file.path))
    return list(dict.fromkeys(scopes[file] for file in files))


def _add_translations(program: Program, file: SheetFile, problems: list[Problem]) -> None:
    for language, texts in file.sheet.translate.items():
        for text, translation in texts.items():
            program.translations.setdefault(language, {}).setdefault(text, translation)
            if "{" in translation:
                with gathering(problems):
                    wording.check_translation(file.source(("translate", language, text), translation), text)


def _reads_vulnerability(node: Node, dialect: Dialect) -> bool:
    if node.op == "estimate":
        return bool(dialect.estimates[node.value].forms)
    return node.op == "word" and bool(node.value.reads_vulnerability)


def _written_rules(files: Iterable[SheetFile]) -> Iterator[Rule]:
    return written_rules(section for file in files for section in file.sheet.sections)


def _is_pass_that_acts(rule: Rule, game: Game) -> bool:
    if not (rule.tags or rule.artificial or rule.agrees or rule.forcing or rule.then):
        return False
    with suppress(CallError):
        return not any(map(str.isdigit, rule.call)) and game.call(rule.call) is PASS
    return False


def _check_tags(stack: LayerStack, scopes: dict[SheetFile, Scope]) -> None:
    """Note each tag that a system's own files wait for and that no rule gives."""
    files = {*stack.left_out, *(file for layer in stack.layers for file in layer.files)}
    given = {PASS_OR_CORRECT, *(tag for rule in _written_rules(files) for tag in rule.tags)}
    strict = [scopes[layer.files[0]] for layer in stack.layers if layer.kind in (Kind.USER, Kind.SYSTEM)]
    used = [tag for scope, tag in stack.dialect.tags_used if scope in strict]
    for file in (file for layer in stack.layers for file in layer.files):
        for index, include in enumerate(file.sheet.include):
            used += [file.source(("include", index, "over", n), tag) for n, tag in enumerate(include.over)]
    for tag in used:
        if tag.text not in given:
            with gathering(stack.problems):
                raise tag.fault(
                    Message("no rule has the tag '{}'", tag.text), did_you_mean(tag.text, given, listed=0)
                )
