"""The quick card player."""

from bidsys.games import Card
from bidsys.play.view import View


class QuickPlayer:
    """Plays the last of its legal cards."""

    def __call__(self, view: View, /) -> Card:
        return view.legal_cards()[-1]
