"""`bidsys new`: start a sheet."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from bidsys.authoring.starter import start_sheet
from bidsys.cli import flags
from bidsys.cli.screen import Screen, warn
from bidsys.text import parse_options


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The sheet to write, such as ours.yaml.")],
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    as_json: flags.Json = False,
) -> None:
    """Start a sheet that extends a system.

    The schema for editors is put beside it. No file is ever overwritten.

    \b
    bidsys new ours.yaml
    bidsys new ours.yaml --system nice_ideas --option weak_nt --with baron
    """
    base = flags.DEFAULT_SYSTEM if system is None else system
    new = start_sheet(Path(file), base, parse_options(options or ()), add or (), drop or ())
    if new.state == "different":
        renew = f"bidsys schema > {shlex.quote(str(new.schema))}"
        warn(f"{new.schema} is not this version's schema, and was left as it is. To renew it: {renew}")
    with Screen() as screen:
        if as_json:
            screen.json({"file": file, "extends": new.extends, "schema": str(new.schema)})
            return
        screen.line(f"Wrote {file}, which extends {new.extends}.")
        if new.state == "written":
            screen.line(f"Wrote {new.schema}, by which editors complete and check it.")
        screen.line(f"Try: bidsys bid {new.hand} --system {shlex.quote(file)}")
