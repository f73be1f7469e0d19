"""`bidsys quiz`: bidding practice, with the rule after each answer."""

import secrets
from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.quiz_dialogue import Quiz
from bidsys.cli.screen import Screen
from bidsys.deals import questions
from bidsys.deals.lessons import Lesson
from bidsys.deals.questions import Question
from bidsys.errors import BidsysError
from bidsys.render.data import question_json
from bidsys.render.systems import translated
from bidsys.render.words import Words
from bidsys.sampling.shuffle import branch, seed_or_new
from bidsys.system import System
from bidsys.text import quoted

_MOST_QUESTIONS = 10_000


def command(
    chapters: Annotated[
        list[str] | None,
        typer.Option("--chapter", metavar="NAME", help="A chapter, convention or section. Repeatable."),
    ] = None,
    auctions: Annotated[
        list[str] | None,
        typer.Option("--auction", metavar="AUCTION", help="The calls before yours. Repeatable."),
    ] = None,
    how_many: Annotated[int, typer.Option("--count", "-n", metavar="N", help="How many questions.")] = 10,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same questions.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Name the system's chapters and sections.")] = False,
    dealer: Annotated[str | None, typer.Option("--dealer", metavar="SEAT", help="Who deals.")] = None,
    vulnerable: Annotated[
        str | None, typer.Option("--vulnerable", metavar="SIDE", help="None, NS, EW or All.")
    ] = None,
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

    \b
    bidsys quiz --chapter openings
    bidsys quiz --system sayc --auction "1NT P" -n 20
    """
    if not 1 <= how_many <= _MOST_QUESTIONS:
        raise BidsysError(f"a quiz has from 1 to {_MOST_QUESTIONS:,} questions, not {quoted(how_many)}")
    ours = flags.load_system(system, options, add, drop, lang)
    if listing:
        _list_chapters(ours, lang, as_json)
        return
    game = ours.game
    lesson = Lesson(
        system=ours,
        opponents=flags.load_opponents(opponents, opponents_options, system, options) or ours,
        dealer=None if dealer is None else game.seat(dealer),
        vulnerable=None if vulnerable is None else game.vulnerability(vulnerable),
        rotate=False,
        bid=True,
    )
    start = secrets.randbelow(100_000) if seed is None else seed_or_new(seed)
    written = {shown.casefold(): title for title, shown in _titles(ours, lang).items() if shown != title}
    wanted = [written.get(name.casefold(), name) for name in chapters or ()]
    asked = islice(_questions(lesson, wanted, auctions or [], start), how_many)
    if as_json:
        for question in asked:
            with Screen() as screen:
                screen.json(question_json(question))
    else:
        Quiz(lesson, how_many, start, Words(lang, game)).run(asked)


def _questions(lesson: Lesson, chapters: list[str], auctions: list[str], seed: int) -> Iterator[Question]:
    system = lesson.system
    wanted = [questions.chapter(system, name) for name in chapters]
    starts = [
        questions.seated(lesson, system.game.auction(calls, lesson.dealer or "N")) for calls in auctions
    ]
    sources = [
        *(questions.from_chapter(lesson, each, branch(seed, 1, place)) for place, each in enumerate(wanted)),
        *(questions.after_auction(lesson, each, branch(seed, 2, place)) for place, each in enumerate(starts)),
    ]
    return questions.mixed(sources or [questions.from_chapter(lesson, None, seed)], seed)


def _list_chapters(system: System, lang: str | None, as_json: bool) -> None:
    found = questions.chapters(system)
    with Screen() as screen:
        if as_json:
            screen.json({"chapters": found})
        else:
            titles = _titles(system, lang)
            screen.table([(name, "; ".join(titles[each] for each in own)) for name, own in found.items()], 0)


def _titles(system: System, lang: str | None) -> dict[str, str]:
    """The titles of a system's sections, each with its translation."""
    titles = chain.from_iterable(questions.chapters(system).values())
    return {title: translated(title, system.sheets.values(), lang) for title in titles}
