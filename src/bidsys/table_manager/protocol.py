"""The lines of the protocol, without their line ends.

Ours follow its text exactly. A manager's are read in any letter case, and with the spaces, quotes and full
stops that real managers add or leave out. Each `read_` function gives None for a line of another kind.
"""

import re

from bidsys.errors import BidsysError
from bidsys.games import BRIDGE, SUITS, Auction, Call, Card, Hand
from bidsys.text import printable, quoted, respelled

VERSION = 18
NAMES = {"N": "North", "E": "East", "S": "South", "W": "West"}
LONGEST_TEAM = 40

_VERBS = {"P": "passes", "X": "doubles", "XX": "redoubles"}
_VULNERABLE = {"neither": "None", "none": "None", "ns": "NS", "ew": "EW", "both": "All", "all": "All"}
_SEAT = "|".join(NAMES.values())
_RANK = "10|[2-9TJQKA]"


class TableManagerError(BidsysError):
    """A table manager that cannot be reached, is lost, or breaks the protocol or the laws."""


def team_name(text: str) -> str:
    """A team's name as it is sent. The protocol wants one that could be a file's name, in ASCII.

    >>> team_name(" Les  Trèfles ")
    'Les Trefles'

    Raises:
        BidsysError: If there is no such spelling.
    """
    name = respelled(printable(" ".join(str(text).split())), "ascii")
    if not 0 < len(name) <= LONGEST_TEAM or re.search(r'["\\/:*?<>|]', name):
        raise BidsysError(
            f"{quoted(text)} cannot be a team's name: write 1 to {LONGEST_TEAM} Latin letters, digits, "
            'spaces or signs, but none of " \\ / : * ? < > |'
        )
    return name


def connecting(seat: str, team: str) -> str:
    """The first line of a connection."""
    return f'Connecting "{team}" as {NAMES[seat]} using protocol version {VERSION}'


def ready(seat: str, purpose: str) -> str:
    """A line such as `North ready for teams` or `North ready to start`."""
    return f"{NAMES[seat]} ready {purpose}"


def ready_for_call(seat: str, caller: str) -> str:
    """The request for another seat's call."""
    return ready(seat, f"for {NAMES[caller]}'s bid")


def ready_for_card(seat: str, player: str, dummy: str | None, trick: int) -> str:
    """The request for another seat's card."""
    return ready(seat, f"for {'dummy' if player == dummy else NAMES[player]}'s card to trick {trick}")


def call_line(seat: str, call: Call, alert: str | None = None) -> str:
    """A call. `alert` is None if it is not alerted, and otherwise its explanation, which may be empty.

    >>> call_line("S", BRIDGE.call("2H"), "at least 5 cards in spades.")
    'South bids 2H Alert. at least 5 cards in spades.'
    """
    line = f"{NAMES[seat]} {_VERBS.get(call.text, f'bids {call.text}')}"
    return line if alert is None else f"{line} Alert. {alert}".rstrip()


def card_line(seat: str, card: Card) -> str:
    """A card from a seat's hand. Declarer sends dummy's under the name of dummy's seat."""
    return f"{NAMES[seat]} plays {card.rank}{card.suit}"


def is_start_of_board(line: str) -> bool:
    """Whether a line starts a board."""
    return bool(_match("start of board", line))


def is_end_of_session(line: str) -> bool:
    """Whether a line ends the session."""
    return bool(_match("end of session", line))


def is_idle(line: str) -> bool:
    """Whether a line asks for nothing: it is blank, or gives the times taken."""
    return bool(_match(r"|timing\b.*", line))


def read_seated(line: str, seat: str, team: str) -> bool | None:
    """For a line that gives us the seat, whether it quotes the team's name as the protocol's text does."""
    found = _match(rf'{NAMES[seat]} ?(?:(\( ?".*" ?\))|".*"|\(.*\)|{re.escape(team)})? ?seated', line)
    return found and bool(found[1])


