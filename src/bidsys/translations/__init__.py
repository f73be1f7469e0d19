"""The gettext catalogues of the program's own words. A rule's words are translated by its sheet.

A catalogue is compiled in memory when its language is first used, so there is no `.mo` file to build.
"""

import gettext
from functools import cache
from io import BytesIO
from pathlib import Path

LANGUAGES = ("en", "fr")
ENGLISH = gettext.NullTranslations()


def catalogue(language: str | None) -> gettext.NullTranslations:
    """The catalogue of a language, or `ENGLISH` if it has none."""
    return _compiled(language) if language in LANGUAGES[1:] else ENGLISH


@cache
def _compiled(language: str) -> gettext.GNUTranslations:
    import polib

    source = polib.pofile(str(Path(__file__).with_name(f"{language}.po")))
    return gettext.GNUTranslations(BytesIO(source.to_binary()))


def N_(english: str) -> str:
    """Mark a text that is translated later, so that the catalogue's test finds it."""
    return english
