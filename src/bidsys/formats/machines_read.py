"""From the records of a dealing machine's file to boards."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from bidsys.errors import FileError, HandError
from bidsys.formats.board import BadBoard, Board
from bidsys.formats.machines import BRI, DGE, DUP, NUMBERED, RANKS, SPELLED, SUIT_MARKS, Machine
from bidsys.games import Deal
from bidsys.messages import Message
from bidsys.text import quoted

ENOUGH = 2 * DUP.size
"""How much of a file's start tells its format."""

_PADDING = " \0"
_BREAKS = "\r\n\x1a"  # which a text editor or DOS may add
_HAND = "".join(f"{mark}([{RANKS}]*)" for mark in SUIT_MARKS)
_SETTINGS = re.compile(r"(?s)..([0-9 ]{3})..([0-9 ]{0,3}).*")  # the first board, and the last or the count
_LIKE_CARDS = re.compile(f"[0-9]{{12}}|[{SUIT_MARKS}][{RANKS}]{{2}}")
_MOST_DAMAGE = 6  # the wrong characters with which a deal still tells the format


def could_be_machines(start: str) -> bool:
    """Whether the first few characters of a file could be those of a record."""
    return set(start) <= set(f"01{RANKS}{SUIT_MARKS}{_PADDING}YN")


def machine_of(start: str) -> Machine | None:
    """The format of a file that starts so, if it is a dealing machine's. Either of two records tells it."""
    for record in islice(_records([start], DUP), 2):
        numbers, letters = record[:NUMBERED], record[NUMBERED : NUMBERED + SPELLED]
        if _is_spelled(letters) or (_is_numbered(numbers) and len(letters) == SPELLED and _is_blank(letters)):
            return DUP
    for record in islice(_records([start], BRI), 2):
        if _is_spelled(record[:SPELLED]):
            return DGE
        if _is_numbered(record[:NUMBERED]) and not record[NUMBERED : NUMBERED + 1].isdecimal():
            return BRI
    return None


def read_machine(texts: Iterable[str], file: str, machine: Machine) -> Iterator[Board | BadBoard]:
    """The boards of a file that comes in blocks. A board's `line` is the place of its record.

    A blank record keeps its number, and is no board.

    Raises:
        FileError: If the number of the first board cannot be read.
    """
    records = _records(texts, machine)
    start = next(records)
    first, promised = _settings(start[NUMBERED + SPELLED :], file)
    place, record = 0, start
    for place, record in enumerate(chain([start], records), 1):
        if _is_blank(record):
            continue
        number = str(first + place - 1)
        try:
            yield Board(number, _deal(record, machine), line=place)
        except HandError as error:
            cause = Message("record {} (board {}): {}", place, number, error)
            yield BadBoard(file, place, cause, Board(number, line=place), frozenset({"Deal"}))
    if place < promised and len(record) >= NUMBERED + SPELLED:  # a shorter one has been reported
        yield BadBoard(
            file, place + 1, Message("the file ends after {} of the {} boards that it lists", place, promised)
        )


def _records(texts: Iterable[str], machine: Machine) -> Iterator[str]:
    """Each record. A line end also ends one, so its padding may be missing."""
    pattern = re.compile(f"[^{_BREAKS}]{{1,{machine.size}}}")
    rest = ""
    for text in chain(filter(None, texts), ["\n"]):
        found = pattern.findall(rest + text)
        rest = "" if text[-1] in _BREAKS else found.pop()
        yield from (each for each in found if len(each) == machine.size or not _is_blank(each))


def _settings(text: str, file: str) -> tuple[int, int]:
    """The first board's number and the fewest boards that there should be, from the end of a DUP record."""
    if _is_blank(text):
        return 1, 0
    found = _SETTINGS.fullmatch(text.replace("\0", " "))
    if not found:
        raise FileError(Message("{}:1: record 1 ends in {}, which gives no first board", file, quoted(text)))
    first, last = (int(field.replace(" ", "") or 0) or 1 for field in found.groups())
    return first, last - first + 1 if last >= first else last  # programs write the last board or the count


def _deal(record: str, machine: Machine) -> Deal:
    halves = [(machine.numbers, _from_numbers), (machine.letters, _from_letters)]
    end = max(part.stop for part, _ in halves if part)
    if len(record) < end:
        raise HandError(Message("it is cut short, at {} of its {} bytes", len(record), machine.size))
    if _LIKE_CARDS.search(record, end):
        raise HandError(
            Message("it has cards in its padding, but a {} record has {} bytes", machine.name, machine.size)
        )
    deals = {read(record[part]) for part, read in halves if part and not _is_blank(record[part])}
    if len(deals) != 1:
        raise HandError(
            Message("its two halves give different deals") if deals else Message("it has no cards")
        )
    return deals.pop()


def _from_numbers(text: str) -> Deal:
    hands = [["", "", "", ""] for _ in range(3)]
    for index in range(NUMBERED // 2):
        card = text[2 * index : 2 * index + 2]
        if not re.fullmatch("[0-9 ][0-9]", card) or not 1 <= int(card) <= 52:
            raise HandError(Message("{} is not a card: they are numbered from 01 to 52", quoted(card)))
        suit, rank = divmod(int(card) - 1, 13)
        hands[index // 13][suit] += RANKS[rank]
    return Deal([*map(".".join, hands), "-"])


def _from_letters(text: str) -> Deal:
    if not re.fullmatch(_HAND * 4, text):
        shown = text.translate(str.maketrans(SUIT_MARKS, "♠♥♦♣"))
        raise HandError(Message("{} is not four hands, each with its four suits", quoted(shown)))
    return Deal(map(".".join, re.findall(_HAND, text)))


def _is_blank(text: str) -> bool:
    return not text.strip(_PADDING)


def _is_numbered(text: str) -> bool:
    digits = re.findall("[0-9]", text)
    return text[:1].isdecimal() and "0" in digits and len(digits) >= NUMBERED - _MOST_DAMAGE


def _is_spelled(text: str) -> bool:
    fitting = re.findall(f"[{SUIT_MARKS}{RANKS}]", text)
    return text.startswith(SUIT_MARKS[0]) and len(fitting) >= SPELLED - _MOST_DAMAGE
