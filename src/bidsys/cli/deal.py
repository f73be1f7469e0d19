"""`bidsys deal`: random deals, and deals that fit cards, conditions or an auction."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import count as count_from
from pathlib import Path
from typing import Annotated

import typer

from bidsys.cli import flags
from bidsys.cli.outputs import BOARD_FILES, STANDARD_OUTPUT, Outputs, sheets_of, try_each, unfit_for
from bidsys.cli.screen import Screen, warn
from bidsys.deals import fitting_deals, numbered
from bidsys.deals.lessons import Lesson, LessonBoard
from bidsys.errors import BidsysError, HandError
from bidsys.games import Deal, Game
from bidsys.render.boards import BidBoard, show_page
from bidsys.render.data import board_json
from bidsys.render.hand_records import hand_records
from bidsys.render.words import Words
from bidsys.sampling.shuffle import branch, seed_or_new, whole
from bidsys.text import quoted

_MOST_BOARDS = 1_000_000
_PAGES = (".html", ".htm")
_ONLY_IN_CONDITIONS = re.compile(r"[<>=(_]")
_LIKE_CARDS = re.compile(r"[♠♥♦♣♤♡♢♧:]|\..*\.|^[^a-wyz]*$")


def _seat(name: str, help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(f"--{name}", metavar="CARDS_OR_CONDITION", help=help_text)
    return option


def command(
    how_many: Annotated[int, typer.Option("--count", "-n", metavar="N", help="How many boards.")] = 1,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same deals.")
    ] = None,
    number: Annotated[
        int | None, typer.Option("--number", metavar="N", help="The numbered deal N, and those after it.")
    ] = None,
    north: Annotated[list[str] | None, _seat("north", "What North holds. Repeatable.")] = None,
    east: Annotated[list[str] | None, _seat("east", "The same for East.")] = None,
    south: Annotated[list[str] | None, _seat("south", "The same for South.")] = None,
    west: Annotated[list[str] | None, _seat("west", "The same for West.")] = None,
    seats: Annotated[
        list[str] | None,
        typer.Option("--seat", metavar="SEAT=TEXT", help="The same for any seat, such as B=V9x..."),
    ] = None,
    exposed: flags.Exposed = None,
    auctions: Annotated[
        list[str] | None,
        typer.Option("--auction", metavar="AUCTION", help="How the auction starts. Several are mixed."),
    ] = None,
    dealer: Annotated[
        str | None,
        typer.Option("--dealer", metavar="SEAT", help="Who deals.  [default: by board; N with --auction]"),
    ] = None,
    vulnerable: Annotated[
        str | None,
        typer.Option(
            "--vulnerable",
            metavar="SIDE",
            help="None, NS, EW or All.  [default: by board; None with --auction]",
        ),
    ] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Turn each board one seat further.")] = False,
    outputs: Annotated[
        list[str] | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a .pbn, .lin or .html file. Repeatable."),
    ] = None,
    force: flags.Force = False,
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    as_json: flags.Json = False,
) -> None:
    """Deal at random, or so that the hands fit cards, conditions or an auction.

    All the deals that fit are equally likely.

    \b
    bidsys deal --south AKxxx.Qx.Jxx.xxx --north "balanced and 15 <= hcp <= 17"
    bidsys deal --auction "1NT P 2C P 2H P 4H" -n 16 --rotate -o lesson.pbn -o lesson.html
    """
    if not 1 <= how_many <= _MOST_BOARDS:
        raise BidsysError(f"the number of boards is from 1 to {_MOST_BOARDS:,}, not {quoted(how_many)}")
    if STANDARD_OUTPUT in (outputs or ()) and as_json:
        raise BidsysError("standard output takes PBN or JSON, not both: leave out --json, or name a file")
    compass = zip("NESW", (north, east, south, west), strict=True)
    requests = [(seat, text) for seat, texts in compass for text in texts or ()] + [
        *map(_seat_flag, seats or ())
    ]
    if number is not None and (seed is not None or requests or exposed or any(auctions or ())):
        raise BidsysError("a numbered deal is fixed, so --number takes no seed, cards, conditions or calls")
    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options) or ours
    game, start = ours.game, seed_or_new(seed)
    files = Outputs(
        command="deal",
        endings=(*BOARD_FILES, *_PAGES, STANDARD_OUTPUT),
        unfit=unfit_for(game),
        inputs=sheets_of(ours, theirs),
        force=force,
    )
    files.check(outputs or ())
    fixed = game.auction((), "N" if dealer is None else dealer, "None" if vulnerable is None else vulnerable)
    by_calls = any(calls.strip() for calls in auctions or ())
    lesson = Lesson(
        system=ours,
        opponents=theirs,
        dealer=fixed.dealer if by_calls or dealer is not None else None,
        vulnerable=fixed.vulnerable if by_calls or vulnerable is not None else None,
        rotate=rotate,
        bid=bool(auctions),
    )
    if "N" not in game.seats and (north or east or south or west):  # or --east would pass for seat E
        raise BidsysError(
            f"the seats are {' '.join(game.seats)}: name one with --seat, as in --seat B=V9x..."
        )
    cards, where = _cards_and_conditions(requests, game)
    sources: list[Iterator[Deal]]
    if number is None:
        sources = [
            fitting_deals(
                ours,
                game.auction(calls, fixed.dealer, fixed.vulnerable),
                where=where,
                cards=cards,
                opponents=theirs,
                exposed=exposed,
                seed=branch(start, place) if place else start,
            )
            for place, calls in enumerate(auctions or [""])
        ]
    else:
        sources = [(numbered(each, game) for each in count_from(whole(number, "a deal number", 1)))]
    words = Words(lang, game)
    _output(lesson.boards(sources, how_many, start), lesson, files, outputs or [], words, as_json)
    if outputs and (errors := Screen(sys.stderr)).console:
        boards = words.plural("{} board", "{} boards", how_many)
        warn(words("Wrote {} to {}.", boards, words.listed(outputs)), errors)


def _seat_flag(text: str) -> tuple[str, str]:
    """The seat and the text of `--seat`."""
    found = re.fullmatch(r"\s*(\w{1,5})\s*[=:](?!=)(.+)", text, re.DOTALL)
    if not found:
        raise BidsysError(f"--seat takes a seat and what it holds, as in B=V9x..., not {quoted(text)}")
    return found[1], found[2]


def _cards_and_conditions(
    requests: Iterable[tuple[str, str]], game: Game
) -> tuple[dict[str, str], dict[str, str]]:
    """The cards and the condition of each seat that has any."""
    cards: dict[str, str] = {}
    where: dict[str, list[str]] = {}
    for name, typed in requests:
        seat, text = game.seat(name), typed.strip()
        if not _names_cards(text, game):
            where.setdefault(seat, []).append(text)
        elif cards.setdefault(seat, text) != text:
            whose = Words(game=game).seat(seat)
            raise BidsysError(f"{whose} is given cards twice: {quoted(cards[seat])} and {quoted(text)}")
    return cards, {
        seat: " and ".join(f"({text})" for text in texts) if len(texts) > 1 else texts[0]
        for seat, texts in where.items()
    }


def _names_cards(text: str, game: Game) -> bool:
    """Whether a text is a hand, or is closer to one than to a condition."""
    if _ONLY_IN_CONDITIONS.search(text):
        return False
    try:
        game.deck.holdings(text)
    except HandError:
        return bool(_LIKE_CARDS.search(text))
    return True


def _output(
    dealt: Iterable[LessonBoard],
    lesson: Lesson,
    files: Outputs,
    names: Sequence[str],
    words: Words,
    as_json: bool,
) -> None:
    """Write the files, and print the boards if there is no file or JSON is asked for."""
    boards: Iterable[BidBoard] = (BidBoard.from_lesson(board, words.game) for board in dealt)
    if len(names) + as_json > 1:
        boards = list(boards)

    def write(name: str) -> None:
        from bidsys.formats.files import board_texts

        if name.lower().endswith(_PAGES):
            systems = [*dict.fromkeys([lesson.system.name, lesson.opponents.name])] * lesson.bid
            files.write(name, hand_records(Path(name).stem, boards, systems, words))
        else:
            annotated = (board.annotated(*lesson.systems(int(board.number))) for board in boards)
            files.write(name, board_texts(name, annotated, words.game))

    def show() -> None:
        screen = Screen()
        for board in boards:
            with screen:
                if as_json:
                    screen.json(board_json(board))
                else:
                    show_page(screen, words, board)

    try_each([*(partial(write, name) for name in names), *[show] * (as_json or not names)])
