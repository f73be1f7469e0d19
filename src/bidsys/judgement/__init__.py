"""Estimates of the tricks in bridge, which sheets use as measures: `tricks(S)`, `expected_score(call)`."""

from bidsys.games import BRIDGE
from bidsys.judgement.comparison import compare
from bidsys.judgement.context import EstimateContext
from bidsys.judgement.estimates import SIGNATURES
from bidsys.rules.codegen.code import Estimator

ESTIMATORS = {BRIDGE.name: Estimator(SIGNATURES, compare, EstimateContext)}
"""By the name of the game."""
