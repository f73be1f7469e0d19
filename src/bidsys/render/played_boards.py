"""A board that was played at a table manager's table, as one line or as JSON."""

from typing import TYPE_CHECKING

from bidsys.render import plays
from bidsys.render.data import Json
from bidsys.render.words import Words

if TYPE_CHECKING:
    from bidsys.table_manager import PlayedBoard


def played_line(board: "PlayedBoard", words: Words) -> str:
    """The contract, the lead, the result, the score and the calls."""
    auction = board.auction
    result = plays.brief(board.play, words) if board.play else ""
    calls = words("{}: {}", words.initials([auction.dealer]), " ".join(map(words.call, auction.calls)))
    return f"{board.number:>3}  {words.outcome(auction):<14}  {result:<18}  {calls}"


def played_json(board: "PlayedBoard") -> Json:
    """The keys of `auction --play`, with the score of North and South, the teams and the explanations."""
    auction, play = board.auction, board.play
    return {
        "board": board.number,
        "deal": board.pbn_deal,
        "dealer": auction.dealer,
        "vulnerable": auction.vulnerable,
        "calls": list(map(str, auction.calls)),
        "contract": auction.contract,
        "declarer": auction.declarer,
        "play": list(map(str, play.cards if play else ())),
        "tricks": play.result if play else None,
        "score": board.score,
        "teams": dict(board.teams),
        "notes": [
            {"index": index, "alert": index in board.alerts, "says": board.notes.get(index, "")}
            for index in sorted({*board.alerts, *board.notes})
        ],
    }
