"""The form of "Make it ours": what can be chosen in a system, and the text that each choice leads to."""

import re
from dataclasses import asdict
from pathlib import Path

from bidsys.authoring.form import changes
from bidsys.authoring.form.draft import Draft
from bidsys.authoring.form.fields import form_of
from bidsys.rules import OptionValue
from bidsys.text import respelled
from bidsys_studio.context import Context, Json


def start(context: Context, name: str) -> Json:
    """The source of a new system, which extends the shipped one of the request."""
    file = f"{'_'.join(re.findall('[a-z0-9]+', respelled(name, 'ascii').lower()))[:40] or 'ours'}.yaml"
    return {"main": file, "files": {file: changes.empty_sheet(name, context.source.main)}}


def form(context: Context) -> Json:
    """The system's fields and conventions."""
    return asdict(form_of(_draft(context), context.lang))


def rename(context: Context, name: str) -> Json:
    """The source with another name, even if its rules have mistakes."""
    return {"source": _source(context, changes.renamed(_draft(context), name))}


def tick(context: Context, convention: str, wanted: bool) -> Json:
    """Add or remove a convention."""
    return _changed(context, changes.with_convention(_draft(context), convention, wanted))


def set_options(context: Context, values: list[tuple[str, OptionValue]]) -> Json:
    """Give new values to some options."""
    return _changed(context, changes.with_options(_draft(context), dict(values)))


def set_base(context: Context, base: str) -> Json:
    """Build on another shipped system."""
    return _changed(context, changes.with_base(_draft(context), base))


def _draft(context: Context) -> Draft:
    return Draft(context.path)


def _changed(context: Context, draft: Draft) -> Json:
    return {"source": _source(context, draft), "form": asdict(form_of(draft, context.lang))}


def _source(context: Context, draft: Draft) -> Json:
    texts = {path.resolve(): text for path, text in draft.texts.items()}
    files = {name: texts.get(Path(name).resolve(), text) for name, text in context.source.files}
    return {"main": context.source.main, "files": files}
