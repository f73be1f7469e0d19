"""Measures `estimate_tricks` on solved deals that it was not fitted to.

python benchmarks/network_errors.py --file unseen.tsv
"""

import time

import numpy as np
from common import arguments
from solve_deals import read_solved

from bidsys.deals.kinds import is_freak
from bidsys.tricks import estimate_tables


def error(squares, wanted):
    """The root mean square, with half its 95% interval reckoned by deals."""
    totals, counts = (squares * wanted).sum(axis=(1, 2)), wanted.sum(axis=(1, 2))
    mean = totals.sum() / counts.sum()
    margin = 1.96 * np.sqrt(((totals - mean * counts) ** 2).sum()) / counts.sum()
    return f"{mean**0.5:.3f} ± {margin / 2 / mean**0.5:.3f}"


args = arguments(__doc__, file="", deals=20_000)
deals, tricks = read_solved([args.file], args.deals)
start = time.process_time()
means, spreads = estimate_tables(deals)
print(f"{len(deals):,} deals, {(time.process_time() - start) / len(deals) * 1e6:.0f} µs each")
notrump = np.arange(5) == 4
groups = {
    "all": tricks >= 0,
    "slams, where 11½ tricks or more are estimated": means >= 11.5,
    "slams that make": tricks >= 12,
    "freaks": np.array([any(map(is_freak, deal)) for deal in deals])[:, None, None],
}
for name, group in groups.items():
    suits, others = (
        error((means - tricks) ** 2, group & (tricks >= 0) & each) for each in (~notrump, notrump)
    )
    print(f"{name}: {suits} in a suit, {others} in notrump")
print(f"errors over spreads: {error(((means - tricks) / spreads) ** 2, tricks >= 0)}")
