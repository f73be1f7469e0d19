"""The worker's one entry point: a request as JSON comes in, and its outcome goes out."""

import json
from collections.abc import Callable
from contextlib import chdir
from dataclasses import asdict
from importlib import import_module
from os.path import normpath

from bidsys.errors import MOST_SHOWN, BidsysError, SheetError
from bidsys.messages import translated
from bidsys.render.words import short_path
from bidsys_studio.context import Context, Json, Source, sheets_folder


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
            return json.dumps({"fault": _fault_view(error, context.lang)})


def _fault_view(error: BidsysError, lang: str) -> Json:
    problems = error.problems[:MOST_SHOWN] if isinstance(error, SheetError) else ()
    listed = [
        asdict(each)
        | {
            "file": short_path(normpath(each.file)),
            "message": translated(each.message, lang),
            "hint": translated(each.hint, lang),
        }
        for each in problems
    ]
    return {"kind": "input", "message": translated(error, lang), "problems": listed}
