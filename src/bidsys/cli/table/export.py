"""Writes the deals of a sitting to a file of boards."""

from functools import partial
from pathlib import Path

from bidsys.cli.outputs import BOARD_FILES, Outputs, sheets_of, unfit_for
from bidsys.formats.files import board_texts
from bidsys.table import records
from bidsys.table.sitting import Sitting


def outputs_of(sitting: Sitting, saved: Path, *, force: bool) -> Outputs:
    """What a sitting may write as it stands. Its files are a person's play, so it does not sign them."""
    sides = {*sitting.sides, *(side for each in sitting.rounds for side in each.sides)}
    return Outputs(
        command="",
        endings=BOARD_FILES,
        unfit=unfit_for(sitting.game),
        inputs=[sitting.file, str(saved), *sheets_of(*(side.load() for side in sides))],
        force=force,
        goes_on_from=partial(records.is_earlier_record, sitting=sitting),
    )


def export(sitting: Sitting, name: str, outputs: Outputs, lang: str | None) -> str:
    """Write every deal, and give the name of the file that has them."""
    return outputs.write(name, board_texts(name, records.boards(sitting, lang), sitting.game))
