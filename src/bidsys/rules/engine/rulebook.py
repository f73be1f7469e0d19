"""A program that is ready to run."""

import re
from collections.abc import Mapping
from typing import Any
from weakref import WeakValueDictionary

from bidsys.errors import BidsysError
from bidsys.messages import Message, joined
from bidsys.rules.codegen.code import Code, Estimator
from bidsys.rules.codegen.functions import Functions
from bidsys.rules.engine.index import Index
from bidsys.rules.language.checker import check
from bidsys.rules.language.nodes import NUMBER, TRUTH, Node
from bidsys.rules.logic.cache import LOCK, Memo
from bidsys.rules.logic.queries import RangeQuery
from bidsys.rules.logic.terms import Term
from bidsys.rules.program import Program
from bidsys.rules.source import Fault, Source
from bidsys.text import quoted


class Rulebook:
    """One system's program, with its functions and its caches.

    Attributes:
        index: Finds the blocks and the aliases that fit an auction.
        terms, queries: Those of a measure as a caller types it, such as `hcp` or `support_points(S)`.
        shared_with: What this rulebook has in common with each other one that it meets, by that one's `id`.
    """

    def __init__(self, program: Program, estimator: Estimator | None) -> None:
        self.program, self.game = program, program.game
        self.code = code = Code(program.game, estimator)
        self.space = code.space
        self.functions = Functions(code)
        self.index = Index(program, self.functions, code.of_rules)
        self.terms: Mapping[str, Term] = Memo(self._term, code.of_rules)
        self.queries: Mapping[str, RangeQuery] = Memo(
            lambda text: code.queries[self.terms[text]], code.of_rules
        )
        self.shared_with: WeakValueDictionary[int, Any] = WeakValueDictionary()

    def trim(self) -> None:
        """Bring the caches back within their limits."""
        of_rules, of_auctions = self.code.of_rules, self.code.of_auctions
        if of_rules.size > of_rules.limit:
            self.empty()
        elif of_auctions.size > of_auctions.limit:
            with LOCK:
                of_auctions.empty(keep=of_auctions.limit // 16)

    def empty(self, *, rules_too: bool = True) -> None:
        """Empty the cache of auctions, and that of the rules too."""
        with LOCK:
            self.code.of_auctions.empty()
            if rules_too:
                self.code.of_rules.empty()

    def hand_condition(self, text: str, whose: str) -> Node:
        """The node of a condition that a caller typed.

        Raises:
            BidsysError: If it has a fault, or speaks of more than the hand.
        """
        node, scope = self._checked(text.strip(), TRUTH, whose), self.program.scope
        if node.estimated:
            raise BidsysError(Message("{} speaks of the hand alone, but an estimate needs an auction", whose))
        for word in re.findall(r"\w+", text) if node.auction else ():
            if word.lower() in scope.dialect.words and not {word, word.lower()} & scope.definitions.keys():
                raise BidsysError(
                    Message("{} speaks of the hand alone, but '{}' belongs to the auction", whose, word)
                )
        return node

    def _checked(self, text: str, kind: str, whose: str = "") -> Node:
        try:
            with LOCK:
                return check(Source(text), self.program.scope, {}, kind)
        except Fault as fault:
            raise BidsysError(fault.told(joined(" ", [whose, quoted(text)]))) from None

    def _term(self, text: str) -> Term:
        node = self._checked(text, NUMBER)
        if node.auction:
            raise BidsysError(
                Message("{} depends on the auction, so it is no measure of a hand", quoted(text))
            )
        with LOCK:
            return self.functions.term(node, ())(None)
