"""The questions and answers of `bidsys quiz`, on standard input and output."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field

import typer

from bidsys.cli import INTERRUPTED
from bidsys.cli.screen import Screen
from bidsys.deals.lessons import Lesson
from bidsys.deals.questions import Question
from bidsys.errors import CallError
from bidsys.games import BRIDGE, Auction, Call
from bidsys.games.spelling import fold
from bidsys.render import diagrams
from bidsys.render.decisions import objection, show_decision
from bidsys.render.words import Words
from bidsys.text import quoted
from bidsys.translations import N_

_QUIT = ("q", "quit", "exit", "stop", "quitter", "fin")
_VULNERABLE = {
    "None": N_("Nobody is vulnerable."),
    "NS": N_("North-South are vulnerable."),
    "EW": N_("East-West are vulnerable."),
    "All": N_("Both sides are vulnerable."),
}


@dataclass
class Quiz:
    """One run of the quiz. `missed` has the questions that were not answered right, each with its number."""

    lesson: Lesson
    length: int
    seed: int
    words: Words
    screen: Screen = field(default_factory=Screen)
    answered: int = 0
    missed: list[tuple[int, Question]] = field(default_factory=list)

    def run(self, asked: Iterable[Question]) -> None:
        """Ask until the questions or the input end, or the player quits. Then give the score."""
        try:
            for question in asked:
                self._ask(question)
                self._mark(question, self._answer(question))
        except EOFError:
            pass
        except KeyboardInterrupt:
            with self.screen as screen:
                screen.line()
            raise typer.Exit(INTERRUPTED) from None
        finally:
            if self.answered:
                self._sum_up()

    def _help(self) -> str:
        words, game = self.words, self.words.game
        samples = words("2H, 3NT" if game is BRIDGE else "90D, 100H")
        text = words("Type a call such as {}, or P, X, XX. ? gives the answer, and q ends the quiz.", samples)
        if game.fixed_sides:
            return text
        return f"{text} {words('A bid to one player is 90S@B. The last bidder ends with CALL-B or ALONE.')}"

    def _ask(self, question: Question) -> None:
        auction, words = question.auction, self.words
        head = [
            words("Question {} of {}.", self.answered + 1, self.length),
            words("Dealer {}", words.seat(auction.dealer)) + ".",
            words(_VULNERABLE[auction.vulnerable]) * auction.game.has_vulnerability,
        ]
        held = [
            words("You are {}, with", words.seat(auction.turn)),
            *diagrams.hand_lines(question.hand, words, " "),
        ]
        with self.screen as screen:
            if not self.answered:
                screen.wrap(self._help(), style="dim")
            screen.line()
            screen.wrap(" ".join(head), style="bold")
            screen.line()
            for line in diagrams.beside(held, diagrams.auction_lines(auction, words, "?"), 30):
                screen.line(f"  {line}")
            if auction.exposed:
                screen.line(f"  {diagrams.exposed_line(auction.exposed, words)}")
            screen.line()

    def _answer(self, question: Question) -> Call | None:
        """A legal call, or None if the player gives up on this one.

        Raises:
            EOFError: If the player quits.
        """
        auction = question.auction
        while (typed := self._input()) != "?":
            if fold(typed) in _QUIT:
                raise EOFError
            read = self._read(typed, auction)
            if isinstance(read, Call):
                return read
            with self.screen as screen:
                screen.wrap(read)
        return None

    def _read(self, typed: str, auction: Auction) -> Call | str:
        """The legal call that a text names, or else what is wrong with it."""
        if self.words.lang == "fr" and re.fullmatch(r"(\d+|capot)[\s-]*c\s*(@.*)?", fold(typed)):
            return self.words("C could be either of two suits: write Co or T.")
        try:
            call = auction.game.call("P" if typed == "-" else typed)
        except CallError:
            return f"{self.words('{} is not a call.', quoted(typed)) * bool(typed)} {self._help()}"
        if call.text not in auction.game.legal(auction):
            return self.words("{} is not allowed here.", self.words.symbol(call))
        return call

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

    def _mark(self, question: Question, call: Call | None) -> None:
        decision, auction, words = question.decision, question.auction, self.words
        self.answered += 1
        with self.screen as screen:
            if call == decision.call:
                screen.line(words("Right."), "bold green")
            else:
                self.missed.append((self.answered, question))
                screen.line(words("The system calls {}.", words.call(decision.call)), "bold")
            show_decision(screen, words, decision, auction, pupil_of=self.lesson.system)
            if call is None or call == decision.call:
                return
            if call.is_bid and call.rank == decision.call.rank:
                whom = decision.call.to or words("everybody")
                screen.line(words("The bid is right, but it is for {}.", whom), "bold")
            else:
                screen.line(words("Why not {}?", words.call(call)), "bold")
                other = self.lesson.system.position(auction, opponents=self.lesson.opponents).meaning(call)
                if not other.outside and (says := words.described(other.says, other)):
                    screen.wrap(words("{} would mean: {}", words.call(call), says), "  ")
                screen.wrap(objection(decision, other, question.hand, words), "  ")

    def _sum_up(self) -> None:
        words = self.words
        with self.screen as screen:
            screen.line()
            right = self.answered - len(self.missed)
            screen.line(words("Score: {} of {}.", right, self.answered), "bold")
            if self.missed:
                screen.line(words("To look at again:"))
                screen.table([self._row(number, question) for number, question in self.missed])
            screen.line(words("The same questions again: --seed {}", self.seed), "dim")

    def _row(self, number: int, question: Question) -> tuple[str, ...]:
        decision = question.decision
        hand = " ".join(line.replace(" ", "") for line in diagrams.hand_lines(question.hand, self.words))
        return (
            f"{number}.",
            hand,
            self.words.call(decision.call),
            self.words.decided(decision),
        )
