"""Card play: the laws of the trick for bridge and Bridgeote, and players that see only their own seat.

A `Play` has all the hands. Its methods `then`, `claim` and `undo` return a new `Play`. A `Player` takes the
`View` of one seat and returns a card. The sheets' leads and signals come from `opening_lead`, `read_lead`,
`conventional_card` and `signal_card`.

>>> from bidsys.games import BRIDGE
>>> deal = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 -"
>>> play = Play.start(deal, BRIDGE.auction("1NT P 3NT all pass")).then("HQ")
>>> view = play.view()
>>> view.seat, view.turn, list(view.hands)
('N', 'S', ['N', 'S'])
>>> player("quick")(view) in view.legal_cards()
True
>>> len(play_out(play, "quick").cards)
52
"""

from bidsys.errors import IllegalCardError
from bidsys.play.leads import Lead, LeadMeaning, opening_lead, read_lead
from bidsys.play.players import PLAYERS, play_out, player
from bidsys.play.players import Player as Player
from bidsys.play.public import Trick as Trick
from bidsys.play.signals import conventional_card, signal_card
from bidsys.play.state import Play
from bidsys.play.view import View

__all__ = [
    "PLAYERS",
    "IllegalCardError",
    "Lead",
    "LeadMeaning",
    "Play",
    "View",
    "conventional_card",
    "opening_lead",
    "play_out",
    "player",
    "read_lead",
    "signal_card",
]
