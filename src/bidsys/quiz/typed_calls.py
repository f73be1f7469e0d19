"""What a pupil types, as a call."""

import re

from bidsys.errors import CallError
from bidsys.games import BRIDGE, Auction, Call, Game
from bidsys.games.names import Names
from bidsys.games.spelling import fold
from bidsys.text import quoted


def how_to_answer(game: Game, words: Names) -> str:
    """What a pupil may type."""
    samples = words("2H, 3NT" if game is BRIDGE else "90D, 100H")
    text = words("Type a call such as {}, or P, X, XX. ? gives the answer, and q ends the quiz.", samples)
    if game.fixed_sides:
        return text
    return f"{text} {words('A bid to one player is 90S@B. The last bidder ends with CALL-B or ALONE.')}"


def typed_call(typed: str, auction: Auction, words: Names) -> Call:
    """The legal call that a text names.

    Raises:
        CallError: With what is wrong, in the pupil's language.
    """
    game = auction.game
    if words.lang == "fr" and re.fullmatch(r"(\d+|capot)[\s-]*c\s*(@.*)?", fold(typed)):
        raise CallError(words("C could be either of two suits: write Co or T."))
    try:
        call = game.call("P" if typed == "-" else typed)
    except CallError:
        fault = words("{} is not a call.", quoted(typed)) if typed else ""
        raise CallError(f"{fault} {how_to_answer(game, words)}".lstrip()) from None
    if call.text not in game.legal(auction):
        raise CallError(words("{} is not allowed here.", words.symbol(call)))
    return call
