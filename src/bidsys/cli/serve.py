"""`bidsys serve`: bids for another program."""

import sys

from bidsys.cli import flags
from bidsys.cli.screen import discard
from bidsys.errors import FileError


def command(
    system: flags.SystemName = None,
    options: flags.Options = None,
    add: flags.With = None,
    drop: flags.Without = None,
    opponents: flags.Opponents = None,
    opponents_options: flags.OpponentsOptions = None,
    lang: flags.Lang = None,
    think: flags.Think = False,
    as_json: flags.Json = False,
) -> None:
    """Answer JSON questions on standard input, a line for a line.

    \b
    {"hand": "K432.AQ965.T3.98", "auction": "1NT P", "dealer": "N", "vulnerable": "None"}
    is answered by {"call": "2C", "says": "..."}, or by {"error": "..."}.
    In Bridgeote for three or five, "exposed" gives the face-up cards.
    """
    from bidsys.formats.disk import cause
    from bidsys.match.server import serve

    ours = flags.load_system(system, options, add, drop, lang)
    theirs = flags.load_opponents(opponents, opponents_options, system, options)
    if not sys.stdin or not sys.stdout:
        raise FileError("serving needs both standard input and standard output")
    try:
        serve(ours, sys.stdin.buffer, sys.stdout.buffer, opponents=theirs, think=think)
    except OSError as error:
        discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            raise FileError(f"cannot go on serving: {cause(error)}") from error
