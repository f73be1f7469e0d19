"""`bidsys schema`: the JSON Schema of a sheet."""

from typing import Annotated

import typer

from bidsys.authoring.schema import sheet_schema
from bidsys.cli import flags
from bidsys.cli.screen import Screen


def command(
    system: Annotated[
        str | None,
        typer.Option("--system", metavar="NAME_OR_PATH", help="Also describe the options of this system."),
    ] = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    as_json: Annotated[bool, typer.Option("--json", help="Changes nothing: the schema is JSON.")] = False,
) -> None:
    """Print the JSON Schema by which editors complete and check a sheet.

    \b
    bidsys schema > sheet.schema.json
    """
    named = system is not None or options or add or drop
    with Screen() as screen:
        screen.json(sheet_schema(flags.load_system(system, options, add, drop) if named else None), indent=2)
