"""`bidsys quiz`: bidding practice, with the rule after each answer."""

import os
import secrets
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.chapters import list_chapters
from bidsys.cli.outputs import Outputs, sheets_of, try_each
from bidsys.cli.quiz_dialogue import Dialogue
from bidsys.cli.quiz_misses import KeptMisses, Mode, queue_key
from bidsys.cli.quiz_outputs import QUIZ_FILES, write_quiz
from bidsys.cli.screen import Screen, warn
from bidsys.deals.questions import Question
from bidsys.errors import BidsysError
from bidsys.quiz import Quiz, Syllabus, read_questions
from bidsys.quiz.files import MOST_QUESTIONS, system_of
from bidsys.quiz.misses import misses_first
from bidsys.render.data import question_json
from bidsys.render.words import Words
from bidsys.sampling.shuffle import seed_or_new
from bidsys.text import quoted
from bidsys.translations import N_

_USUAL_COUNT = 10
_SAME = N_("The same questions again: --seed {}")
_SAME_NEW = N_("The same new questions again: --seed {}")


def command(
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", hidden=True)] = None,
    chapters: Annotated[
        list[str] | None,
        typer.Option("--chapter", metavar="NAME", help="A chapter, convention or section. Repeatable."),
    ] = None,
    auctions: Annotated[
        list[str] | None,
        typer.Option("--auction", metavar="AUCTION", help="The calls before yours. Repeatable."),
    ] = None,
    how_many: Annotated[
        int | None,
        typer.Option("--count", "-n", metavar="N", help="How many questions.  [default: 10, or all of FILE]"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same questions.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Name the system's chapters and sections.")] = False,
    dealer: Annotated[str | None, typer.Option("--dealer", metavar="SEAT", help="Who deals.")] = None,
    vulnerable: Annotated[
        str | None, typer.Option("--vulnerable", metavar="SIDE", help="None, NS, EW or All.")
    ] = None,
    outputs: Annotated[
        list[str] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Ask nothing: write .html or .pbn. Repeatable."),
    ] = None,
    title: Annotated[str, typer.Option("--title", metavar="TEXT", help="The title of what -o writes.")] = "",
    mode: Annotated[
        Mode | None,
        typer.Option(
            "--misses", help="Mix in your earlier misses, ask only them, or neither ask nor keep any."
        ),
    ] = None,
    pupil: Annotated[str, typer.Option("--pupil", metavar="NAME", help="Whose misses these are.")] = "",
    forget: Annotated[bool, typer.Option("--forget", help="Ask nothing: forget your misses.")] = False,
    force: flags.Force = False,
    encoding: flags.Encoding = None,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Ask nothing: print the questions and answers as JSON.")
    ] = False,
) -> None:
    """Practise bidding, and see the rule after each answer.

    FILE is a PBN file whose auctions stop at the turns to be asked. Without it, hands are dealt.

    \b
    bidsys quiz --chapter openings
    bidsys quiz --system sayc --auction "1NT P" -n 20 -o quiz.html
    """
    if how_many is not None and not 1 <= how_many <= MOST_QUESTIONS:
        raise BidsysError(f"a quiz has from 1 to {MOST_QUESTIONS:,} questions, not {quoted(how_many)}")
    if forget and (file is not None or outputs):
        raise BidsysError("--forget asks and writes nothing, so it takes no file")
    if file is not None:
        system = _system_for(file, system, mode, encoding)
    ours = flags.load_system(system, options, add, drop, lang)
    if listing:
        list_chapters(ours, as_json)
        return
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    syllabus = Syllabus(
        ours, chapters or (), auctions or (), opponents=theirs, dealer=dealer, vulnerable=vulnerable
    )
    words = Words(lang, ours.game)
    files = Outputs(command="quiz", endings=QUIZ_FILES, inputs=[file, *sheets_of(ours, theirs)], force=force)
    files.check(outputs or ())
    key = queue_key(syllabus, options, add, drop, opponents_options)
    misses = KeptMisses(syllabus, key, pupil, is_on=mode is not Mode.OFF)
    if forget:
        _report_forgotten(misses.forget(), words, as_json)
        return
    is_asked = not (as_json or outputs)
    asked: Iterable[Question]
    footer = ""
    if file is not None or mode is Mode.ONLY:
        event, found = ("", misses.waiting()) if file is None else _read(file, syllabus, encoding)
        title, asked, length = title or event, found[:how_many], len(found[:how_many])
        if not found:
            warn(words("No miss is waiting."))
            return
    else:
        length = how_many or _USUAL_COUNT
        is_mixed = mode is Mode.MIX or (mode is None and seed is None and is_asked)
        again = misses.share_of(length, words("You missed this one before.")) if is_mixed else []
        start = secrets.randbelow(100_000) if seed is None else seed_or_new(seed)
        asked = misses_first(again, syllabus.questions(start), length)
        footer = words(_SAME_NEW if again else _SAME, start)
    if is_asked:
        Dialogue(Quiz(asked, ours, theirs), length, words, misses, footer).run()
        return
    if outputs:
        asked = list(asked)
        _write(files, outputs, asked, syllabus, title, footer)
    for question in asked if as_json else ():
        with Screen() as screen:
            screen.json(question_json(question))


def _system_for(file: str, named: str | None, mode: Mode | None, encoding: str | None) -> str | None:
    """The system that answers a file's questions. A pipe can be read only once, so it is not looked into."""
    if file.lower().endswith((".yaml", ".yml")):
        raise BidsysError(f"{quoted(file)} is a sheet, not a file of questions. Write --system before it")
    if mode in (Mode.MIX, Mode.ONLY):
        raise BidsysError(f"a file has its own questions: give either the file or --misses {mode}")
    return system_of(file, encoding) if named is None and os.path.isfile(file) else named  # noqa: PTH113


def _read(file: str, syllabus: Syllabus, encoding: str | None) -> tuple[str, list[Question]]:
    """A file's title and questions."""
    found = read_questions(file, syllabus, encoding=encoding)
    if found.changed:
        warn(
            f"{syllabus.system.name} answers {found.changed} of these questions differently from when the "
            "file was written. If the sheet is the same, check --system, --option, --with and --opponents."
        )
    return found.title, found.questions


def _report_forgotten(count: int, words: Words, as_json: bool) -> None:
    with Screen() as screen:
        if as_json:
            screen.json({"forgotten": count})
        else:
            screen.line(words("Misses forgotten: {}.", count))


def _write(
    files: Outputs,
    names: Sequence[str],
    asked: Sequence[Question],
    syllabus: Syllabus,
    title: str,
    footer: str,
) -> None:
    words = Words(syllabus.system.lang, syllabus.system.game)
    written: list[str] = []

    def write(name: str) -> None:
        written.append(write_quiz(files, name, asked, syllabus.system, title, syllabus.opponents))

    try_each(partial(write, name) for name in names)
    count = words.plural("{} question", "{} questions", len(asked))
    warn(f"{words('Wrote {} to {}.', count, words.listed(written))} {footer}")
