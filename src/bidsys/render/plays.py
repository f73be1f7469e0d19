"""A board that has been played out: its tricks and its result."""

from typing import TYPE_CHECKING

from bidsys.games import BRIDGE
from bidsys.render import scores
from bidsys.render.text import TextPage
from bidsys.render.words import Words
from bidsys.scoring import duplicate
from bidsys.scoring.duplicate import BOOK

if TYPE_CHECKING:
    from bidsys.play import Play


def brief(play: "Play", words: Words) -> str:
    """The lead and the result, as on a travelling score sheet: `♠4   +1   NS  430`."""
    lead = words.card(play.cards[0])
    if play.game is not BRIDGE:
        score = play.score()
        verdict = words("made" if score.made else "down").ljust(len(words("made")))
        return f"{lead:<4} {verdict} {score.takers:>3}-{score.defenders:<3}"
    margin, side, points = _result(play, words)
    return f"{lead:<4} {f'{margin:+}' if margin else '=':<3}  {side} {points:>4}"


def show(page: TextPage, words: Words, play: "Play") -> None:
    """Add a row for each trick, with a star on the winning card, and then the result."""
    seats = play.tricks[0].seats
    said = {each.card: each.word for each in play.announced}
    rows = [(words("Trick"), words("Lead"), *map(words.seat, seats))]
    for number, trick in enumerate(play.tricks, 1):
        cards = dict(zip(trick.seats, trick.cards, strict=True))
        cells = (
            f"{words.card(cards[seat])}{'*' * (seat == trick.winner)} {said.get(cards[seat], '')}"
            for seat in seats
        )
        rows.append((str(number), words.seat(trick.seats[0]), *cells))
    page.table(rows)
    page.line()
    facts = [words.plural("{} trick", "{} tricks", play.result or 0)]
    if play.game is BRIDGE:
        margin, side, points = _result(play, words)
        made = words.plural("made with {} overtrick", "made with {} overtricks", margin)
        facts.append(made if margin > 0 else words("down {}", -margin) if margin else words("made"))
        scored = f"{side} {points}"
    else:
        score = play.score()
        facts += [scores.points_taken(score, words), words("made" if score.made else "defeated")]
        scored = words("The takers score {} and the defenders {}", score.takers, score.defenders)
    result = words("{}: {}", words.outcome(play.auction, symbols=True), ", ".join(facts))
    page.wrap(f"{result}. {scored}.", "  ", "bold")


def _result(play: "Play", words: Words) -> tuple[int, str, int]:
    """The tricks over or under a bridge contract, the side that scores at duplicate, and how much."""
    tricks = play.result or 0
    points = duplicate.score(play.contract, tricks, play.auction.is_vulnerable(play.declarer))
    side = "NS" if (play.declarer in ("N", "S")) == (points > 0) else "EW"
    return tricks - BOOK - play.contract.level, words.initials(side), abs(points)
