"""The questions and answers of `bidsys quiz`, on standard input and output."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field

import typer

from bidsys.cli import INTERRUPTED, bid, diagrams, phrases
from bidsys.cli.labels import say
from bidsys.cli.screen import Screen
from bidsys.cli.verdicts import objections
from bidsys.deals.lessons import Lesson
from bidsys.deals.questions import Question
from bidsys.errors import CallError
from bidsys.games import BRIDGE, Auction, Call
from bidsys.games.spelling import fold
from bidsys.text import quoted

_QUIT = ("q", "quit", "exit", "stop", "quitter", "fin")
_VULNERABLE = {
    "None": "Nobody is vulnerable.",
    "NS": "North-South are vulnerable.",
    "EW": "East-West are vulnerable.",
    "All": "Both sides are vulnerable.",
}


@dataclass
class Quiz:
    """One sitting. `missed` has the questions that were not answered right, each with its number."""

    lesson: Lesson
    length: int
    seed: int
    lang: str | None
    screen: Screen = field(default_factory=Screen)
    answered: int = 0
    missed: list[tuple[int, Question]] = field(default_factory=list)

    def run(self, asked: Iterable[Question]) -> None:
        """Ask until the questions, the input or the player's patience run out. The score is always given."""
        try:
            for question in asked:
                self._put(question)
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
        text = "Type a call such as {}, or P, X, XX. ? gives the answer, and q ends the quiz."
        game = self.lesson.system.game
        samples = f"{game.bids[7]}, {game.bids[14]}"
        if self.lang == "fr":
            samples = "1P, 2Co, 2K, 3T, 3SA" if game is BRIDGE else "80P, 90Co, 90K, 100T, 80TA, capot SA"
        pairing = "A bid to one player is 90S@B. The last bidder ends with CALL-B or ALONE."
        return say(self.lang, text, samples) + f" {say(self.lang, pairing)}" * (not game.fixed_sides)

    def _put(self, question: Question) -> None:
        auction, lang = question.auction, self.lang
        head = [
            say(lang, "Question {} of {}.", self.answered + 1, self.length),
            say(lang, "Dealer {}.", phrases.seat_name(auction.dealer, lang, auction.game.seats)),
            say(lang, _VULNERABLE[auction.vulnerable]) * auction.game.has_vulnerability,
        ]
        held = [
            say(lang, "You are {}, with", phrases.seat_name(auction.turn, lang, auction.game.seats)),
            *diagrams.hand_lines(question.hand, " ", lang),
        ]
        with self.screen as screen:
            if not self.answered:
                screen.wrap(self._help(), style="dim")
            screen.line()
            screen.wrap(" ".join(head), style="bold")
            screen.line()
            for line in diagrams.beside(held, diagrams.auction_lines(auction, lang, "?"), 30):
                screen.line(f"  {line}")
            if auction.exposed:
                screen.line(f"  {diagrams.exposed_line(auction.exposed, lang)}")
            screen.line()

    def _answer(self, question: Question) -> Call | None:
        """A legal call, or None if the player gives up on this one.

        Raises:
            EOFError: If the player has had enough.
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
        if self.lang == "fr" and re.fullmatch(r"(\d+|capot)[\s-]*c\s*(@.*)?", fold(typed)):
            return say(self.lang, "C could be either of two suits: write Co or T.")
        try:
            call = auction.game.call("P" if typed == "-" else typed)
        except CallError:
            return f"{say(self.lang, '{} is not a call.', quoted(typed)) * bool(typed)} {self._help()}"
        if call.text not in auction.game.legal(auction):
            return say(self.lang, "{} is not allowed here.", phrases.with_symbol(call, self.lang))
        return call

    def _input(self) -> str:
        """A line. It is echoed where no terminal does so, to keep a transcript whole."""
        prompt = say(self.lang, "Your call: ")
        talking = sys.stdin is not None and sys.stdin.isatty() and self.screen.console is not None
        if talking:
            print(self.screen.fit(prompt), end="", flush=True)
        line = sys.stdin.buffer.readline() if sys.stdin else b""
        typed = line.decode(sys.stdin.encoding if line else "ascii", "replace").strip().lstrip("\ufeff")
        if bool(line) != talking:
            with self.screen as screen:
                screen.line(prompt + typed if line else "")
        if not line:
            raise EOFError
        return typed

    def _mark(self, question: Question, call: Call | None) -> None:
        decision, auction, lang = question.decision, question.auction, self.lang
        self.answered += 1
        with self.screen as screen:
            if call == decision.call:
                screen.line(say(lang, "Right."), "bold green")
            else:
                self.missed.append((self.answered, question))
                screen.line(say(lang, "The system calls {}.", phrases.call_name(decision.call, lang)), "bold")
            bid.show(screen, decision, auction.game.step(auction.last_bid, decision.call), lang)
            if call is None or call == decision.call:
                return
            if call.is_bid and call.rank == decision.call.rank:
                whom = decision.call.to or say(lang, "everybody")
                screen.line(say(lang, "The bid is right, but it is for {}.", whom), "bold")
            else:
                screen.line(say(lang, "Why not {}?", phrases.call_name(call, lang)), "bold")
                if says := self._meaning(question, call):
                    screen.wrap(say(lang, "{} would mean: {}", phrases.call_name(call, lang), says), "  ")
                for reason in objections(decision, call, lang):
                    screen.wrap(reason, "  ")

    def _meaning(self, question: Question, call: Call) -> str:
        auction, ours, theirs = question.auction, self.lesson.system, self.lesson.opponents
        if auction.game.seats.index(auction.turn) % 2:
            ours, theirs = theirs, ours
        meaning = ours.read(auction.then(call), opponents=theirs)[-1]
        return "" if meaning.outside else phrases.described(meaning.says, meaning, self.lang)

    def _sum_up(self) -> None:
        lang = self.lang
        with self.screen as screen:
            screen.line()
            right = self.answered - len(self.missed)
            screen.line(say(lang, "Score: {} of {}.", right, self.answered), "bold")
            if self.missed:
                screen.line(say(lang, "To look at again:"))
                screen.table([self._row(number, question) for number, question in self.missed])
            screen.line(say(lang, "The same questions again: --seed {}", self.seed), "dim")

    def _row(self, number: int, question: Question) -> tuple[str, ...]:
        decision = question.decision
        hand = " ".join(line.replace(" ", "") for line in diagrams.hand_lines(question.hand, "", self.lang))
        return (
            f"{number}.",
            hand,
            phrases.call_name(decision.call, self.lang),
            phrases.decided(decision, self.lang),
        )
