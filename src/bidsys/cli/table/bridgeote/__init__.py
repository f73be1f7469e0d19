"""What is Bridgeote's own at the table."""

from bidsys.cli.table.bridgeote import pages, panel
from bidsys.cli.table.bridgeote.cursor import StepCursor
from bidsys.cli.table.look import Look
from bidsys.table.bridgeote_reasons import duty

LOOK = Look(
    replay_key="z",
    typing="A step 1 2 3, or 4 for a capot, and c d h s, a for TA or n for SA. p passes, and x doubles. "
    "With 3 or 5 players, Tab addresses the bid. For a card, its suit and rank.",
    cursor=StepCursor,
    panel=panel.draw,
    roles=pages.roles,
    title=pages.title,
    remarks=pages.remarks,
    result=pages.result,
    score_sheet=pages.score_sheet,
    duty=duty,
)
