"""The worker's one entry point: a request as JSON comes in, and its outcome goes out."""

import json
from collections.abc import Callable
from contextlib import chdir
from dataclasses import asdict
from importlib import import_module
from os.path import normpath

from bidsys.errors import MOST_SHOWN, BidsysError, SheetError
from bidsys.render.words import short_path
from bidsys_studio.context import Context, Source, sheets_folder


def answer(request: str, report: Callable[[str], None]) -> str:
    """Call the function that a request names as `module.function`. `report` is told of its progress."""
    asked = json.loads(request)
    module, name = asked["name"].split(".")
    function = getattr(import_module(f"bidsys_studio.{module}"), name)
    source = Source(asked["source"]["main"], tuple(asked["source"]["files"].items()))
    context = Context(source, asked["language"], lambda progress: report(json.dumps(progress)))
    with chdir(sheets_folder()):
        try:
            return json.dumps({"answer": function(context, **asked["params"])})
        except BidsysError as error:
            problems = error.problems[:MOST_SHOWN] if isinstance(error, SheetError) else ()
            listed = [asdict(each) | {"file": short_path(normpath(each.file))} for each in problems]
            return json.dumps({"fault": {"kind": "input", "message": str(error), "problems": listed}})
