"""All that one seat may know during the play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bidsys.games import Card
from bidsys.play.public import Announcement, PublicPlay

if TYPE_CHECKING:
    from bidsys.rules import Meaning
    from bidsys.system import System


@dataclass(frozen=True, slots=True, repr=False)
class View(PublicPlay):
    """A seat's own cards, dummy's once they are down, and what is public. `Play.view` makes one.

    It holds no other card, so a player that is given only a view cannot peek.

    Attributes:
        seat: Whose view it is.
        hands: The cards that are left in each hand that this seat sees.
        systems: The system of each seat, or nothing if they are not known.
        announced: The belotes that have been announced so far.
    """

    seat: str
    hands: Mapping[str, tuple[Card, ...]] = field(hash=False)
    systems: Mapping[str, "System"] = field(hash=False)
    announced: tuple[Announcement, ...] = ()

    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that this seat may choose from now, which are none unless it is the `chooser`."""
        return self._legal(self.hands[self.turn]) if self.seat == self.chooser else ()

    def unseen(self) -> tuple[Card, ...]:
        """The cards that are left in the other hands."""
        seen = set(self.cards).union(self.exposed, *self.hands.values())
        return tuple(card for card in self.game.deck.cards if card not in seen)

    def meanings(self) -> list["Meaning"]:
        """What each call of the auction showed, or nothing if the systems are not known."""
        if not self.systems:
            return []
        first, second = self.game.seats[:2]
        return self.systems[first].read(self.auction, opponents=self.systems[second])

    def __repr__(self) -> str:
        return f"<View of {self.seat}: {self.contract} by {self.declarer}, {len(self.cards)} cards played>"
