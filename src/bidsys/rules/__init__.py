"""The sheet language and the engine that reads a rule in both directions. It names no game.

- `logic`: conditions on a hand alone, and the sets of hands that they leave.
- `language`: conditions, auction patterns and call expressions, from text to compiled form.
- `sheets`: YAML files as data, their includes and options, and the rulebook built from them.
- `engine`: positions of an auction, the call that a hand makes there and what each call shows.
"""

from bidsys.rules.attempts import Attempt as Attempt
from bidsys.rules.attempts import Verdict as Verdict
from bidsys.rules.engine.decision import Decision as Decision
from bidsys.rules.engine.meaning import Meaning as Meaning
from bidsys.rules.language.scope import OptionValue as OptionValue
from bidsys.rules.sheets.carding import LeadRule as LeadRule
from bidsys.rules.sheets.models import Option as Option
from bidsys.rules.sheets.models import Sheet as Sheet
from bidsys.rules.sheets.reader import read_sheet as read_sheet
from bidsys.rules.sheets.rules import RuleRef as RuleRef
