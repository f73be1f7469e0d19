"""The summary at the head of the notes. For bridge it has the contents of the convention card."""

from collections.abc import Iterable, Iterator

from bidsys.authoring.card import convention_card
from bidsys.authoring.card import model as card
from bidsys.authoring.notes.model import Line, Notes, Setting
from bidsys.authoring.notes.words import NotesWords
from bidsys.games import BRIDGE, SUITS
from bidsys.rules import Kind

_COMMON = 0.01
_RESPONSES, _CONVENTIONS, _DEFENCES = 4, 3, 6


def summary(notes: Notes, words: NotesWords) -> list[card.Box]:
    """The openings with their responses, then the other agreements."""
    boxes = _from_card(notes, words) if notes.game is BRIDGE else _from_tree(notes, words)
    return [box for box in boxes if box.lines]


def agreed_options(notes: Notes) -> list[Setting]:
    """The options that a player needs to know: those that have words and are on, but for a fallback's."""
    fallbacks = {layer.name for layer in notes.system.layers if layer.kind == Kind.FALLBACK}
    return [
        option
        for option in notes.options
        if option.says and option.value is not False and option.name.rpartition(".")[0] not in fallbacks
    ]


def _from_card(notes: Notes, words: NotesWords) -> Iterator[card.Box]:
    """The card's boxes but the general approach, which only repeats the openings."""
    found = convention_card(notes.system)

    def by_opening(lines: Iterable[tuple[str, tuple[card.Line, ...]]]) -> tuple[card.Line, ...]:
        return tuple(
            card.Line(" ".join(filter(None, [call, line.label])), line.entries)
            for call, own in lines
            for line in own
        )

    key = words("!: alerted; (1♥): their call; F1: forcing for one round; FG: forcing to game")
    yield card.Box(words("Signs"), (card.Line("", (card.Entry("", key),)),))
    yield card.Box(words("Openings"), by_opening((each.call, each.description) for each in found.openings))
    yield card.Box(
        words("Main responses"), by_opening((each.call, each.responses) for each in found.openings)
    )
    yield from (box for name, box in found.boxes.items() if name != "approach")


def _from_tree(notes: Notes, words: NotesWords) -> Iterator[card.Box]:
    """For a game that has no card: the commonest calls of the first round."""

    def with_replies(line: Line, most: int) -> card.Line:
        replies = _main_replies(line, most)
        return card.Line(
            words.head(line), tuple(card.Entry(words.head(each), _gist(each)) for each in replies)
        )

    openings = notes.chapter("opening")
    strong = next((line for line in openings if line.forcing), None)
    common = [line for line in openings if (line.frequency or 0) >= _COMMON or line is strong]
    theirs: dict[bool, Line] = {}  # their commonest opening in a suit, and their commonest other one
    for line in sorted(notes.chapter("defence"), key=_rarity):
        if _main_replies(line, _DEFENCES):
            theirs.setdefault(notes.game.calls[line.call].strain in SUITS, line)
    boxes = {
        words("Openings"): [card.Line(words.head(line), (card.Entry("", _gist(line)),)) for line in openings],
        words("Main responses"): [with_replies(line, _RESPONSES) for line in common],
        words("Defence"): [with_replies(line, _DEFENCES) for line in theirs.values()],
    }
    return (card.Box(title, tuple(line for line in lines if line.entries)) for title, lines in boxes.items())


def _gist(line: Line) -> str:
    """A call's first sense, with a sign if it has more, or else what it shows."""
    first, more, _ = line.says.partition(";")
    return first.rstrip() + "; …" * bool(more) or ", ".join(line.shows)


def _rarity(line: Line) -> float:
    return -(line.frequency or 0)


def _main_replies(line: Line, most: int) -> list[Line]:
    """The commonest replies to a call, and a few artificial ones however rare."""
    replies = sorted((each for each in line.lines if each.example and each.call != "P"), key=_rarity)
    kept = replies[:most] + [each for each in replies[most:] if each.artificial][:_CONVENTIONS]
    return [each for each in line.lines if each in kept]
