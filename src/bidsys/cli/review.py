"""`bidsys review`: where a pair's calls left their sheet, and what that cost."""

from functools import partial
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import Outputs, sheets_of, try_each
from bidsys.cli.progress import ProgressBar
from bidsys.cli.screen import Screen, warn
from bidsys.errors import BidsysError
from bidsys.render.words import Words


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", hidden=True)],
    pair: Annotated[
        str, typer.Option("--pair", metavar="NAME_OR_SIDE", help="NS, EW, a player's name, or both names.")
    ] = "",
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="FILE", help="Write the review as an .html page.")
    ] = None,
    quiz: Annotated[
        str | None,
        typer.Option(
            "--quiz", metavar="FILE", help="Write the positions as a quiz: .pbn to ask, .html to print."
        ),
    ] = None,
    force: flags.Force = False,
    encoding: flags.Encoding = None,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: Annotated[
        str | None,
        typer.Option("--opponents", metavar="NAME_OR_PATH", help="The system of the pair's opponents."),
    ] = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Show each call of a pair that their sheet would not make, and the agreements that they forget most.

    FILE is PBN, LIN, a hand-viewer link or a saved page of BBO hands. - is standard input. A board with a
    fault is reported, the others are still reviewed, and the exit code is 2.

    \b
    bidsys review session.pbn --pair NS --system club.yaml
    bidsys review myhands.html --pair "A. Player" -o review.html --quiz missed.pbn
    """
    from bidsys.cli.quiz_outputs import QUIZ_FILES, write_quiz
    from bidsys.formats import read_boards
    from bidsys.render.review import review_json, review_page, show_review
    from bidsys.render.review_words import ReviewWords
    from bidsys.review import review_session

    file = "/dev/stdin" if file == "-" else file
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    words, inputs = Words(lang), [file, *sheets_of(ours, theirs)]
    pages = Outputs(command="review", endings=(".html", ".htm"), inputs=inputs, force=force)
    quizzes = Outputs(command="review", endings=QUIZ_FILES, inputs=inputs, force=force)
    pages.check([] if output is None else [output])
    quizzes.check([] if quiz is None else [quiz])
    if quiz is not None and Outputs(command="", endings=(), inputs=[output]).is_input(quiz):
        raise BidsysError("the review and the quiz need a file each: give two names")
    with ProgressBar() as bar:
        boards = read_boards(file, encoding=encoding)
        review = review_session(ours, boards, pair, opponents=theirs, progress=partial(bar, words("Boards")))

    def show() -> None:
        with Screen() as screen:
            if as_json:
                screen.json(review_json(review))
            elif output is None:
                show_review(screen, words, review)

    def write_page(name: str) -> None:
        name = pages.write(name, review_page(review, words), lambda: not review.faults)
        boards = words.plural("{} board", "{} boards", len(review.boards))
        warn(words("Wrote the review of {} to {}.", boards, name))

    def write_questions(name: str) -> None:
        if not (questions := review.questions):
            warn(words("There is no position to ask, so {} is not written.", name))
            return
        name = write_quiz(quizzes, name, questions, ours, ReviewWords(review, words).title, theirs)
        warn(words("Wrote {} to {}.", words.plural("{} question", "{} questions", len(questions)), name))

    writes = [partial(write, name) for write, name in ((write_page, output), (write_questions, quiz)) if name]
    try_each([show, *writes])
    for fault in review.faults:
        warn(str(fault))
    if review.faults:
        raise typer.Exit(flags.BAD_INPUT)
