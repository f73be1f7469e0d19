"""The parts of the table that are only for Bridgeote."""

from bidsys.table.bridgeote_reasons import obligation
from bidsys.translations import N_
from bidsys.tui.bridgeote import pages, panel
from bidsys.tui.bridgeote.cursor import StepCursor
from bidsys.tui.game_ui import GameUI

UI = GameUI(
    replay_key="z",
    typing=N_(
        "A step 1 2 3, or 4 for a capot, and c d h s, a for TA or n for SA. p passes, and x doubles. "
        "With 3 or 5 players, Tab addresses the bid. For a card, its suit and rank."
    ),
    cursor=StepCursor,
    panel=panel.draw,
    roles=pages.roles,
    title=pages.title,
    remarks=pages.remarks,
    result=pages.result,
    score_sheet=pages.score_sheet,
    obligation=obligation,
)
