"""`bidsys deal`: random deals, deals that fit cards, conditions or an auction, and lessons."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer

from bidsys.cli import flags
from bidsys.cli.chapters import list_chapters
from bidsys.cli.deal_outputs import DealOutputs
from bidsys.deals import LessonPlan
from bidsys.deals.introduction import read_introduction
from bidsys.errors import BidsysError
from bidsys.games import Game
from bidsys.text import quoted

_Text = str | None
_Texts = list[str] | None
_HOLDS = "CARDS_OR_CONDITION"


def _flag(name: str, metavar: str, help_text: str) -> Any:
    return typer.Option(*name.split(), metavar=metavar, help=help_text)


def command(
    how_many: Annotated[int, _flag("--count -n", "N", "How many boards.")] = 1,
    seed: Annotated[int | None, _flag("--seed", "N", "The same seed gives the same deals.")] = None,
    number: Annotated[int | None, _flag("--number", "N", "The numbered deal N, and those after it.")] = None,
    north: Annotated[_Texts, _flag("--north", _HOLDS, "What North holds. Repeatable.")] = None,
    east: Annotated[_Texts, _flag("--east", _HOLDS, "The same for East.")] = None,
    south: Annotated[_Texts, _flag("--south", _HOLDS, "The same for South.")] = None,
    west: Annotated[_Texts, _flag("--west", _HOLDS, "The same for West.")] = None,
    seats: Annotated[_Texts, _flag("--seat", "SEAT=TEXT", "The same for any seat, such as B=V9x...")] = None,
    together: Annotated[
        _Texts, _flag("--together", "CONDITION", "On several hands, such as 'ns.hcp >= 25'. Repeatable.")
    ] = None,
    exposed: flags.Exposed = None,
    auctions: Annotated[
        _Texts, _flag("--auction", "AUCTION", "How the auction starts, as in '1M P 2M'. Several are mixed.")
    ] = None,
    chapters: Annotated[
        _Texts, _flag("--chapter", "NAME", "A chapter, convention or section for North-South. Repeatable.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="Name the system's chapters and sections.")] = False,
    spread: Annotated[bool, typer.Option("--spread", help="Cover the different continuations.")] = False,
    dealer: Annotated[
        _Text, _flag("--dealer", "SEAT", "Who deals.  [default: by board; N with --auction]")
    ] = None,
    vulnerable: Annotated[
        _Text, _flag("--vulnerable", "SIDE", "None, NS, EW or All.  [default: by board; None with --auction]")
    ] = None,
    cycle: Annotated[
        bool,
        typer.Option("--cycle", help="Keep each board's own dealer and vulnerability, with --auction too."),
    ] = False,
    rotate: Annotated[
        bool | None, typer.Option("--rotate/--no-rotate", help="Turn each board one seat further, or never.")
    ] = None,
    outputs: Annotated[
        _Texts, _flag("--output -o", "FILE", "Write .html, .pbn, .lin, .dup, .bri or .dge. Repeatable.")
    ] = None,
    pupils: Annotated[
        _Text, _flag("--pupils", "FILE", "Write the .html handout without the answers.")
    ] = None,
    title: Annotated[_Text, _flag("--title", "TEXT", "The handout's title.")] = None,
    introduction: Annotated[_Text, _flag("--intro", "TEXT", "The handout's introduction.")] = None,
    introduction_file: Annotated[_Text, _flag("--intro-file", "FILE", "The same, from a text file.")] = None,
    makeable: Annotated[
        _Text, _flag("--makeable", "HOW", "The handout's makeable contracts: exact, estimate or none.")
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
    """Deal at random, or to fit cards, conditions, an auction or a chapter of the system.

    \b
    bidsys deal --south AKxxx.Qx.Jxx.xxx --north "balanced and 15 <= hcp <= 17"
    bidsys deal --auction "1M P 2M" --together "ns.hcp >= 23" -n 8 --rotate -o raises.pbn
    bidsys deal --chapter stayman --spread -n 16 -o set.dup -o teacher.html --pupils pupils.html
    """
    ours = flags.load_system(system, options, add, drop, lang)
    if listing:
        list_chapters(ours, as_json)
        return
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    files = DealOutputs(outputs or [], pupils, as_json)
    plan = LessonPlan(
        ours,
        how_many,
        chapters=chapters or (),
        auctions=auctions or (),
        seats=_by_seat((north, east, south, west), seats or (), ours.game),
        together=together or (),
        exposed=exposed,
        opponents=theirs,
        dealer=dealer,
        vulnerable=vulnerable,
        cycle=cycle or files.need_cycle,
        rotate=rotate,
        spread=spread,
        seed=seed,
        number=number,
    )
    if introduction_file is not None:
        introduction = "\n\n".join([introduction or "", read_introduction(introduction_file)])
    files.write(plan, introduction_file, force, title=title, introduction=introduction, makeable=makeable)


def _by_seat(compass: Sequence[_Texts], others: Iterable[str], game: Game) -> dict[str, list[str]]:
    """The texts of `--north` to `--west`, and of `--seat`."""
    if "N" not in game.seats and any(compass):  # or --east would pass for seat E
        raise BidsysError(
            f"the seats are {' '.join(game.seats)}: name one with --seat, as in --seat B=V9x..."
        )
    texts = {seat: list(own) for seat, own in zip("NESW", compass, strict=True) if own}
    for text in others:
        if not (found := re.fullmatch(r"\s*(\w{1,5})\s*[=:](?!=)(.+)", text, re.DOTALL)):
            raise BidsysError(f"--seat takes a seat and what it holds, as in B=V9x..., not {quoted(text)}")
        texts.setdefault(found[1], []).append(found[2])
    return texts
