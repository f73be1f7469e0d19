"""The quick card player."""

from bidsys.games import BRIDGE, Card
from bidsys.play.leads import opening_lead
from bidsys.play.signals import system_of
from bidsys.play.view import View


class QuickPlayer:
    """Leads by the sheet, and then plays the last of its legal cards."""

    def __call__(self, view: View, /) -> Card:
        if view.game is BRIDGE and not view.cards:
            hand = ".".join("".join(c.rank for c in view.hands[view.seat] if c.suit == s) for s in "SHDC")
            theirs = system_of(view, view.declarer)
            return opening_lead(system_of(view, view.seat), hand, view.auction, opponents=theirs).card
        return view.legal_cards()[-1]
