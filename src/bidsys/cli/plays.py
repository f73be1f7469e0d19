"""A board that has been played out: its tricks and its result."""

from typing import TYPE_CHECKING

from bidsys.cli.phrases import card_name, count, outcome, seat_name
from bidsys.cli.screen import Screen
from bidsys.games import BRIDGE
from bidsys.scoring import duplicate
from bidsys.scoring.duplicate import BOOK

if TYPE_CHECKING:
    from bidsys.play import Play


def brief(play: "Play") -> str:
    """The lead, and the result as a traveller has it: `♠4   +1   NS  430`."""
    lead, tricks = card_name(play.cards[0]), play.result or 0
    if play.game is not BRIDGE:
        score = play.score()
        return f"{lead:<4} {'made' if score.made else 'down'} {score.takers:>3}-{score.defenders:<3}"
    margin = tricks - BOOK - play.contract.level
    side, points = _score(play)
    return f"{lead:<4} {f'{margin:+}' if margin else '=':<3}  {side} {points:>4}"


def show(screen: Screen, play: "Play") -> None:
    """A row for each trick, with a column for each seat from the opening leader. The winner has a star."""
    seats = play.tricks[0].seats
    names = {seat: seat_name(seat, seats=play.game.seats) for seat in seats}
    said = {each.card: each.word for each in play.announced}
    rows = [("Trick", "Lead", *(names[seat] for seat in seats))]
    for number, trick in enumerate(play.tricks, 1):
        cards = dict(zip(trick.seats, trick.cards, strict=True))
        cells = (
            f"{card_name(cards[seat])}{'*' * (seat == trick.winner)} {said.get(cards[seat], '')}".rstrip()
            for seat in seats
        )
        rows.append((f"{number:>5}", names[trick.seats[0]], *cells))
    screen.table(rows)
    screen.line()
    result = f"{outcome(play.auction, symbols=True)}: {count(play.result or 0, 'trick')}"
    if play.game is BRIDGE:
        margin = (play.result or 0) - BOOK - play.contract.level
        verdict = f"down {-margin}" if margin < 0 else f"made with {count(margin, 'overtrick')}"
        result += ", {}. {} {}".format(verdict if margin else "made", *_score(play))
    else:
        score = play.score()
        belotes = f" and {score.belotes} in belotes" * bool(score.belotes)
        result += f", {score.points} in cards{belotes}, {'made' if score.made else 'defeated'}. "
        result += f"The takers score {score.takers} and the defenders {score.defenders}"
    screen.wrap(f"{result}.", "  ", "bold")


def _score(play: "Play") -> tuple[str, int]:
    """The side that scores at duplicate, and how much."""
    points = duplicate.score(play.contract, play.result or 0, play.auction.is_vulnerable(play.declarer))
    return ("NS" if (play.declarer in ("N", "S")) == (points > 0) else "EW"), abs(points)
