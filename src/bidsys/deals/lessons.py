"""Sets of boards for a class: several auctions mixed, and the hands turned round the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import lcm

from bidsys.errors import BidsysError
from bidsys.games import Deal, Game
from bidsys.sampling.shuffle import assemble, branch
from bidsys.scoring.cycle import board_conditions
from bidsys.system import BidAuction, System

_OTHER_SIDE = {"NS": "EW", "EW": "NS"}


@dataclass(frozen=True, slots=True)
class LessonBoard:
    """One board of a set, with its auction if the set is bid."""

    number: int
    deal: Deal
    dealer: str
    vulnerable: str
    bid: BidAuction | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    """How deals become boards.

    Attributes:
        opponents: The system of East and West, before any turn.
        dealer, vulnerable: If None, each board has those that go with its number.
        rotate: Each board is turned one seat further clockwise than the last, with all that is fixed here.
    """

    system: System
    opponents: System
    dealer: str | None
    vulnerable: str | None
    rotate: bool
    bid: bool

    def __post_init__(self) -> None:
        if self.rotate and self.opponents is not self.system and len(self.system.game.seats) % 2:
            raise BidsysError("with three or five players, two systems cannot turn with the hands")

    def boards(self, sources: Sequence[Iterator[Deal]], count: int, seed: int) -> Iterator[LessonBoard]:
        """Boards that come from each source equally often, in an order that a pupil cannot guess."""
        for place, source in enumerate(_order(len(sources), count, len(self.system.game.seats), seed)):
            yield self._board(place + 1, next(sources[source]))

    def _board(self, number: int, deal: Deal) -> LessonBoard:
        game = self.system.game
        turns = (number - 1) % len(game.seats) if self.rotate else 0
        deal = assemble((hand.holdings for hand in deal.hands[-turns:] + deal.hands[:-turns]), game)
        dealer, vulnerable = conditions(number, game)
        if self.dealer is not None:
            dealer = game.seats[(game.seats.index(self.dealer) + turns) % len(game.seats)]
        if self.vulnerable is not None and game.has_vulnerability:
            vulnerable = _OTHER_SIDE.get(self.vulnerable, self.vulnerable) if turns % 2 else self.vulnerable
        north_south, east_west = self.systems(number)
        bid = north_south.auction(deal, dealer, vulnerable, opponents=east_west) if self.bid else None
        return LessonBoard(number, deal, dealer, vulnerable, bid)

    def systems(self, number: int) -> tuple[System, System]:
        """The systems of North-South and of East-West on a board."""
        swapped = self.rotate and number % 2 == 0
        return (self.opponents, self.system) if swapped else (self.system, self.opponents)


def conditions(number: int, game: Game) -> tuple[str, str]:
    """The dealer and the vulnerability of a board. Where seats are letters, `A` speaks first on board 1."""
    if "N" not in game.seats:
        return game.seats[(number - 1 - game.first_turn) % len(game.seats)], "None"
    dealer, vulnerable = board_conditions(number)
    return dealer, vulnerable if game.has_vulnerability else "None"


def _order(sources: int, count: int, seats: int, seed: int) -> list[int]:
    """The source of each board. Under rotation, each seat meets the sources in turn."""
    period = lcm(sources, seats)
    order = [(place + place // period) % sources for place in range(count)]
    if sources > 1:
        for seat in range(seats):
            places = sorted(range(seat, count, seats), key=lambda place: branch(seed, 0, place))
            order[seat::seats] = [order[place] for place in places]
    return order
