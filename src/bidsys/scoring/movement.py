"""Who meets whom, and over which boards, in a pairs session."""

from typing import NamedTuple

from bidsys.scoring.checks import whole

_MOST_TABLES = 200


class Seating(NamedTuple):
    """One table in one round. Each pair has the number of the table at which it starts."""

    round: int
    table: int
    ns: int
    ew: int
    boards: range


def mitchell(tables: int, boards_per_round: int = 2, rounds: int | None = None) -> list[Seating]:
    """A Mitchell movement, round by round: East-West go up a table, and the boards go down one.

    With an even number of tables East-West skip a table halfway, or they would meet their boards
    again, and there is one round fewer than tables. `rounds` cuts the session short.

    >>> mitchell(3)[3]
    Seating(round=2, table=1, ns=1, ew=3, boards=range(3, 5))

    Raises:
        BidsysError: If there are under three tables, or more rounds than they allow.
    """
    tables = whole(tables, "the tables of a Mitchell", 3, _MOST_TABLES)
    size = whole(boards_per_round, "the boards of a round", 1)
    skips = tables % 2 == 0
    most = tables - skips
    seatings = []
    for played in range(
        most if rounds is None else whole(rounds, f"the rounds for {tables} tables", 1, most)
    ):
        moves = played + (skips and played >= tables // 2)
        for table in range(tables):
            first = (table + played) % tables * size + 1
            visitors = (table - moves) % tables + 1
            seatings.append(Seating(played + 1, table + 1, table + 1, visitors, range(first, first + size)))
    return seatings
