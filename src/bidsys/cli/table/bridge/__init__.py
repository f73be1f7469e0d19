"""What is bridge's own at the table."""

from bidsys.cli.table.bridge import pages, panel
from bidsys.cli.table.bridge.cursor import LevelCursor
from bidsys.cli.table.look import Look

LOOK = Look(
    replay_key="b",
    typing="A level and c d h s n, p for pass, x to double or redouble. For a card, its suit and rank.",
    cursor=LevelCursor,
    panel=panel.draw,
    roles=pages.roles,
    title=pages.title,
    remarks=pages.remarks,
    result=pages.result,
    score_sheet=pages.score_sheet,
    duty=lambda view: "You must follow suit." * (len(view.legal_cards()) < len(view.hands[view.turn])),
)
