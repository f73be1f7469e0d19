import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bidsys import BidsysError
from bidsys.table import sitting as sittings
from bidsys.table.rubbers import rubbers
from bidsys.table.saved import SavedGame
from bidsys.table.saved_format import as_data, from_text
from bidsys.table.sitting import MOST_DEALS
from bidsys.table.standings import standings

GAMES = Path(__file__).with_name("games")


def make(sitting, moves):
    for move in moves.split():
        sitting.move(move)


def test_a_saved_game_comes_back_the_same_after_every_move(sitting):
    saved = SavedGame("game.json")
    make(sitting, "2S P P P")
    sitting.claim(8)
    sitting.deal_board("club.pbn")
    sitting.step = True
    for move in ["1NT", "P", "3NT", "P", "P", "P", "HQ", "HA", "H3", "H4"]:
        sitting.move(move)
        saved.write(sitting)
        assert SavedGame("game.json").read() == sitting


def test_the_format_is_read_as_the_manual_shows_it():
    manual = (Path(__file__).parents[2] / "docs" / "table.md").read_text("utf-8")
    Path("game.json").write_text(re.search(r"(?s)```json\n(.*?)```", manual)[1], encoding="utf-8")
    now = SavedGame("game.json").read().now
    assert (now.play.contract, len(now.play.cards)) == ("3NT", 2)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], r"game.json:\d+: the saved game is damaged"),
        (lambda text: "", "game.json:1: "),
        (lambda text: "[" * 100_000, "not a saved game"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "has format '3'"),
        (lambda text: text.replace("1NT P", "1NT 1C"), r"at deals.0: 1C by E is illegal"),
        (lambda text: text.replace('"seat"', '"sea"'), "at seat: field required"),
        (lambda text: json.dumps(json.loads(text) | {"deals": []}), "at deals"),
    ],
)
def test_a_damaged_game_is_reported_and_never_overwritten(sitting, damage, message):
    make(sitting, "1NT P")
    saved, path = SavedGame("game.json"), Path("game.json")
    saved.write(sitting)
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(BidsysError, match=message):
        SavedGame("game.json").read()
    assert not saved.write(sitting)
    assert path.read_text() == damaged and SavedGame("game-1.json").read() == sitting


def test_a_write_that_is_cut_short_leaves_the_last_game(sitting, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    saved = SavedGame("game.json")
    saved.write(sitting)
    make(sitting, "1NT")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BidsysError, match="no space left"):
        saved.write(sitting)
    assert not SavedGame("game.json").read().now.auction.calls


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_a_game_of_format_1_opens_whole_and_goes_on_in_format_2(encoding):
    text = (GAMES / "format_1.json").read_text("ascii")
    Path("game.json").write_text(text, encoding, newline="\r\n")
    saved = SavedGame("game.json")
    sitting = saved.read()
    assert rubbers(sitting.rounds)[-1].totals == {"NS": 160, "EW": 180}
    assert [each.play.result for each in sitting.rounds] == [12, 11, 8, 10, None]
    assert saved.write(sitting)
    assert json.loads(Path("game.json").read_text()) == json.loads(text) | {"format": 2, "players": 4}


def test_the_command_that_began_a_game_of_format_1_resumes_it(monkeypatch):
    pytest.importorskip("textual")
    from bidsys.cli import main

    tables = []
    monkeypatch.setattr("bidsys.cli.play_setup.require_terminal", lambda: None)
    monkeypatch.setattr("bidsys.cli.play._run_table", lambda table, output: tables.append(table))
    Path("game.json").write_bytes((GAMES / "format_1.json").read_bytes())
    flags = "--seed 4 --seat W --system sayc --with rkcb_1430 --without stayman --opponents nice_ideas"
    assert main(["play", "--game", "game.json", *flags.split(), "--opponents-option", "weak_nt"]) == 0
    assert len(tables[0].sitting.rounds) == 5


@pytest.mark.parametrize(
    ("of_the_game", "of_a_deal", "message"),
    [
        ({"players": 7}, {}, "not for '7'"),
        ({"game": "bridge"}, {}, "bridge is not for '3' players"),
        ({"format": True}, {}, "no format number"),
        ({}, {"calls": "@" * 20_001}, "deals.0.calls: string should have at most 20000"),
        ({}, {"part_scores": [0, 0]}, "no part scores"),
        ({}, {"cards": "", "claimed": 3}, "deals.0: a claim is of all the tricks"),
        ({}, {"cards": "", "claimed": None}, "deals.0: only the last deal can be unfinished"),
        ({"deals": [{}] * (MOST_DEALS + 1)}, {}, "more than 5,000 deals"),
        ({"started_with": " " * 2**24}, {}, "10 MB at most"),
        (dict.fromkeys(map(str, range(1000))), {}, "more than 1,000 keys"),
    ],
)
def test_a_game_that_cannot_be_or_is_too_big_is_refused(of_the_game, of_a_deal, message):
    data = json.loads((GAMES / "format_2.json").read_text()) | of_the_game
    data["deals"][0] |= of_a_deal
    Path("game.json").write_text(json.dumps(data))
    with pytest.raises(BidsysError, match=f"game.json: .*{message}"):
        SavedGame("game.json").read()


def test_no_deal_is_dealt_that_could_not_be_read_back(sitting, monkeypatch):
    monkeypatch.setattr(sittings, "MOST_DEALS", 1)
    make(sitting, "P P P P")
    with pytest.raises(BidsysError, match="--new starts another"):
        sitting.deal_next()
    assert sitting.now.is_over


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


WORDS = "P X XX 7NT 90S@B CALL-B ALONE CAPOT-SA SA HV N E A F NS All bridge bridgeote numbered board ² \ud800"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 13) | st.integers() | st.floats() | st.text(max_size=9)
    | st.sampled_from(WORDS.split()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=3,
)  # fmt: skip


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(["format_1.json", "format_2.json"]), st.data())
def test_any_damage_gives_our_own_error_or_a_game_that_scores_and_saves(name, data):
    game = json.loads((GAMES / name).read_text())
    game["deals"] = [game["deals"][1], game["deals"][-1]]
    holder, key = (found := list(places(game)))[data.draw(st.integers(0, len(found) - 1))]
    if isinstance(old := holder[key], str) and data.draw(st.booleans()):
        start, end = (data.draw(st.integers(0, len(old))) for _ in range(2))
        holder[key] = old[:start] + data.draw(st.sampled_from(["", " ", *WORDS.split()])) + old[end:]
    else:
        holder[key] = data.draw(VALUES)
    sitting = None
    with suppress(BidsysError):
        sitting, started_with = from_text(json.dumps(game))
    if sitting:
        assert (rubbers if sitting.game.name == "bridge" else standings)(sitting.rounds)
        again = json.dumps(as_data(sitting, started_with))
        assert json.dumps(as_data(*from_text(again))) == again
