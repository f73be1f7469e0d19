"""The sheet language, and the engine that reads a rule in both directions. It names no game.

Each part imports only from those above it:

- `logic`: conditions on a hand alone, and the sets of hands that they leave.
- `language`: conditions, auction patterns and calls, from text to checked trees.
- `sheet`: one YAML file as data.
- `program`: a compiled system, as plain data. `stored` turns it into bytes and back.
- `codegen`: from checked trees to Python functions.
- `compile`: from the files of a system to its program.
- `engine`: the states of an auction, the call that a hand makes there, and what each call shows.

The rest of the project uses the names below, and the sheets as data. Only dealing reaches into `logic`.
"""

from typing import TYPE_CHECKING

from bidsys.rules.attempts import Attempt as Attempt
from bidsys.rules.attempts import Verdict as Verdict
from bidsys.rules.carding import Agreement as Agreement
from bidsys.rules.carding import LeadRule as LeadRule
from bidsys.rules.engine.candidates import Candidate as Candidate
from bidsys.rules.engine.decision import Decision as Decision
from bidsys.rules.engine.decision import Thought as Thought
from bidsys.rules.engine.meaning import Meaning as Meaning
from bidsys.rules.engine.position import Position as Position
from bidsys.rules.engine.reading import Effects as Effects
from bidsys.rules.engine.together import HELD as HELD
from bidsys.rules.language.glossary import Term as Term
from bidsys.rules.language.glossary import glossary as glossary
from bidsys.rules.language.nodes import Node as Node
from bidsys.rules.language.patterns import Pattern as Pattern
from bidsys.rules.language.patterns import Token as Token
from bidsys.rules.language.scope import OptionValue as OptionValue
from bidsys.rules.language.wildcards import PartialMatches as PartialMatches
from bidsys.rules.language.wildcards import Wildcards as Wildcards
from bidsys.rules.language.wildcards import read_wildcards as read_wildcards
from bidsys.rules.logic.formula import Condition as Condition
from bidsys.rules.logic.formula import Context as Context
from bidsys.rules.logic.hand_set import HandSet as HandSet
from bidsys.rules.logic.hand_set import any_hand as any_hand
from bidsys.rules.program import PASS_OR_CORRECT as PASS_OR_CORRECT
from bidsys.rules.program import Block as Block
from bidsys.rules.program import CompiledRule as CompiledRule
from bidsys.rules.program import Kind as Kind
from bidsys.rules.program import Program as Program
from bidsys.rules.program import RuleRef as RuleRef

if TYPE_CHECKING:  # it brings pydantic, which bidding does not need
    from bidsys.rules.compile.layers import Layer as Layer
    from bidsys.rules.compile.layers import LayerStack as LayerStack