def read_teams(line: str) -> dict[str, str] | None:
    """The names of the teams `NS` and `EW`, or none of them if the line words them in an unknown way.

    >>> read_teams('Teams : N/S : "Aces" E/W : "Kings". Playing IMP')
    {'NS': 'Aces', 'EW': 'Kings'}
    """
    if not _match(r"teams\b.*", line):
        return None
    found = _match(r'teams\W*N/?S[ :]*"([^"]*)"\W*E/?W[ :]*"([^"]*)".*', line)
    return {"NS": printable(found[1]), "EW": printable(found[2])} if found else {}


def read_board(line: str) -> tuple[int, Auction] | None:
    """A board's number, and its auction before the first call."""
    sides = "neither|none|N[/-]?S|E[/-]?W|both|all"
    found = _match(rf"board (?:number )?(\d{{1,9}})\W+dealer\W+({_SEAT})\W+({sides}) vulnerable", line)
    if not found:
        return None
    vulnerable = _VULNERABLE[re.sub(r"\W", "", found[3]).lower()]
    return int(found[1]), BRIDGE.auction((), found[2][0].upper(), vulnerable)


def read_hand(line: str, seat: str, dummy: str | None = None) -> Hand | None:
    """A seat's cards. The suits may come in any order, and a void may lack its dash.

    >>> read_hand("Dummy's cards : S A K 10 4 3 2.H -. C 7 6 5. D Q J 9 8.", "S", dummy="S")
    Hand('AKT432..QJ98.765')

    Raises:
        HandError: Unless they are 13 different cards.
    """
    found = _match(rf"{_name(seat, dummy)}'s cards ?:? ?((?:[SHDC](?:{_RANK}|[ .-])*)+)", line)
    if not found:
        return None
    holdings = dict.fromkeys(SUITS, "")
    for suit, ranks in re.findall("([SHDC])([^SHDC]*)", re.sub("[ .-]", "", found[1].upper())):
        holdings[suit] += ranks.replace("10", "T")
    return Hand(".".join(holdings.values()))


def read_call(line: str, seat: str) -> tuple[Call, bool, str] | None:
    """A seat's call, whether it is alerted, and its explanation.

    One manager takes out ` Alert. `, and so leaves the explanation joined to the bid.

    >>> read_call("west bids 2N.Infos.Minors", "W")
    (<Call 2NT>, False, 'Minors')
    """
    call = r"(?:(passes|doubles|redoubles)|bids ([1-7]) ?(NT|[SHDCN]))"
    found = _match(rf"{NAMES[seat]} {call}[ .]*(?:(alert|infos)\b[ .:]*)?(.*)", line)
    if not found:
        return None
    verb, level, strain, mark, explanation = found.groups("")
    text = next((text for text, word in _VERBS.items() if word == verb.lower()), level + strain)
    return BRIDGE.call(text), mark.lower() == "alert", printable(explanation)


def read_card(line: str, seat: str, dummy: str | None) -> Card | None:
    """A seat's card, with its rank first or last."""
    found = _match(rf"{_name(seat, dummy)} plays ((?:{_RANK}) ?[SHDC]|[SHDC] ?(?:{_RANK}))", line)
    return found and BRIDGE.deck.card(found[1])


def read_lead(line: str, seat: str, dummy: str | None) -> str | None:
    """The seat, if the line tells it to lead."""
    return _match(f"{_name(seat, dummy)} to lead", line) and seat


def _name(seat: str, dummy: str | None) -> str:
    return f"(?:{NAMES[seat]}|dummy)" if seat == dummy else NAMES[seat]


def _match(pattern: str, line: str) -> re.Match[str] | None:
    """Match a whole line, whatever its letter case, its runs of spaces and its last full stop."""
    tidy = " ".join(line.replace("’", "'").split()).rstrip(". ")
    return re.fullmatch(pattern, tidy, re.IGNORECASE | re.ASCII)
