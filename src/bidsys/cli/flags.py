"""The flags that several subcommands share, and the systems and auctions that they name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from bidsys.errors import BidsysError
from bidsys.games import Auction
from bidsys.text import parse_options, quoted
from bidsys.translations import LANGUAGES

if TYPE_CHECKING:
    from bidsys.system import System

DEFAULT_SYSTEM = "nice_ideas"
BAD_INPUT = 2

SystemName = Annotated[
    str | None,
    typer.Option(
        "--system", metavar="NAME_OR_PATH", help=f"A shipped system or a sheet.  [default: {DEFAULT_SYSTEM}]"
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="Set an option. NAME alone means true. Repeatable."),
]
With = Annotated[
    list[str] | None, typer.Option("--with", metavar="NAME", help="Add a convention. Repeatable.")
]
Without = Annotated[
    list[str] | None,
    typer.Option("--without", metavar="NAME", help="Drop a convention, chapter or section. Repeatable."),
]
Force = Annotated[
    bool, typer.Option("--force", help="Replace an output file though it holds people's calls or results.")
]
Encoding = Annotated[
    str | None,
    typer.Option(
        "--encoding", metavar="NAME", help="The encoding of the file of boards.  [default: guessed]"
    ),
]
Think = Annotated[bool, typer.Option("--think", help="Settle close decisions by looking ahead.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Lang = Annotated[
    str | None, typer.Option("--lang", metavar="CODE", help="The language of the output, such as fr.")
]
HandText = Annotated[
    str | None, typer.Option("--hand", metavar="HAND", help="The hand, in place of the argument.")
]
AuctionText = Annotated[
    str | None, typer.Option("--auction", metavar="AUCTION", help="The calls, in place of the argument.")
]
Dealer = Annotated[str | None, typer.Option("--dealer", metavar="SEAT", help="Who dealt.  [default: N]")]
Vulnerable = Annotated[str, typer.Option("--vulnerable", metavar="SIDE", help="None, NS, EW or All.")]
Exposed = Annotated[
    str | None,
    typer.Option("--exposed", metavar="CARDS", help="The face-up cards of Bridgeote for 3 or 5 players."),
]
Opponents = Annotated[
    str | None,
    typer.Option(
        "--opponents",
        metavar="NAME_OR_PATH",
        help="The other side's system: against the hand if one is given, and otherwise East-West.",
    ),
]
OpponentsOptions = Annotated[
    list[str] | None,
    typer.Option("--opponents-option", metavar="NAME=VALUE", help="As --option, for the other side."),
]
OpponentsWith = Annotated[
    list[str] | None, typer.Option("--opponents-with", metavar="NAME", help="As --with, for the other side.")
]
OpponentsWithout = Annotated[
    list[str] | None,
    typer.Option("--opponents-without", metavar="NAME", help="As --without, for the other side."),
]
BoardSeed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Deal from this seed.  [default: 1]")
]
SolvedLines = Annotated[
    str | None, typer.Option("--lines", metavar="FIRST-LAST", help="Only these lines of the solved deals.")
]
Deals = Annotated[
    str | None, typer.Option("--deals", metavar="FILE", help="Take the boards from PBN, LIN or solved deals.")
]
Variants = Annotated[
    int | None, typer.Option("--variants", metavar="N", help="Make so many boards of each solved line.")
]
Timeout = Annotated[float, typer.Option("--timeout", metavar="SECONDS", help="A program's time for a call.")]
Workers = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", help="How many processes.  [default: one for each core]"),
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster.")
]
MatchPlayer = Annotated[
    str | None,
    typer.Option(
        "--player", metavar="NAME", help="Bridgeote's card player: strong or quick.  [default: strong]"
    ),
]
Cache = Annotated[
    str | None,
    typer.Option("--cache", metavar="FOLDER", help="Where solved tables and unfinished matches go."),
]


def load_system(
    name: str | None,
    options: Sequence[str] | None = None,
    add: Sequence[str] | None = None,
    drop: Sequence[str] | None = None,
    lang: str | None = None,
) -> "System":
    """The system that `--system`, `--option`, `--with`, `--without` and `--lang` describe."""
    from bidsys.system import load  # slow to import, and `score` needs no sheet

    values = parse_options(options or ())
    return load(DEFAULT_SYSTEM if name is None else name, values, add or (), drop or (), lang=lang)


def system_name(sheet: str | None, named: str | None) -> str | None:
    """The system that was given as an argument, or with `--system`."""
    if sheet is not None and named is not None:
        raise BidsysError(f"there are two systems: {quoted(sheet)} and {quoted(named)}")
    return named if sheet is None else sheet


def load_opponents(
    name: str | None,
    options: Sequence[str] | None,
    ours: str | None,
    our_options: Sequence[str] | None = None,
) -> "System | None":
    """The other side's system, if it has its own. Options alone apply to our sheet as it is written."""
    if name is None and not options:
        return None
    return load_system(ours if name is None else name, with_our_players(options, our_options))


def with_our_players(options: Sequence[str] | None, ours: Sequence[str] | None) -> list[str]:
    """The other side's options, after our `players` option if we set it."""
    return [*(text for text in ours or () if "players" in parse_options([text])), *(options or ())]


def hand_and_rest(words: Sequence[str] | None, hand: str | None, advice: str) -> tuple[str, Sequence[str]]:
    """The hand, from `--hand` or else from the first argument, and the other arguments."""
    if hand is not None:
        return hand, words or ()
    if not words:
        raise BidsysError(advice)
    return words[0], words[1:]


def auction_text(words: Sequence[str], named: str | None) -> str:
    """The calls that were given as arguments, or with `--auction`."""
    if words and named is not None:
        raise BidsysError(f"there are two auctions: {quoted(' '.join(words))} and {quoted(named)}")
    return " ".join(words) if named is None else named


def read_auction(
    system: "System", calls: str, dealer: str | None, vulnerable: str, exposed: str | None = None
) -> Auction:
    """The auction that the arguments describe, in the system's game."""
    return system.game.auction(calls, "N" if dealer is None else dealer, vulnerable, exposed=exposed)


def check_language(lang: str | None) -> None:
    """Refuse a language that has no catalogue, in a command that loads no sheet in that language."""
    if lang not in (None, *LANGUAGES):
        raise BidsysError(f"there is no language {quoted(lang)}. Choose from: {', '.join(LANGUAGES)}.")
