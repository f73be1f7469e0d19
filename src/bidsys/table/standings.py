"""What the Bridgeote deals of a sitting score, and the points of one in play."""

from collections.abc import Iterable
from typing import NamedTuple

from bidsys.games import Game
from bidsys.games.bridgeote import card_points, deck_points
from bidsys.play import Play
from bidsys.scoring.bridgeote import Standings
from bidsys.table.table_deal import TableDeal

_ANNOUNCED = {"Belote": 0, "Rebelote": 20, "Bridgeote": 10}


class SideCount(NamedTuple):
    """The tricks, card points and belote points that a side has so far in a deal."""

    tricks: int
    cards: int
    belotes: int


def teams(game: Game) -> list[tuple[str, ...]]:
    """The seats that share a total: two teams, or else each player alone."""
    seats = game.seats
    return [seats[0::2], seats[1::2]] if game.fixed_sides else [(seat,) for seat in seats]


def standings(rounds: Iterable[TableDeal]) -> list[Standings]:
    """The totals after each deal. Once a game is won, the next deal that is not a replay starts a new one."""
    found: list[Standings] = []
    for each in rounds:
        goes_on = found and (each.replayed or not found[-1].winners)
        now = found[-1] if goes_on else Standings(dict.fromkeys(each.game.seats, 0))
        if each.play and each.is_over and not each.replayed:
            now = now.then(each.play.takers, each.play.score())
        found.append(now)
    return found


def count(play: Play, seat: str) -> SideCount:
    """The tricks and points that a seat's side is known to have. Face-up cards count for the takers."""
    taking = seat in play.takers
    if play.result is not None:
        score = play.score()
        if taking:
            return SideCount(play.result, score.points, score.belotes)
        left = deck_points(play.contract.strain) - score.points
        return SideCount(play.game.deck.hand_size - play.result, left, score.defenders_belotes)
    side = [each for each in play.game.seats if (each in play.takers) == taking]
    cards = [card for trick in play.tricks if trick.winner in side for card in trick.cards]
    return SideCount(
        play.won(seat),
        sum(card_points(card, play.contract.strain) for card in (*cards, *play.exposed * taking)),
        sum(_ANNOUNCED[said.word] for said in play.announced if said.seat in side),
    )
