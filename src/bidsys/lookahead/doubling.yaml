# How often the last bid is doubled, by the tricks that it should fail by on the layout. A contract is
# contested if the defenders have bid or doubled. The rates are those of WBridge5 in 8,000 auctions from
# DeepMind's OpenSpiel data, as benchmarks/doubling.py counts them, and smoothed where the cases are few.
undertricks:           [-2, -1,   0,    1,    2,    3,    4,    6]
contested game:        [0,  0.01, 0.08, 0.25, 0.55, 0.74, 0.80, 0.95]
contested partscore:   [0,  0.01, 0.03, 0.10, 0.20, 0.51, 0.78, 0.90]
uncontested game:      [0,  0,    0.01, 0.03, 0.06, 0.24, 0.50, 0.90]
uncontested partscore: [0,  0.02, 0.02, 0.07, 0.17, 0.22, 0.60, 0.90]
