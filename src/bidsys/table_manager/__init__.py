"""Playing at a table manager's table, by version 18 of the protocol through which bridge programs meet.

| Module | Job |
|---|---|
| `protocol`, `alerts` | The wording of the lines, written strictly and read loosely |
| `seat` | One seat's dialogue, with no socket |
| `boards` | What the seats know of a finished board |
| `link`, `connections` | One seat's socket; opening and serving those of all our seats |
| `joining` | `join`, which checks its arguments and puts these together |
"""

from bidsys.table_manager.boards import PlayedBoard
from bidsys.table_manager.joining import join
from bidsys.table_manager.protocol import TableManagerError

__all__ = ["PlayedBoard", "TableManagerError", "join"]
