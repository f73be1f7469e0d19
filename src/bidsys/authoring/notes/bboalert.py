"""The data of BBOalert, a browser extension that types a player's explanations on Bridge Base Online.

A record is `context,call,explanation`. BBOalert tries each context both with and without the passes before
the opening, and the last record that fits wins.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from bidsys.authoring.notes.alerts import Alert, find_alerts
from bidsys.authoring.notes.gather import check_systems
from bidsys.authoring.notes.likely import Calls, Case
from bidsys.authoring.notes.model import Line
from bidsys.authoring.notes.words import forcing, plain
from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SYMBOLS
from bidsys.games.names import Names
from bidsys.progress import Progress, no_progress
from bidsys.system import System
from bidsys.text import quoted

LONGEST = 69
"""The characters that BBO's box for an explanation holds."""

_MOST_FACTS = 3
_CUT = "..."
_NATURAL_CALLS = "Natural_calls"
_CALLS = {"P": "--", "X": "Db", "XX": "Rd"}
_VULNERABILITIES = tuple(product((False, True), repeat=2))
# BBOalert has no escapes, so the signs of its tags, scripts, chat, HTML, suits and continued lines give way
# to their full-width forms. So does the bar, which ends a field in BBO's records.
_SIGNS = re.compile(r"[@%#<&\\|]|!(?=[SHDCshdc])")
_FULL_WIDTH = 0xFEE0
_SPELLING = str.maketrans({",": ";"} | {symbol: f"!{suit}" for suit, symbol in SYMBOLS.items()})


def bboalert_data(
    system: System, opponents: System | None = None, *, progress: Progress = no_progress
) -> str:
    """A system's alerts as BBOalert reads them. `opponents` is the other side's system.

    Raises:
        BidsysError: If the game is not bridge.
    """
    check_systems(system, opponents)
    if system.game is not BRIDGE:
        raise BidsysError(f"BBOalert is for bridge, and {quoted(system.name)} is for {system.game.name}")
    alerts, words = find_alerts(system, opponents, progress), Names(system.lang or system.sheet.language)
    required = _blocks([alert for alert in alerts if alert.required], "", words)
    natural = _blocks([alert for alert in alerts if not alert.required], _NATURAL_CALLS, words)
    return "\n".join(["BBOalert", *required, *natural]) + "\n"


def _blocks(alerts: Sequence[Alert], name: str, words: Names) -> Iterator[str]:
    """The records that always hold, in a block if it has a name. Then a block for each vulnerability."""
    always: list[str] = []
    blocks: dict[tuple[bool, ...], list[str]] = {each: [] for each in _VULNERABILITIES}
    for alert in alerts:
        texts = {case: explanation(line, words) for case, line in alert.lines.items()}
        records = [
            tuple(_records(alert.calls, [texts.get(Case(passes, *each), "") for passes in range(4)]))
            for each in blocks
        ]
        if len(set(records)) == 1:
            always += records[0]
        else:
            for block, own in zip(blocks.values(), records, strict=True):
                block += own
    named = {name: always} | {
        f"{name or 'Alerts'}_@{'nv'[we]}@{'NV'[they]}": block for (we, they), block in blocks.items()
    }
    for title, block in named.items():
        yield from [f"Option,{title}", *block, "Option"] if title and block else block


def _records(calls: Calls, by_seat: Sequence[str]) -> Iterator[str]:
    """A record for all seats, then one for each seat that differs. An empty explanation cancels the first."""
    *context, call = (_CALLS.get(each.text, each.text[:2]) for each in calls)
    for passes, text in enumerate(by_seat):
        if text != (by_seat[0] if passes else ""):
            yield f"{'--' * passes}{''.join(context)},{call},{text}"


def explanation(line: Line, words: Names) -> str:
    """What the opponents are told of a call: its words, then its main facts as far as there is room.

    Words that are too long are cut and follow the facts, which hold for all the call's senses. The rest does
    not go to the chat, where partner might read it.

    >>> explanation(Line("2D", "1NT P 2D", says="Transfer, to ♥", shows=("0-9 HCP", "5+ hearts")), Names())
    'Transfer; to !H; 0-9 HCP'
    """
    says, announced = plain(line.says).removesuffix("."), plain(line.announcement)
    text = _escaped("; ".join(filter(None, [announced * (announced.lower() not in says.lower()), says])))
    short = _with_suits(text, words)
    telling = [*line.shows[:1], *(fact for fact in line.shows[1:] if not fact.startswith("0-"))]
    facts = [_with_suits(_escaped(fact), words) for fact in telling[:_MOST_FACTS]]
    if len(short) > LONGEST:
        return _cut(_joined("", facts, LONGEST // 2), short, words)
    extras = [*facts[:1], _escaped(forcing(line, words)), *facts[1:]]
    new = [extra for extra in extras if not _repeats(extra, short, words)]
    text = _joined(text if len(text) <= LONGEST else short, new, LONGEST)
    return text or words("artificial" if line.artificial else "alerted") * line.alert


def _joined(text: str, extras: Sequence[str], room: int) -> str:
    """A text followed by each of some others for which there is room."""
    for extra in extras:
        longer = f"{text}; {extra}" if text else extra
        text = longer if len(longer) <= room else text
    return text


def _cut(facts: str, says: str, words: Names) -> str:
    """Some facts and the start of a call's words. If another sense is lost, the end says so."""
    text, other = f"{facts}; {says}" if facts else says, words("{}; or {}", "", "").strip()
    ending = f"{_CUT}{other} {_CUT}"
    if f"{other} " not in text[LONGEST - len(ending) - len(other) :]:
        ending = _CUT
    kept = text[: LONGEST - len(ending) + 1]
    whole = kept.rpartition(" ")[0]
    return (whole if len(whole) > len(facts) + 1 else kept[:-1]).removesuffix(other).rstrip("; ") + ending


def _repeats(fact: str, told: str, words: Names) -> bool:
    """Whether a call's words have a fact already, or speak of its suit or its high cards."""
    subjects = [*(f"!{suit}" for suit in SYMBOLS), words.counted(("{} HCP", "{} HCP"), "").strip()]
    named = [subject for subject in subjects if subject in fact]
    if (figure := re.match(r"\d\d[-+]\d*", fact)) and figure[0] in told:  # points, with or without their unit
        return True
    return fact.lower() in told.lower() or (bool(named) and all(subject in told for subject in named))


def _escaped(text: str) -> str:
    """A text in which BBOalert finds no command, and no end of a field.

    >>> _escaped("@T 100%, ♠ #1")
    '＠T 100％; !S ＃1'
    """
    return _SIGNS.sub(lambda sign: chr(ord(sign[0]) + _FULL_WIDTH), text).translate(_SPELLING)


def _with_suits(text: str, words: Names) -> str:
    """A text with BBO's signs in place of the names of suits."""
    for suit in SYMBOLS:
        text = re.sub(rf"\b{re.escape(words.strains[suit])}s?\b", f"!{suit}", text)
    return text
