"""Converts the deals of a sitting to boards, for a PBN or LIN file."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from bidsys.errors import FileError
from bidsys.formats import BadBoard, Board, read_boards
from bidsys.formats.columns import words_of
from bidsys.formats.files import board_texts
from bidsys.games import BRIDGE
from bidsys.play import Play
from bidsys.render.words import Words
from bidsys.table.sitting import Sitting
from bidsys.table.table_deal import TableDeal

_MAY_CHANGE = ("BidSystemNS", "BidSystemEW")  # the names of the systems depend on the language


def boards(sitting: Sitting, lang: str | None) -> Iterator[Board]:
    """Every finished deal, and the present one as far as it has gone, with the words of each call."""
    for place, each in enumerate(sitting.rounds, 1):
        yield _board(
            each, each.origin.number if each.origin.kind == "board" else str(place), sitting.seat, lang
        )


def texts(name: str, sitting: Sitting, lang: str | None) -> Iterator[str]:
    """The text of a PBN or LIN file of a sitting's deals, in pieces."""
    return board_texts(name, boards(sitting, lang), sitting.game)


def is_earlier_record(file: str, sitting: Sitting) -> bool:
    """Whether a file is an earlier export of this sitting, so that replacing it would lose nothing."""
    try:
        written = list(islice(read_boards(file, game=sitting.game), len(sitting.rounds) + 1))
    except FileError:
        return False
    return len(written) <= len(sitting.rounds) and all(map(_leads_to, written, boards(sitting, None)))


def _leads_to(old: Board | BadBoard, new: Board) -> bool:
    if isinstance(old, BadBoard) or old.deal != new.deal or old.before or old.after:
        return False
    old_calls, new_calls = (board.auction.calls if board.auction else () for board in (old, new))
    old_cards, new_cards = (words_of(board.sections.get("Play", ())) for board in (old, new))
    old_remarks, new_remarks = (" ".join(chain(*board.comments.values())) for board in (old, new))
    return (
        new_calls[: len(old_calls)] == old_calls
        and len(old_cards) <= len(new_cards)
        and all(card in ("-", "*", other) for card, other in zip(old_cards, new_cards, strict=False))
        and all(new.tags.get(name) == value for name, value in old.tags.items() if name not in _MAY_CHANGE)
        and " ".join(new_remarks.split()).startswith(" ".join(old_remarks.split()))
    )


def _board(played: TableDeal, number: str, seat: str, lang: str | None) -> Board:
    meanings, (north_south, east_west) = played.meanings(lang), played.systems(lang)
    notes = {index: says for index, meaning in enumerate(meanings) if (says := meaning.says)}
    board = Board(number, played.deal).with_auction(played.auction, notes)
    remarks = [f"Numbered deal {played.origin.number}"] * (played.origin.kind == "numbered")
    remarks += ["Replayed"] * played.replayed
    if played.play and played.game is BRIDGE:
        board = board.with_play(played.play)
    elif played.play:
        remarks += _in_words(played.play)
    tags = dict(board.tags)
    if played.game.seats == BRIDGE.seats:
        tags |= {Words().seat(other): "bidsys" for other in BRIDGE.seats if other != seat}
        tags |= {"BidSystemNS": north_south.name, "BidSystemEW": east_west.name}
    if played.part_scores is not None:
        tags["Scoring"] = "Rubber"
        tags.pop("Score", None)
    return replace(
        board,
        tags=tags,
        comments={"": ("; ".join(remarks),)} if remarks else {},
        alerts=frozenset(index for index, meaning in enumerate(meanings) if meaning.alert),
    )


def _in_words(play: Play) -> list[str]:
    """The cards and the scores of Bridgeote, for which PBN has no tags."""
    scores = ", ".join(f"{seat} {points}" for seat, points in play.points().items()) if play.is_over else ""
    return [f"Cards {play}"] * bool(play.cards) + [f"Scores {scores}"] * bool(scores)
