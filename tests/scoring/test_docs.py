"""The examples of docs/scoring.md run."""

import doctest
import re
from pathlib import Path

import pytest

from bidsys.cli import main

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "scoring.md").read_text(encoding="utf-8")


def test_the_python_examples():
    source = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", PAGE))
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(source, {}, "scoring.md", None, 0)
    )
    assert (failed, attempted) == (0, PAGE.count(">>> "))


@pytest.mark.parametrize(("command", "output"), re.findall(r"(?m)^\$ bidsys (.*)\n([^$`]*)", PAGE))
def test_a_command(command, output, capsys):
    assert main(command.split()) == 0
    assert capsys.readouterr().out == output
