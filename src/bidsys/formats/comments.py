"""Comments that are attached to a position among the calls or the cards."""

from collections.abc import Iterable
from typing import Self


class PlacedComment(str):
    """The text of a comment that interrupts an auction or a play.

    Attributes:
        after: The number of calls before it, or the card before it. Before the first card it is 0.
        inline: Whether PBN had it among the calls or the cards.
    """

    after: int | str
    inline: bool

    def __new__(cls, text: str, after: int | str = 0, inline: bool = False) -> Self:
        comment = super().__new__(cls, text)
        comment.after, comment.inline = after, inline
        return comment


def by_place(comments: Iterable[str]) -> dict[int | str | None, list[str]]:
    """Comments by what they follow. Those that have no place are under None.

    >>> by_place([PlacedComment("a fine lead", "SA"), "well played"])
    {'SA': ['a fine lead'], None: ['well played']}
    """
    grouped: dict[int | str | None, list[str]] = {}
    for comment in comments:
        grouped.setdefault(comment.after if isinstance(comment, PlacedComment) else None, []).append(comment)
    return grouped
