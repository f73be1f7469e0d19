"""The parts of the table that are only for bridge."""

from bidsys.translations import N_
from bidsys.tui.bridge import pages, panel
from bidsys.tui.bridge.cursor import LevelCursor
from bidsys.tui.game_ui import GameUI

UI = GameUI(
    replay_key="b",
    typing=N_("A level and c d h s n, p for pass, x to double or redouble. For a card, its suit and rank."),
    cursor=LevelCursor,
    panel=panel.draw,
    roles=pages.roles,
    title=pages.title,
    remarks=pages.remarks,
    result=pages.result,
    score_sheet=pages.score_sheet,
    obligation=lambda view: (
        N_("You must follow suit.") * (len(view.legal_cards()) < len(view.hands[view.turn]))
    ),
)
