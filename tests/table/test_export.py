"""Which files `bidsys play -o` may replace."""

from pathlib import Path

import pytest

from bidsys.errors import FileError
from bidsys.formats import read_boards
from bidsys.table.sitting import Sitting

pytest.importorskip("textual")

from bidsys.cli import main, play_setup
from bidsys.cli.play_setup import outputs_of
from bidsys.table import records
from bidsys.tui import app


def save(sitting, name):
    outputs = outputs_of(sitting, Path("game.json"), force=False)
    outputs.check([name])
    outputs.write(name, records.texts(name, sitting, None))


@pytest.mark.parametrize("name", ["out.pbn", "out.lin"])
def test_a_game_that_goes_on_replaces_its_own_record_and_no_other(sitting, sides, cards, name):
    for call in ("1NT", "P", "3NT", "P", "P", "P"):
        sitting.move(call)
        save(sitting, name)
    while not sitting.now.is_over:
        sitting.move(sitting.now.play.legal_cards()[0])
        save(sitting, name)
    sitting.deal_next()
    save(sitting, name)
    assert ["Result" in board.tags for board in read_boards(name)] == [True, False]
    again = Sitting(sides=sides, seed=1, dealer="N")
    again.deal_composed(cards)
    with pytest.raises(FileError, match="--force"):
        save(again, name)


@pytest.fixture
def play(monkeypatch, sides):
    """Runs the command, with a function in place of the person at the table."""
    monkeypatch.setattr(play_setup, "require_terminal", lambda: None)

    def play(*flags, meanwhile=lambda: None):
        monkeypatch.setattr(app.TableApp, "run", lambda _: meanwhile())
        return main(["play", "club.pbn", "--system", sides[0].system, "-o", "out.pbn", *flags])

    return play


RESULTS = '[Board "1"]\n[Contract "4S"]\n[Result "10"]\n'


def test_results_are_replaced_only_by_force(play):
    Path("out.pbn").write_text(RESULTS)
    assert (play(), Path("out.pbn").read_text()) == (2, RESULTS)
    assert (play("--force"), next(read_boards("out.pbn")).number) == (0, "7")


def test_results_that_appear_during_the_game_are_kept(play):
    assert play(meanwhile=lambda: Path("out.pbn").write_text(RESULTS)) == 0
    assert (Path("out.pbn").read_text(), next(read_boards("out.new.pbn")).number) == (RESULTS, "7")


def test_the_deals_are_written_though_the_game_cannot_be_saved(play, capsys):
    def spoil():
        Path("game.json").unlink()
        Path("game.json").mkdir()

    assert play("--game", "game.json", meanwhile=spoil) == 2
    assert "game.json" in capsys.readouterr().err
    assert next(read_boards("out.pbn")).number == "7"
