"""The text that `bidsys tune` prints."""

import sys
from contextlib import suppress

from bidsys.authoring.tune.edit import Edit
from bidsys.authoring.tune.marks import spelled
from bidsys.authoring.tune.outcome import Gain, Searched, Tuning
from bidsys.cli.match_report import rate, scored, unit
from bidsys.cli.screen import Screen
from bidsys.render.words import count, short_path

_DIGITS = 3
"""Decimals of a gain, which for one tuned number is seldom more than a few hundredths."""


def show_tuning(screen: Screen, tuning: Tuning, shipped_too: bool) -> None:
    """Each number's trials, the verdict of the fresh boards and, if they confirm the gain, the edit."""
    counted = unit(tuning.player)
    boards = f"{count(tuning.search_boards, 'board')} to search, {tuning.fresh_boards} fresh"
    screen.wrap(f"{tuning.system} against {tuning.against}: {boards}, {scored(tuning.player)}", style="bold")
    for searched in tuning.numbers:
        screen.line()
        _number(screen, searched, counted)
    screen.line()
    if tuning.search is None or tuning.fresh is None:
        screen.wrap("No change: the search found no better value that it could take.", style="bold")
        return
    screen.line(
        f"On the search boards: {tuning.search.imps.mean:+.{_DIGITS}f} {counted} a board, which flatters"
    )
    screen.line(f"On the fresh boards:  {rate(tuning.fresh.imps, counted, _DIGITS)}", "bold")
    screen.line(f"  failures doubled:   {rate(tuning.fresh.doubled, counted, _DIGITS)}")
    screen.line()
    if tuning.confirmed:
        screen.line("The gain is confirmed.", "bold")
        _edit(screen, tuning.edit(shipped_too=shipped_too))
    else:
        screen.wrap(
            f"The gain is not confirmed: {_doubt(tuning.fresh)}. Keep the sheet as it is.", style="bold"
        )


def _doubt(fresh: Gain) -> str:
    if fresh.imps.mean < -(fresh.imps.margin or 0):
        return "the change loses on the fresh boards"
    if fresh.imps.mean > (fresh.imps.margin or 0):
        return "the change loses with failing contracts doubled"
    return "it may be chance, and only more boards can tell"


def _number(screen: Screen, searched: Searched, counted: str) -> None:
    number = searched.number
    verdict = f"stays at {spelled(number.value)}"
    if searched.best != number.value:
        verdict = f"goes from {spelled(number.value)} to {spelled(searched.best)}"
    screen.line(f"{number.name} {verdict}  ({short_path(str(number.file.path))}:{number.line})", "bold")
    if all(trial.gain and not trial.gain.changed for trial in searched.trials):
        screen.line("  No value changes an auction on these boards.")
        return
    screen.line(f"{'From':>8}{'To':>8}{'Changed':>9}{counted + ' each':>13}{'95% +/-':>9}{'Doubled':>9}")
    for trial in searched.trials:
        row = f"{spelled(trial.base):>8}{spelled(trial.value):>8}"
        if gain := trial.gain:
            row += f"{gain.changed:>9}{gain.imps.mean:>+13.{_DIGITS}f}{gain.imps.margin or 0:>9.{_DIGITS}f}"
            row += f"{gain.doubled.mean:>+9.{_DIGITS}f}"
        screen.line(f"{row}  {trial.refused}")


def _edit(screen: Screen, edit: Edit) -> None:
    if edit.diff:
        screen.line()
        _diff(screen, edit)
        screen.line()
        screen.line(f"To apply the diff, pipe this command's output to: {edit.command}")
    if edit.settings:
        screen.line()
        screen.wrap("For the numbers in shipped files, put this in your own sheet (`bidsys new` starts one):")
        screen.line()
        screen.line(edit.settings.rstrip())
    for note in edit.notes:
        screen.line()
        screen.wrap(note)
    if not (edit.diff or edit.settings or edit.notes):
        screen.line("The files already have these values: leave out --option.")


def _diff(screen: Screen, edit: Edit) -> None:
    """The diff in colour for a terminal, and byte for byte for a pipe or a file, from which `patch` reads."""
    if screen.console or not hasattr(sys.stdout, "buffer"):
        for line in edit.diff.replace("\r", "").split("\n")[:-1]:
            screen.line(line, {"-": "red", "+": "green"}.get(line[:1], ""))
        return
    with screen:  # writes the lines so far
        pass
    with suppress(OSError):  # the screen meets the same error with its next line, and reports it
        sys.stdout.buffer.write(edit.patch)
