"""From the Auction section of a PBN game to its calls and their notes."""

import re
from collections.abc import Iterator, Mapping

from bidsys.errors import CallError
from bidsys.formats import pbn_values
from bidsys.formats.columns import SUFFIXES
from bidsys.formats.comments import PlacedComment
from bidsys.formats.pbn_games import PbnGame, is_row_of
from bidsys.formats.pbn_scan import Token
from bidsys.games import PASS, Auction, Game, spelling
from bidsys.messages import Message

NOTE_MARK = re.compile(r"=(\d{1,9})=")

_WORD = re.compile(
    r"(?i)=\d{1,9}=|\^\w|all\s+pass|(?:\d{1,2}0|[1-7]|capot-?|call-)\s*[^\s=$^!?*+,-]+"
    r"|-+|[^\s=$^!?*+,-]+|[=$^]"
)
_GLYPH = re.compile(r"\$\d{1,9}|[!?]{1,2}|\*")
_STEP = re.compile(r"\(\+[123]\)")  # as Bridgeote's players write it after a call
_ALL_PASS = re.compile(r"(?i)ap|all\s*pass")
_NOTE_COMMENT = re.compile(r"Call ([1-9]\d{0,3}), (\S+): (.+)", re.DOTALL)


def auction_words(record: PbnGame) -> Iterator[Token]:
    """The auction's calls, dashes, note marks and irregularities, each with its line."""
    for row in record.rows.get("Auction", ()):
        yield from (Token("row", row.line, word) for word in _words(_GLYPH.sub(" ", row.text)))


def _words(text: str) -> list[str]:
    return _WORD.findall(_STEP.sub(" ", text))


def read_marks(record: PbnGame, auction: Auction) -> dict[int, tuple[str, ...]]:
    """The glyphs after the calls of an auction that was read, by index. Suffixes become glyphs.

    It also gives each comment among the calls its place.
    """
    rows = record.rows["Auction"]
    if "Auction" not in record.comments and not any(_GLYPH.search(row.text) for row in rows):
        return {}
    size = len(auction.calls)
    marks: dict[int, set[int]] = {}
    made, broken_off = 0, False
    before = [0]  # the number of calls before each row
    for row in rows:
        glyphs = [*_GLYPH.findall(row.text), ""]
        for text, glyph in zip(_GLYPH.split(row.text), glyphs, strict=True):
            for word in _words(text):
                made = max(made, size) if _ALL_PASS.fullmatch(word) else made + (word[0] not in "-=")
            broken_off = broken_off or glyph == "*"
            if 0 < made <= size and glyph not in ("", "*"):
                number = int(glyph[1:]) if glyph[0] == "$" else SUFFIXES.index(glyph) + 1
                marks.setdefault(made - 1, set()).add(number)
        before.append(made)
    record.comments["Auction"] = [
        PlacedComment(text, min(before[int(text.after)], size), inline=True)
        if isinstance(text, PlacedComment)
        else text
        for text in record.comments.get("Auction", ())
    ]
    found = {index: tuple(f"${number}" for number in sorted(numbers)) for index, numbers in marks.items()}
    if broken_off and not auction.is_over and not record.value("Contract"):  # a contract already implies it
        found[size - 1] = (*found.get(size - 1, ()), "*")
    return found


def read_auction(
    record: PbnGame, words: list[Token], auction: Auction, texts: Mapping[int, str]
) -> tuple[Auction | None, dict[int, str]]:
    """Add the calls in `words` to an empty auction. Returns it, with its notes from `texts` and the comments.

    A fault is added to the record's. With an accepted irregularity there is no `Auction`, and no fault.
    """
    spoken = [index for index, word in enumerate(words) if word.text[0] != "-"]
    if not spoken or any(word.text.upper() in ("^I", "^S") for word in words):
        return None, {}
    notes: dict[int, str] = {}
    said: list[str] = []
    rows = record.rows["Auction"]
    by_line = {row.line: row.text for row in reversed(rows)}
    closed = min((row.line for row in rows if row.text.split()[-1] in ("*", "+")), default=rows[-1].line)
    line, fault = record.tags["Auction"].line, None
    try:
        for word in words[spoken[0] : spoken[-1] + 1]:
            mark = NOTE_MARK.fullmatch(word.text)
            ended = word.line != line and not mark and (auction.is_over or word.line > closed)
            if ended and not is_row_of("Auction", by_line[word.line]):
                break  # other text follows the game without an empty line
            line = word.line
            if not mark:
                said.append(word.text)
                auction = _then(auction, word.text)
            elif auction.calls and (note := texts.get(int(mark[1]))):
                notes.setdefault(len(auction.calls) - 1, note)
    except CallError as error:
        fault = error
    if mixed := _mix_of_languages(said, auction.game):
        line, fault = record.tags["Auction"].line, mixed
    if fault:
        record.faults.append(Token("fault", line, Message("{}: {}", "Auction", fault), "Auction"))
    if fault or not auction.calls:
        return None, {}
    return auction, notes | _notes_in_comments(record, auction, notes)


def _then(auction: Auction, word: str) -> Auction:
    if _ALL_PASS.fullmatch(word):
        while auction.passes_left > 0:
            auction = auction.then(PASS)
        return auction
    call = PASS if word.upper() == "PASS" else auction.game.calls.get(word.upper()) or auction.game.call(word)
    return auction if auction.is_over and call == PASS else auction.then(call)


def _mix_of_languages(words: list[str], game: Game) -> CallError | None:
    """Why some calls are ambiguous together, if they are."""
    bids = [word for word in words if word[0].isdigit()]
    if any(bid.upper() not in game.calls for bid in bids):
        try:
            spelling.spell(" ".join(bids))
        except CallError as error:
            return error
    return None


def _notes_in_comments(record: PbnGame, auction: Auction, tagged: Mapping[int, str]) -> dict[int, str]:
    """Remove and return the comments in which bidsys writes the notes that do not fit in a Note tag.

    `tagged` has the notes of the Note tags. A comment replaces one only if it starts with the same text.
    """
    notes = {}
    calls = dict(enumerate(map(pbn_values.call, auction.calls))) if record.comments else {}
    for name, comments in record.comments.items():
        record.comments[name] = []
        for comment in comments:
            found = _NOTE_COMMENT.fullmatch(comment)
            index, text = (int(found[1]) - 1, " ".join(found[3].split())) if found else (-1, "")
            if found and calls.get(index) == found[2] and _starts(text, tagged.get(index, "")):
                notes[index] = text
            else:
                record.comments[name].append(comment)
    return notes


def _starts(text: str, note: str) -> bool:
    """Whether a text starts with a note that may have been cut. Wrapping may have added spaces."""
    return "".join(text.split()).startswith("".join(note.removesuffix("...").split()))
