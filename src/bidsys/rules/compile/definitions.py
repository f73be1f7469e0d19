"""Which definitions each layer of a system sees."""

from collections import ChainMap
from collections.abc import Sequence

from bidsys.errors import Problem
from bidsys.rules.compile.layers import Layer, LayerStack
from bidsys.rules.language import syntax
from bidsys.rules.language.checker import check
from bidsys.rules.language.nodes import CALL, NUMBER, SUIT
from bidsys.rules.language.scope import SUIT_NAMES, Definition, Scope
from bidsys.rules.program import Kind
from bidsys.rules.source import Fault, UnknownName, gathering


def scopes_of(gathered: LayerStack) -> dict[Layer, Scope]:
    """Each layer sees the definitions of the user and of the system first, then its own, then the rest."""
    scopes = {layer: Scope(gathered.dialect, layer.values) for layer in gathered.layers}
    own: dict[Layer, dict[str, Definition]] = {layer: {} for layer in gathered.layers}
    for layer, scope in scopes.items():
        for file in layer.files:
            for head, body in file.sheet.define.items():
                with gathering(gathered.problems):
                    source = file.source(("define", head), head, key=True)
                    try:
                        definition = Definition.of(source, file.source(("define", head), body), scope)
                    except Fault:
                        gathered.dialect.incomplete = True
                        raise
                    if definition.name in own[layer] or definition.name in scope.options:
                        raise source.fault(
                            f"'{definition.name}' is already defined in this sheet or its chapters"
                        )
                    own[layer][definition.name] = definition

    def of(*kinds: Kind) -> dict[str, Definition]:
        return dict(ChainMap(*(own[layer] for kind in kinds for layer in own if layer.kind == kind)))

    upper, lower = of(Kind.USER, Kind.SYSTEM), of(Kind.FALLBACK, Kind.CONVENTION)
    forms = frozenset((name, len(each.params)) for named in own.values() for name, each in named.items())
    for layer, scope in scopes.items():
        scope.definitions, scope.forms = ChainMap(upper, own[layer], lower), forms
        scope.own = [each for each in own[layer].values() if scope.definitions[each.name] is each]
    return scopes


def check_unused(scopes: Sequence[Scope], problems: list[Problem]) -> None:
    """No rule shows what their arguments are, so of one that takes any only the names can be checked."""
    dialect = scopes[0].dialect
    used = {definition for definition, _ in dialect.expansions}
    for definition in (each for scope in scopes for each in scope.own if each not in used):
        with gathering(problems):
            syntax.parse(definition.body)
            kinds = {param: SUIT if param in SUIT_NAMES else NUMBER for param in definition.params}
            variables = {
                name: dialect.nodes.make("var", kind, (), name)
                for name, kind in {**kinds, "call": CALL}.items()
            }
            try:
                check(definition.body, definition.scope, variables)
            except Fault as fault:
                if isinstance(fault, UnknownName) or not definition.params:
                    raise
