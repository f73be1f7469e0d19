"""The words that all formats of the notes share. The calls' own words come from the sheet."""

import re
from collections.abc import Iterator, Sequence

from bidsys.authoring.card.carding import CardingSummary
from bidsys.authoring.notes.model import Chapter, Line, Notes, Setting
from bidsys.games import SUITS, SYMBOLS
from bidsys.games.names import Names
from bidsys.text import printable
from bidsys.translations import N_

_CHAPTERS = {
    "opening": N_("We open"),
    "defence": N_("They open"),
    "second seat": N_("What changes in second seat"),
    "third seat": N_("What changes in third seat"),
    "fourth seat": N_("What changes in fourth seat"),
    "vulnerable": N_("What changes when both sides are vulnerable"),
    "best trump face up": N_("What changes without the best trump"),
    "best side card face up": N_("What changes without the best card of a side suit"),
}
_FORCING = {"round": N_("forcing"), "game": N_("forcing to game")}


def plain(text: str) -> str:
    """A sheet's text on one line, without control characters."""
    return printable(" ".join(text.split()))


def with_symbols(calls: str, words: Names) -> str:
    """Calls with their suit symbols, and notrump in the language of the notes.

    >>> with_symbols("80S (90SA) CAPOT-D", Names()), with_symbols("1NT (2H)", Names("fr"))
    ('80♠ (90SA) Capot ♦', '1SA (2♥)')
    """
    calls = calls.replace("NT", words("NT"))
    return re.sub(r"(?:(?<=\d)|(?<=CAPOT-))[SHDC]\b", lambda suit: SYMBOLS[suit[0]], calls).replace(
        "CAPOT-", "Capot "
    )


def sequence(calls: Sequence[str], *, theirs: bool = False) -> list[str]:
    """Calls as notes write them. `theirs` says whether an opponent made the last.

    >>> sequence("P 1H X P P 1S".split())
    ['1H', '(X)', 'P', '1S']
    """
    written: list[str] = []
    ours = len(calls) % 2 != theirs
    for call in calls:
        if call != "P" or (ours and written):
            written.append(call if ours else f"({call})")
        ours = not ours
    return written


def forcing(line: Line, words: Names) -> str:
    """How far a call forces, if it does."""
    if line.forcing in _FORCING:
        return words(_FORCING[line.forcing])
    return words("forcing to {}", with_symbols(line.forcing, words)) if line.forcing else ""


class NotesWords(Names):
    """The notes' own words, in the language of the notes."""

    def __init__(self, notes: Notes) -> None:
        super().__init__(notes.language)
        self._fixed_sides = notes.game.fixed_sides

    def title(self, chapter: Chapter) -> str:
        """A chapter's heading, with its face-up cards."""
        title = self(_CHAPTERS[chapter.name])
        cards = " ".join(
            SYMBOLS[suit] + rank.replace("T", "10") for suit, rank in map(tuple, chapter.exposed)
        )
        return self("{} (face up: {})", title, cards) if cards else title

    def head(self, line: Line) -> str:
        """A line's call, in parentheses if it is an opponent's."""
        name = self("Pass") if line.call == "P" else with_symbols(line.call, self)
        return f"({name})" if line.theirs else name

    def sequence(self, line: Line) -> str:
        """The calls up to a line's. Without fixed sides, none is in parentheses."""
        calls = line.auction.split()
        if self._fixed_sides:
            return " ".join(sequence(calls, theirs=line.theirs))
        return " ".join([*(call for call in calls[:-1] if call != "P"), calls[-1]])

    def marks(self, line: Line) -> list[str]:
        """A call's step, and that it is artificial, alerted or forcing."""
        marks = [f"+{line.step}"] * bool(line.step) + [self("artificial")] * line.artificial
        marks += [self("alerted")] * (line.alert and not line.artificial)
        marks += [self("announced: {}", line.announcement)] * bool(line.announcement)
        return marks + [forcing(line, self)] * bool(line.forcing)

    def frequency(self, line: Line) -> str:
        """A percentage, in whole numbers: the sample is too small for decimals."""
        if line.frequency is None:
            return ""
        return "<1%" if line.frequency < 0.01 else f"{line.frequency:.0%}"

    def hand(self, line: Line) -> str:
        """The example, with suit symbols."""
        holdings = zip(SUITS, line.example.split("."), strict=True) if line.example else ()
        return " ".join(SYMBOLS[suit] + (cards.replace("T", "10") or "-") for suit, cards in holdings)

    def value(self, option: Setting) -> str:
        """An option's value."""
        value = option.value
        return self("yes" if value else "no") if isinstance(value, bool) else str(value)

    def against(self, notes: Notes) -> str:
        """Which system the opponents play, with the options in which it differs from its sheet."""
        if (theirs := notes.opponents) is None:
            return ""
        written = theirs.reloaded({}).options
        changed = [
            f"{name} = {self.value(Setting(name, value, ''))}"
            for name, value in theirs.options.items()
            if written.get(name, value) != value
        ]
        return self("The opponents play {}.", theirs.name + f" ({', '.join(changed)})" * bool(changed))

    def lists(self, notes: Notes, options: Sequence[Setting]) -> dict[str, list[tuple[str, str]]]:
        """The carding, the conventions and some options by their titles, for formats without tables."""
        found = {
            self("Leads and signals"): list(self._carding(notes.carding)) if notes.carding else [],
            self("Conventions"): list(notes.conventions.items()),
            self("Options"): [(f"{each.name} = {self.value(each)}", each.says) for each in options],
        }
        return {title: items for title, items in found.items() if items}

    def _carding(self, carding: CardingSummary) -> Iterator[tuple[str, str]]:
        for row in carding.style, *carding.leads, *carding.signals:
            texts = {self("Against a suit"): row.suit, self("Against notrump"): row.notrump}
            if row.suit == row.notrump != "":
                yield row.label, row.suit
            else:
                yield from ((f"{row.label} ({case.lower()})", text) for case, text in texts.items() if text)
        yield "", carding.key

    def key(self, complete: bool) -> str:
        """How to read the tree."""
        key = self(
            "The opponents' calls are in parentheses, and their passes are left out. A percentage is the "
            "share of hands that make the call at that point. Calls left to natural judgement are not listed."
        )
        if not self._fixed_sides:
            key += " " + self(
                "The lines follow one pair, and @ names the player to whom a bid is addressed. Each chapter "
                "names its face-up cards. These are not played, so each promotes the lower cards of its suit."
            )
        return key if complete else f"{key} {self('Rare auctions are left out.')}"

    def sentence(self, line: Line) -> str:
        """All that is said of a call, for the formats that have one line for it."""
        says, marks = plain(line.says).removesuffix("."), ", ".join(self.marks(line))
        parts = [f"{says} [{marks}]".strip() if marks else says, ", ".join(line.shows), self.frequency(line)]
        return " · ".join(filter(None, [*parts, self.hand(line)]))
