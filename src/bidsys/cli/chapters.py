"""`--list`: the chapters and sections that `deal` and `quiz` can be asked for."""

from bidsys.cli.screen import Screen
from bidsys.deals.chapters import chapters, translated
from bidsys.system import System


def list_chapters(system: System, as_json: bool) -> None:
    """Print each chapter's name with the titles of its sections."""
    found = chapters(system)
    with Screen() as screen:
        if as_json:
            screen.json({"chapters": found})
        else:
            titles = ("; ".join(translated(system, title) for title in own) for own in found.values())
            screen.table(list(zip(found, titles, strict=True)), 0)
