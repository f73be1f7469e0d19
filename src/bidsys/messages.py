"""Messages about bad input. Each is an English text that can be put into another language later."""

from collections.abc import Iterable
from typing import Self

from bidsys.translations import catalogue


class Message(str):
    """An English text that remembers its phrase and the parts that fill the phrase's `{}`.

    A part may be a message too. `str` of a message, or of an error that holds one, is still that message.
    An f-string, `+` and the methods of `str` give plain English, so combine messages with `joined`.

    >>> message = Message("unknown name '{}'", "balansed")
    >>> message
    "unknown name 'balansed'"
    >>> translated(ValueError(message), "fr").split()
    ['nom', 'inconnu', ':', '«', 'balansed', '»']

    Attributes:
        phrase: The key in the catalogue. If there are parts, other braces in it are written twice.
    """

    phrase: str
    parts: tuple[str, ...]

    def __new__(cls, phrase: str, *parts: object) -> Self:
        texts = tuple(map(str, parts))
        message = super().__new__(cls, phrase.format(*texts) if texts else phrase)
        message.phrase, message.parts = phrase, texts
        return message

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[str, ...]]:
        return type(self), (self.phrase, *self.parts)


def translated(message: object, lang: str | None) -> str:
    """A message, an error or a problem in a language. Any other text stays as it is."""
    text = str(message)
    if not isinstance(text, Message) or not text:
        return text
    phrase = catalogue(lang).gettext(text.phrase)
    return phrase.format(*(translated(part, lang) for part in text.parts)) if text.parts else phrase


def joined(between: str, items: Iterable[object]) -> Message:
    """Like `between.join(items)`, but messages can still be translated, and empty items are left out.

    >>> joined(" ", [Message("unknown option {}.", "weak"), ""])
    'unknown option weak.'
    """
    parts = [part for text in map(str, items) if text for part in (between, text)][1:]
    return Message("{}" * len(parts), *parts)


def grouped(number: int) -> str:
    """A large number with its thousands set apart, as each language does it.

    >>> grouped(1234567)
    '1,234,567'
    """
    return str(number) if number < 1000 else Message("{},{}", grouped(number // 1000), f"{number % 1000:03}")
