"""`bidsys match`, `tune`, `serve` and `deal` with Bridgeote sheets."""

import csv
import io
import json
import sys
from pathlib import Path

import pytest

import bidsys
from bidsys.authoring.tune import tune_system
from bidsys.formats import read_boards
from bidsys.games import BRIDGEOTE
from bidsys.match import MatchBoard, Program, play_match, seeded_boards, serve, table
from bidsys.play import Play, View, play_out

SHEET = """\
name: Jacks
game: bridgeote
options:
  players: {default: 4}
  least: {default: 3, tune: {from: 2, to: 4}}
  doubling: {default: false}
  reckless: {default: false}
sections:
  - title: Closing
    if: closing
    rules:
      - {call: CALL, when: aces <= 1}
  - title: Doubling
    if: doubling and they.bids and not me.bids and not ours
    rules:
      - {call: X, when: aces >= 2}
  - title: Opening
    if: not addressing and not they.bids and not we.bids
    rules:
      - {call: capot x, for: {x: suits}, when: "reckless and has(jack, x)"}
      - {call: +1 x, for: {x: suits}, when: "has(jack, x) and length(x) + face_up_length(x) >= least"}
"""
# It notes its questions, and passes.
PASSER = """\
import sys
for line in sys.stdin:
    with open("asked", "a") as asked:
        asked.write(line)
    print('{"call": "P"}', flush=True)
"""
MATCH = "match", "jacks.yaml", "jacks.yaml", "--player", "quick", "--workers", 1
FACE_UP = "S9 S7 H8 H7 D7 C7"


@pytest.fixture(autouse=True)
def sheet(folder, monkeypatch):
    (folder / "jacks.yaml").write_text(SHEET)
    monkeypatch.setenv("BIDSYS_CACHE", str(folder / "cache"))
    for name in [name for name in sys.modules if name.startswith("endplay")] + ["endplay"]:
        monkeypatch.setitem(sys.modules, name, None)


def jacks(players=4, **options):
    return bidsys.load("jacks.yaml", {"players": players, **options})


def quick(a, b, count=12, **settings):
    return play_match(a, b, seeded_boards(count, 1, a.game), **{"workers": 1, "player": "quick"} | settings)


@pytest.fixture
def plays(monkeypatch):
    """The auctions that are played out."""
    seen, played = [], table.played_outcome
    monkeypatch.setattr(table, "played_outcome", lambda *args: seen.append(args[1]) or played(*args))
    return seen


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_board_is_worth_the_sheets_scores_for_each_player(players):
    a, b = jacks(players, least=2), jacks(players, doubling=True)
    match, reverse = quick(a, b), quick(b, a)
    for result in match.results:
        totals = {a: 0, b: 0}
        for sides in (a, b), (b, a):
            bid = sides[0].auction(result.board.deal, result.board.dealer, opponents=sides[1])
            systems = {"system": sides[0], "opponents": sides[1]}
            points = play_out(Play.start(bid.deal, bid.auction, **systems)).points() if bid.contract else {}
            for place, score in enumerate(points.values()):
                totals[sides[place % 2]] += score
        assert result.points == (totals[a] - totals[b]) / players
    assert match.total().points == -reverse.total().points != 0
    assert match.to_dict()["sides"] == reverse.to_dict()["sides"][::-1]
    assert {result.board.dealer for result in match.results} == set(a.game.seats)


@pytest.mark.parametrize("players", [3, 4])
def test_a_sheet_scores_nothing_against_itself_with_one_play_a_board(players, plays):
    match = play_match(jacks(players), jacks(players), seeded_boards(2, 1, jacks(players).game), workers=1)
    assert (match.player, match.total().won, match.total().lost) == ("strong", 0, 0)
    assert len(plays) == 2
    assert any(result.tables[0].contract for result in match.results)


def test_the_same_auction_is_played_twice_if_it_shows_other_hands(plays):
    deal = "N:V9ATR.AT.A.A DB.RDB.TR.TR 87.V9.DBV.DB -"
    (result,) = play_match(
        jacks(), jacks(least=4), [MatchBoard(1, deal, "W", "None", game=BRIDGEOTE)]
    ).results
    assert (result.kind, len(plays)) == ("same auction", 2)


def test_contracts_capots_and_doubles_go_to_their_sheets():
    deal = "N:V9ATR.AT.A.A DB.RDB.TR.TR 87.V9.DBV.DB -"
    boards = [
        MatchBoard(1, deal, "W", "None", game=BRIDGEOTE),
        MatchBoard(2, deal, "E", "None", game=BRIDGEOTE),
    ]
    match = play_match(jacks(reckless=True), jacks(doubling=True, least=9), boards, player="quick")
    contracts = [each.contract for result in match.results for each in result.tables]
    assert contracts[0] == "CAPOT-S"
    assert [contract.endswith("X") for contract in contracts] == [False, True, False, True]
    made = sum(each.made for result in match.results for each in result.tables)
    a, b = match.to_dict()["sides"]
    assert list(a.values()) == [2, 4, made, 4, made, 0, 0]
    assert list(b.values()) == [0, 0, 0, 0, 0, 2, 2]


def test_workers_and_a_journal_give_the_same_results():
    a, b = jacks(3, least=2), jacks(3)
    match = quick(a, b, journal="log")
    assert quick(a, b, workers=2) == match == quick(a, b, journal="log")
    with pytest.raises(bidsys.FileError, match="the card player differs"):
        quick(a, b, journal="log", player="strong")


