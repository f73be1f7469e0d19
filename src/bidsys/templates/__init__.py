"""The Jinja2 templates of the HTML pages. Every value is escaped, and loses its control characters."""

import base64
import hashlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from bidsys.games.suits import SUIT_OF
from bidsys.text import printable

if TYPE_CHECKING:
    from jinja2 import Environment

_FOLDER = Path(__file__).parent


def render_page(template: str, **values: object) -> Iterator[str]:
    """The HTML of a template in pieces, so that a long page is never held whole."""
    stream = _environment().get_template(template).stream(values)
    stream.enable_buffering(1000)
    return map(printable, stream)


@cache
def _environment() -> "Environment":
    import jinja2  # slow to import, and few commands write a page
    from markupsafe import Markup, escape

    def suits(text: str) -> Markup:
        """A text on one line, with each suit symbol in an element that the style sheet can colour."""
        line = str(escape(" ".join(text.split())))
        return Markup(re.sub("[♠♥♦♣]", lambda suit: f'<i class="{SUIT_OF[suit[0]]}">{suit[0]}</i>', line))

    def red_suits(text: str) -> Markup:
        """A text with its hearts and diamonds in an element of the class `red`."""
        return Markup(re.sub("[♥♦]", r'<span class="red">\g<0></span>', str(escape(text))))

    def asset(name: str) -> Markup:
        """One of our own style sheets or scripts."""
        return Markup((_FOLDER / name).read_text("utf-8"))

    def digest(text: str) -> str:
        """The hash by which a page's security policy allows a style sheet or a script."""
        return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(suits=suits, red_suits=red_suits, asset=asset, digest=digest)
    return environment
