"""The questions and answers of `bidsys quiz`, on standard input and output."""

import sys
from dataclasses import dataclass, field

import typer

from bidsys.cli import INTERRUPTED
from bidsys.cli.quiz_misses import KeptMisses
from bidsys.cli.screen import Screen
from bidsys.errors import CallError
from bidsys.games import Auction, Call
from bidsys.games.spelling import fold
from bidsys.quiz import Quiz
from bidsys.quiz.typed_calls import how_to_answer, typed_call
from bidsys.render.quiz import show_answer, show_question, show_score
from bidsys.render.words import Words

_QUIT = ("q", "quit", "exit", "stop", "quitter", "fin")


@dataclass
class Dialogue:
    """One sitting in a terminal. `footer` is a line to follow the score."""

    quiz: Quiz
    length: int
    words: Words
    misses: KeptMisses
    footer: str = ""
    screen: Screen = field(default_factory=Screen)

    def run(self) -> None:
        """Ask until the questions or the input end, or the player quits. Then give the score."""
        quiz, words = self.quiz, self.words
        try:
            while question := quiz.question:
                with self.screen as screen:
                    if not quiz.answers:
                        screen.wrap(how_to_answer(words.game, words), style="dim")
                    show_question(screen, words, quiz, question, self.length)
                answer = quiz.answer(self._call(question.auction))
                self.misses.note(answer)
                with self.screen as screen:
                    show_answer(screen, words, quiz.system, answer)
        except EOFError:
            pass
        except KeyboardInterrupt:
            with self.screen as screen:
                screen.line()
            raise typer.Exit(INTERRUPTED) from None
        finally:
            if quiz.answers:
                self._sum_up()

    def _call(self, auction: Auction) -> Call | None:
        """A legal call, or None if the player gives up on this one.

        Raises:
            EOFError: If the player quits.
        """
        while (typed := self._input()) != "?":
            if fold(typed) in _QUIT:
                raise EOFError
            try:
                return typed_call(typed, auction, self.words)
            except CallError as error:
                with self.screen as screen:
                    screen.wrap(str(error))
        return None

    def _input(self) -> str:
        """A line of input. Without a terminal to echo it, it is printed, so that a transcript has it."""
        prompt = self.words("Your call: ")
        interactive = sys.stdin is not None and sys.stdin.isatty() and self.screen.console is not None
        if interactive:
            print(self.screen.fit(prompt), end="", flush=True)
        line = sys.stdin.buffer.readline() if sys.stdin else b""
        typed = line.decode(sys.stdin.encoding if line else "ascii", "replace").strip().lstrip("\ufeff")
        if bool(line) != interactive:
            with self.screen as screen:
                screen.line(prompt + typed if line else "")
        if not line:
            raise EOFError
        return typed

    def _sum_up(self) -> None:
        words = self.words
        with self.screen as screen:
            show_score(screen, words, self.quiz)
            if self.misses.is_on and any(answer.is_missed for answer in self.quiz.answers):
                advice = words("They come back in a quiz without --seed, or alone with --misses only.")
                screen.wrap(advice, style="dim")
            if self.footer:
                screen.wrap(self.footer, style="dim")
