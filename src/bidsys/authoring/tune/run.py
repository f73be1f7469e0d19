"""A whole tuning: splits the boards, searches on some, and confirms on the others."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing

from bidsys.authoring.tune.comparison import Comparison
from bidsys.authoring.tune.marks import tunables
from bidsys.authoring.tune.outcome import Tuning
from bidsys.authoring.tune.scorers import CardPlayScorer, DoubleDummyScorer, Progress
from bidsys.authoring.tune.search import Search
from bidsys.authoring.tune.workers import WorkerPool
from bidsys.errors import BidsysError
from bidsys.folders import cache_folder
from bidsys.formats import Board
from bidsys.match import MatchBoard, Program, executors
from bidsys.match.boards import match_board, origin
from bidsys.match.cache import SolverCache
from bidsys.match.sides import game_of, player_of
from bidsys.system import System
from bidsys.text import quoted

_BOARDS_PER_WORKER = 100
"""The search boards needed to make another process worthwhile, since it has to load every setting."""


def tune_system(
    system: System,
    boards: Iterable[MatchBoard | Board],
    *,
    against: System | Program | None = None,
    only: Sequence[str] = (),
    fresh: float = 0.5,
    rounds: int = 2,
    workers: int | None = None,
    cache: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
    player: str | None = None,
) -> Tuning:
    """Search a system's tunable numbers. No sheet is written, and the workers do not change the result.

    Args:
        against: The opponent, by default the system as it stands.
        only: The numbers to search, or conventions whose numbers to search. By default, all.
        fresh: The share of the deals, from the end, that is kept back to confirm the result.
        rounds: How often a number may be searched.
        workers, cache, player: As for `play_match`.
        progress: Called with the name of the stage, the boards done and their total.

    Raises:
        BidsysError: If nothing is tunable, there are too few deals, or a program or a worker fails.
    """
    opponent = system if against is None else against
    if not isinstance(system, System):
        raise BidsysError(f"only a System from load() can be tuned, not {quoted(system)}")
    game = game_of([system, opponent])
    card_player = player_of(game, player)
    if workers is not None and workers < 1:
        raise BidsysError(f"a search needs 1 worker or more, not {workers}")
    if rounds < 1:
        raise BidsysError(f"a search needs 1 round or more, not {rounds}")
    numbers = tunables(system, [only] if isinstance(only, str) else only)
    seen, unseen = _split([match_board(board, place, game) for place, board in enumerate(boards, 1)], fresh)
    width = min(workers or min(executors.cores(), len(seen) // _BOARDS_PER_WORKER), len(seen))
    tell = progress or (lambda *_: None)
    on_seen = on_unseen = None
    with closing(SolverCache(cache_folder(cache))) as tables, WorkerPool.start(width) as pool:

        def comparison_on(some: Sequence[MatchBoard]) -> Comparison:
            if card_player:
                return Comparison(
                    some, opponent, pool, CardPlayScorer(some, pool, opponent, card_player, tell), tell
                )
            return Comparison(some, opponent, pool, DoubleDummyScorer(some, pool, tables, tell), tell)

        comparison = comparison_on(seen)
        search = Search(system, numbers, comparison)
        searched = search.run(rounds)
        if search.changes:
            on_seen = comparison.gain(search.start, search.played)
            comparison = comparison_on(unseen)
            before = comparison.bid(system, comparison.all_boards, "Fresh boards, as it stands")
            after = comparison.bid(
                search.loaded(search.changes), comparison.all_boards, "Fresh boards, changed"
            )
            on_unseen = comparison.gain(before, after)
    return Tuning(
        system.name, opponent.name, len(seen), len(unseen), searched, on_seen, on_unseen, card_player
    )


def _split(boards: Sequence[MatchBoard], fresh: float) -> tuple[list[MatchBoard], list[MatchBoard]]:
    """The search boards and the fresh ones. The variants of a deal stay together."""
    if not 0 < fresh < 1:
        raise BidsysError(f"the share of fresh deals is between 0 and 1, such as 0.5, not {fresh:g}")
    deals = list(dict.fromkeys(map(origin, boards)))
    if len(deals) < 4:
        raise BidsysError(f"tuning needs 4 deals at the very least, and has {len(deals)}. Give it thousands")
    kept = set(deals[-min(max(2, round(len(deals) * fresh)), len(deals) - 2) :])
    return [each for each in boards if origin(each) not in kept], [
        each for each in boards if origin(each) in kept
    ]
