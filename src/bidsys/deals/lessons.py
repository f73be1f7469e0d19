"""How deals become boards: their numbers, dealers and vulnerability, and the turns round the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import lcm

from bidsys.errors import BidsysError
from bidsys.games import Deal, Game
from bidsys.messages import Message
from bidsys.sampling.shuffle import assemble, branch
from bidsys.scoring.cycle import board_conditions
from bidsys.system import BidAuction, System

_OTHER_SIDE = {"NS": "EW", "EW": "NS"}


@dataclass(frozen=True, slots=True)
class LessonBoard:
    """One board of a set, with its auction if the set is bid.

    Attributes:
        systems: Those of North-South and of East-West.
        topic: The index of its chapter or auction among those of the set, the chapters first.
        taught: The indexes of the calls that the lesson is about.
    """

    number: int
    deal: Deal
    dealer: str
    vulnerable: str
    bid: BidAuction | None
    systems: tuple[System, System]
    topic: int = 0
    taught: tuple[int, ...] = ()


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
            raise BidsysError(Message("with three or five players, two systems cannot turn with the hands"))

    def boards(self, sources: Sequence[Iterator[Deal]], count: int, seed: int) -> Iterator[LessonBoard]:
        """Boards that come from each source equally often, in an order that a pupil cannot guess."""
        for place, source in enumerate(order(len(sources), count, len(self.system.game.seats), seed)):
            yield self.board(place + 1, next(sources[source]))

    def board(self, number: int, deal: Deal) -> LessonBoard:
        """The board with a number, from a deal that is not yet turned."""
        turns, (dealer, vulnerable) = self._turns(number), self.conditions(number)
        deal = self._moved(deal, turns)
        north_south, east_west = (self.opponents, self.system) if turns % 2 else (self.system, self.opponents)
        bid = north_south.auction(deal, dealer, vulnerable, opponents=east_west) if self.bid else None
        return LessonBoard(number, deal, dealer, vulnerable, bid, (north_south, east_west))

    def conditions(self, number: int) -> tuple[str, str]:
        """The dealer and the vulnerability of a board."""
        game = self.system.game
        dealer, vulnerable = conditions(number, game)
        fixed = turned(self.dealer or dealer, self.vulnerable or vulnerable, self._turns(number), game)
        return fixed[0] if self.dealer else dealer, fixed[1] if self.vulnerable else vulnerable

    def unturned(self, number: int) -> tuple[str, str]:
        """The dealer and the vulnerability for which a board's hands are dealt, before they are turned."""
        return turned(*self.conditions(number), -self._turns(number), self.system.game)

    def unturned_deal(self, number: int, deal: Deal) -> Deal:
        """The deal that `board` turns into a given one."""
        return self._moved(deal, -self._turns(number))

    def _moved(self, deal: Deal, turns: int) -> Deal:
        hands = deal.hands[-turns:] + deal.hands[:-turns]
        return assemble((hand.holdings for hand in hands), self.system.game)

    def _turns(self, number: int) -> int:
        return (number - 1) % len(self.system.game.seats) if self.rotate else 0


def turned(dealer: str, vulnerable: str, turns: int, game: Game) -> tuple[str, str]:
    """A dealer and a vulnerability, once the hands have moved some seats clockwise."""
    seat = game.seats[(game.seats.index(dealer) + turns) % len(game.seats)]
    side = _OTHER_SIDE.get(vulnerable, vulnerable) if turns % 2 else vulnerable
    return seat, side if game.has_vulnerability else "None"


def conditions(number: int, game: Game) -> tuple[str, str]:
    """The dealer and the vulnerability of a board. Where seats are letters, `A` speaks first on board 1."""
    if "N" not in game.seats:
        return game.seats[(number - 1 - game.first_turn) % len(game.seats)], "None"
    dealer, vulnerable = board_conditions(number)
    return dealer, vulnerable if game.has_vulnerability else "None"


def order(sources: int, count: int, seats: int, seed: int) -> list[int]:
    """The source of each board. Under rotation, each seat meets the sources in turn."""
    period = lcm(sources, seats)
    order = [(place + place // period) % sources for place in range(count)]
    if sources > 1:
        for seat in range(seats):
            places = sorted(range(seat, count, seats), key=lambda place: branch(seed, 0, place))
            order[seat::seats] = [order[place] for place in places]
    return order