def test_the_report_and_its_files(run):
    flags = "--option", "players=3", "--option", "reckless", "-n", 12, "-o", "m.csv", "-o", "m.json"
    code, out, _ = run(*MATCH, *flags)
    data = json.loads(Path("m.json").read_text())
    assert code == 0
    assert f"A scores {data['mean']:+.2f} points a board (95%" in out
    assert all(text in out for text in ("3 players", "Capots bid", "Side B sits in A C", "Face up"))
    assert "imp" not in (out + Path("m.json").read_text().replace(str(Path.cwd()), "")).lower()
    rows = list(csv.DictReader(Path("m.csv").read_text("utf-8-sig").splitlines()))
    assert [float(row["points"]) for row in rows] == [result["points"] for result in data["results"]]
    assert rows[0]["open_scores"].split() == list(map(str, data["results"][0]["tables"][0]["scores"]))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((*MATCH, "-o", "m.pbn"), "PBN has no score for Bridgeote"),
        ((*MATCH, "--deals", "solved.tsv"), "solved deals are for bridge"),
        ((*MATCH, "--player", "best"), "no card player 'best'"),
        ((*MATCH, "--option", "players=3", "--opponents-option", "players=5"), "bridgeote with 5 players"),
        (("match", "club.yaml", "club.yaml", "--player", "quick"), "for Bridgeote only"),
        (("deal", "--seat", "hcp >= 3"), "--seat takes a seat"),
        (
            ("deal", "--system", "jacks.yaml", "--option", "players=5", "--east", "V..."),
            "name one with --seat",
        ),
        (("deal", "--system", "jacks.yaml", "--exposed", "SA"), "no card lies face up"),
    ],
)
def test_bad_input(run, words, message):
    code, out, err = run(*words)
    assert (code, out) == (2, "")
    assert message in err


def test_boards_of_another_game_are_refused():
    with pytest.raises(bidsys.BidsysError, match="board 1 is for bridge, not for bridgeote with 4"):
        play_match(jacks(), jacks(), seeded_boards(1))


def test_a_program_is_told_of_the_face_up_cards():
    system = jacks(3)
    (result,) = quick(system, Program([sys.executable, "-S", "-c", PASSER]), 1).results
    questions = [json.loads(line) for line in Path("asked").read_text().splitlines()]
    assert {system.game.exposed(each["exposed"]) for each in questions} == {result.auctions[0].exposed}
    assert len(result.auctions[0].exposed) == 6


def test_the_server_heeds_the_face_up_cards():
    asked = [{"hand": "V.ATR.ATR.ATR", "exposed": each} for each in (FACE_UP, FACE_UP.split(), None, "SV")]
    answers = io.BytesIO()
    serve(jacks(3), io.BytesIO("\n".join(map(json.dumps, asked)).encode()), answers)
    calls = [json.loads(line).get("call") for line in answers.getvalue().splitlines()]
    assert calls == ["80S", "80S", "P", None]


@pytest.mark.parametrize("players", [3, 4])
def test_a_tuning_finds_what_matches_do(players, monkeypatch):
    # A tuning leaves out what a value changes in the card play alone, so here the players read no call.
    monkeypatch.setattr(View, "meanings", lambda view: [])
    system = jacks(players)
    tuning = tune_system(system, seeded_boards(24, 1, system.game), rounds=1, workers=1, player="quick")
    (searched,) = tuning.to_dict()["numbers"]
    gains = {trial["value"]: trial["gain"]["points"] for trial in searched["trials"]}
    assert gains == pytest.approx({n: quick(jacks(players, least=n), system).total().points for n in (2, 4)})
    assert all(gains.values())


def test_tune_counts_points(run):
    code, out, _ = run("tune", "jacks.yaml", "-n", 12, "--player", "quick", "--option", "players=5")
    assert code == 0
    assert "played by the quick player" in " ".join(out.split())
    assert "points each" in out


def test_dealing_for_five_names_no_east(run):
    flags = "deal", "--system", "jacks.yaml", "--option", "players=5"
    assert run(*flags, "-o", "d.html").code == 0
    for page in run(*flags).out, run(*flags, "--auction", "").out, Path("d.html").read_text("utf-8"):
        assert "Dealer E" in page
        assert "East" not in page


def test_dealt_boards_can_be_printed_saved_and_played(run):
    system = "--system", "jacks.yaml", "--option", "players=3"
    flags = (
        "--seat",
        "b=V9x...",
        "--seat",
        "C=aces == 2",
        "--exposed",
        FACE_UP.replace("S9", "SA"),
        "--seed",
        1,
    )
    shown = run(
        "deal", *system, *flags, "-n", 3, "--auction", "P 80S", "-o", "d.pbn", "-o", "d.html", "--json"
    )
    game = jacks(3).game
    boards = list(read_boards("d.pbn", game=game))
    assert [str(board.deal) for board in boards] == [each["deal"] for each in shown.objects]
    for board in boards:
        assert board.deal.exposed == game.exposed("SA S7 H8 H7 D7 C7")
        assert {"V", "9"} < set(board.deal["B"]["S"])
        assert sum(card.rank == "A" for card in board.deal["C"]) == 2
        assert str(board.auction).startswith("P 80S")
    page = Path("d.html").read_text("utf-8")
    assert page.count("Face up") == page.count("<th>A</th><th>B</th><th>C</th>") == 3
    assert "Face up" in run("deal", *system).out
    assert len(run("deal", *system, "--number", 1, "--json").json["exposed"]) == 6
    assert run(*MATCH, "--option", "players=3", "--deals", "d.pbn", "--json").json["boards"] == 3
