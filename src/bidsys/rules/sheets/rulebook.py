"""A system's rules, checked and in the order in which they are tried."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from bidsys.errors import BidsysError, CallError, Problem, SheetError
from bidsys.games import PASS, Call, Game
from bidsys.rules.language import wording
from bidsys.rules.language.checker import check
from bidsys.rules.language.compiler import Compiler
from bidsys.rules.language.nodes import NUMBER
from bidsys.rules.language.scope import Scope
from bidsys.rules.language.source import Fault, Source, gathering
from bidsys.rules.logic.gauges import GAUGES, Gauge
from bidsys.rules.logic.memo import BUDGET, Memo
from bidsys.rules.sheets.builder import Builder
from bidsys.rules.sheets.definitions import check_unused, scopes_of
from bidsys.rules.sheets.index import Index
from bidsys.rules.sheets.layers import Gatherer, Kind, Layer
from bidsys.rules.sheets.models import Rule, Section, written_rules
from bidsys.rules.sheets.needs import check_relations
from bidsys.rules.sheets.reader import SheetFile
from bidsys.rules.sheets.rules import Alias, Block, Gate
from bidsys.text import did_you_mean, quoted

if TYPE_CHECKING:
    from bidsys.rules.sheets.carding import Carding


class Rulebook:
    """All that one side bids by.

    Args:
        proven: The sheets are shipped ones, which the project's tests check in full. Each of their
            sections is then checked only when an auction reaches it, so that a command starts quickly.

    Attributes:
        scope: The names as the top sheet sees them.
        index: Finds the blocks and the aliases that fit an auction.
        gaps: Those that each layer intends. Proven sheets are loaded without them.
        passes_act: Whether any pass has tags, forces or does anything else.
        translations: For each language, the texts that have been translated into it.
    """

    def __init__(self, gathered: Gatherer, *, proven: bool) -> None:
        self.game = gathered.dialect.game
        self.layers = gathered.layers
        self.compiler = Compiler(self.game)
        self.space = self.compiler.space
        self.blocks: list[Block] = []
        self.aliases: list[Alias] = []
        self.gaps: list[tuple[int, Gate, Call | None]] = []
        self.translations: dict[str, dict[str, str]] = {}
        problems = gathered.problems
        scopes = scopes_of(gathered)
        self.scope = next(scopes[layer] for layer in self.layers if layer.kind in (Kind.USER, Kind.SYSTEM))
        in_force: dict[Layer, list[Section]] = {layer: [] for layer in self.layers}
        for rank, layer in enumerate(self.layers):
            for number, file in enumerate(layer.files):
                builder = Builder(file, layer, rank, scopes[layer], self.compiler, problems)
                builder.build(number, deferred=proven and not problems)
                self.blocks += builder.blocks
                self.aliases += builder.aliases
                in_force[layer] += builder.in_force
                self.gaps += [] if proven else [(rank, *gap) for gap in builder.gaps()]
                self._translate(file, problems)
        self.blocks.sort(key=lambda block: block.order)
        check_relations(gathered, in_force)
        self._scopes = scopes
        self._carding: Carding | None = None
        if not proven:
            self._carding = self._read_carding(problems)
            check_unused(list(scopes.values()), problems)
        if not proven and not problems:
            _check_tags(gathered, scopes)
        self.index = Index(self.game, self.blocks, self.aliases)
        files = [file for layer in self.layers for file in layer.files]
        self.passes_act = any(_is_pass_that_acts(rule, self.game) for rule in _written_rules(files))
        self.gauges: Memo[str, Gauge] = Memo(self._gauge)

    @property
    def carding(self) -> "Carding":
        """The leads and signals. Those of proven sheets are checked on first use."""
        if self._carding is None:
            problems: list[Problem] = []
            with BUDGET.working():
                carding = self._read_carding(problems)
            if problems:
                raise SheetError(problems)
            self._carding = carding
        return self._carding

    def _read_carding(self, problems: list[Problem]) -> "Carding":
        from bidsys.rules.sheets.carding import Carding

        return Carding(self._scopes, self.compiler, problems)

    def _gauge(self, text: str) -> Gauge:
        """The gauge of a measure as a caller types it, such as `hcp` or `support_points(S)`."""
        try:
            node = check(Source.typed(text), self.scope, {}, NUMBER)
        except Fault as fault:
            raise BidsysError(
                f"in {quoted(text)}: {fault.problem.message}. {fault.problem.hint}".strip()
            ) from None
        if node.auction:
            raise BidsysError(f"{quoted(text)} depends on the auction, so it is no measure of a hand")
        return GAUGES[self.space, self.compiler.term(node, ())(None)]

    def _translate(self, file: SheetFile, problems: list[Problem]) -> None:
        for language, texts in file.sheet.translate.items():
            for text, translation in texts.items():
                self.translations.setdefault(language, {}).setdefault(text, translation)
                if "{" in translation:
                    source = file.source(("translate", language, text), translation)
                    with gathering(problems):
                        wording.check_translation(source, text)


def _written_rules(files: Iterable[SheetFile]) -> Iterator[Rule]:
    return written_rules(section for file in files for section in file.sheet.sections)


def _is_pass_that_acts(rule: Rule, game: Game) -> bool:
    if not (rule.tags or rule.artificial or rule.agrees or rule.forcing or rule.then):
        return False
    with suppress(CallError):
        return not any(map(str.isdigit, rule.call)) and game.call(rule.call) is PASS
    return False


def _check_tags(gathered: Gatherer, scopes: dict[Layer, Scope]) -> None:
    """A system may only wait for tags that some rule gives. A convention need not know who includes it."""
    files = {*gathered.left_out, *(file for layer in gathered.layers for file in layer.files)}
    given = {tag for rule in _written_rules(files) for tag in rule.tags}
    strict = [scope for layer, scope in scopes.items() if layer.kind in (Kind.USER, Kind.SYSTEM)]
    used = [tag for scope, tag in gathered.dialect.tags_used if scope in strict]
    for file in (file for layer in gathered.layers for file in layer.files):
        for index, include in enumerate(file.sheet.include):
            used += [file.source(("include", index, "over", n), tag) for n, tag in enumerate(include.over)]
    for tag in used:
        if tag.text not in given:
            with gathering(gathered.problems):
                raise tag.fault(f"no rule has the tag '{tag.text}'", did_you_mean(tag.text, given, listed=0))
