"""Chooses the boards of a set so that they show many continuations, the usual ones first."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import TypeVar

from bidsys.deals.topics import Example
from bidsys.games import BRIDGE, PASS

_Table = TypeVar("_Table", bound=Hashable)

_AT_ONCE, _SLAM = 32, 6
_CHOICE, _LEAST_POOL = 10, 80
"""The deals that are looked at for each board, and for a whole set at least."""
_EVENING = 0.35
"""A continuation's share of the boards grows with this power of its share of the deals."""


def spread(
    tables: Sequence[_Table], sources: Mapping[_Table, Iterator[Example]], seed: int
) -> Iterator[Example]:
    """An example for each board. Its dealer and vulnerability, in `tables`, select its source."""
    chance, shown = Random(seed), Counter[Hashable]()
    for start in range(0, len(tables), _AT_ONCE):
        boards = tables[start : start + _AT_ONCE]
        choice = _choice(len(boards))
        pool = [(table, example) for table in boards for example in islice(sources[table], choice)]
        chosen = _choose(pool, Counter(boards), shown)
        for examples in chosen.values():
            chance.shuffle(examples)
        yield from (chosen[table].pop() for table in boards)


def pool_size(boards: int) -> int:
    """How many deals `spread` looks at for so many boards."""
    batches = (min(_AT_ONCE, boards - start) for start in range(0, boards, _AT_ONCE))
    return sum(size * _choice(size) for size in batches)


def _choice(boards: int) -> int:
    return max(_CHOICE, _LEAST_POOL // boards)


def _choose(
    pool: list[tuple[_Table, Example]], wanted: Counter[_Table], shown: Counter[Hashable]
) -> dict[_Table, list[Example]]:
    """Take the deal that adds most to what is shown, again and again."""
    features = [_features(example) for _, example in pool]
    seen = Counter(feature for own in features for feature in own)
    contested = [_is_contested(example) for _, example in pool]
    # Interference makes every auction look new, and is to come no oftener than it does at the table.
    worth = [contested.count(own) ** 0.5 for own in contested]

    def gain(place: int) -> float:
        return float(
            worth[place] * sum(seen[each] ** _EVENING / (1 + 2 * shown[each]) for each in features[place])
        )

    chosen: dict[_Table, list[Example]] = {table: [] for table in wanted}
    left = list(range(len(pool)))
    while left:
        best = max(left, key=gain)
        table, example = pool[best]
        chosen[table].append(example)
        shown.update(features[best])
        left = [each for each in left if each != best and len(chosen[pool[each][0]]) < wanted[pool[each][0]]]
    return chosen


def _features(example: Example) -> list[Hashable]:
    """What tells one continuation from another: the side's next calls, their rules, and how high it ends."""
    auction, turn = example.bid.auction, example.turning_point
    ours = example.bid.decisions[turn::2][:3]
    rules = [each.rule for each in ours]
    calls = tuple((each.rule, each.call.strain) for each in ours)  # 2NT-3C-3D goes as 1NT-2C-2D does
    goals = (auction.game.goal(name, auction.last_bid.strain) for name in auction.game.goals)
    height = sum(auction.last_bid.rank >= goal.rank for goal in goals if goal) if auction.contract else 0
    height += auction.game is BRIDGE and auction.last_bid.level >= _SLAM
    before = tuple(call for call in auction.calls[: turn + 1] if call is not PASS)
    return [before, ("calls", calls[:2]), ("all calls", calls), *enumerate(rules), height, (height, "again")]


def _is_contested(example: Example) -> bool:
    return any(call is not PASS for call in example.bid.calls[example.turning_point + 1 :: 2][:2])
