"""What the commands may write, and what they leave alone."""

import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
from matchkit import SHEET, SOLVED, mock

from bidsys.formats import read_boards

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, signals and a full device")
DEAL = '[Deal "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"]\n'
MD = "md|4ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97,|"
MATCH = "match", "tiny.yaml", "tiny.yaml", "--deals", "solved.tsv"
AUCTION = "auction", "club.pbn", "--system", "club.yaml"
LESSON = "deal", "--system", "club.yaml", "--auction", "1NT"


@pytest.fixture(autouse=True)
def files(folder, monkeypatch):
    (folder / "tiny.yaml").write_text(SHEET)
    (folder / "solved.tsv").write_text(SOLVED)
    monkeypatch.setenv("BIDSYS_CACHE", str(folder / "cache"))


@pytest.fixture
def full_disk(monkeypatch):
    """No file whose name starts with "full" can be put in its place."""
    replace = Path.replace

    def failing(draft, target):
        if target.name.startswith("full"):
            raise OSError(28, "No space left on device")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", failing)
    return lambda: monkeypatch.setattr(Path, "replace", replace)


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "words",
    [
        [*AUCTION, "-o", "./club.pbn"],
        [*AUCTION, "-o", "club.pbn", "--force"],
        [*AUCTION, "-o", "club.yaml"],
        ["auction", "club.pbn", "--system", "bridgeote36", "-o", "club.pbn"],
        ["match", "top.yaml", "tiny.yaml", "--deals", "solved.tsv", "-o", "base.json"],
        [*MATCH, "--journal", "log.json", "-o", "log.json"],
        ["match", "tiny.yaml", "exec:python3 bot.py base.json", "-o", "base.json"],
        ["deal", "--opponents", "top.yaml", "-o", "base.json"],
        ["notes", "top.yaml", "-o", "base.json"],
    ],
    ids=" ".join,
)
def test_no_output_replaces_an_input(run, words):
    Path("base.json").write_text('{"name": "Base", "sections": []}')
    Path("top.yaml").write_text("name: Top\nextends: base.json\n")
    before = contents()
    code, _, err = run(*words)
    assert (code, contents()) == (2, before)
    assert "this command reads that file" in err


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_an_input_is_known_under_another_name(run, link):
    link("club.yaml", "other.pbn")
    assert "this command reads that file" in run(*AUCTION, "-o", "other.pbn").err


@pytest.mark.parametrize(
    ("words", "name", "content"),
    [
        (AUCTION, "old.pbn", f'{DEAL}[Auction "N"]\n1C AP\n'),
        (AUCTION, "old.lin", f"{MD}mb|1C|"),
        (LESSON, "old.pbn", f'{DEAL}[Contract "4S"]\n[Result "9"]\n'.encode("utf-16")),
        (["deal"], "old.pbn", '[Board "1"]\n[ScoreTable "Pair;Score"]\n1 420\n'),
        (["deal"], "old.pbn", f'{DEAL}[Play "W"]\nH7\n'),
        (["deal"], "old.html", "<a onclick=\"hv_popuplin('md%7C4ST98%7Cmb%7C1C%7C')\">"),
        (MATCH, "old.pbn", f'{DEAL}[Auction "N"]\n1C 1C\n'),
        (MATCH, "old.csv", "Board;Pair;Contract;Result\n1;2;4S;=\n"),
        (MATCH, "old.csv", "Monday pairs\n\nBoard,Pair,NS_score\n1,2,420\n"),
        (MATCH, "old.json", '{\n  "boards": [{"contract": "4S", "tricks": 10}]\n}'),
        (MATCH, "old.json", (Path(__file__).parents[1] / "table" / "games" / "format_2.json").read_bytes()),
    ],
    ids=range(11),
)
def test_a_record_of_people_is_replaced_only_by_force(run, words, name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    before = contents()
    code, out, err = run(*words, "-o", name)
    assert (code, out, contents()) == (2, "", before)
    assert "--force" in err
    assert run(*words, "-o", name, "--force").code == 0
    assert Path(name).read_bytes() != before[name]


@pytest.mark.parametrize(
    ("words", "name"),
    [
        *(([*AUCTION, "--play"], name) for name in ("out.pbn", "out.lin")),
        *((LESSON, name) for name in ("out.pbn", "out.lin", "out.html")),
        *((MATCH, name) for name in ("out.pbn", "out.csv", "out.json")),
        (["deal"], "out.pbn"),
        (["notes", "club.yaml"], "out.md"),
    ],
)
def test_a_command_may_run_again_over_its_own_output(run, words, name):
    assert run(*words, "-o", name).code == 0
    names = contents().keys()
    Path(name).write_bytes(Path(name).read_bytes().replace(b"\r\n", b"\n"))  # as git may
    assert run(*words, "-o", name)[::2] == (0, "")
    assert contents().keys() == names


def test_output_is_no_longer_the_commands_own_once_it_is_edited(run):
    run(*AUCTION, "-o", "out.pbn")
    Path("out.pbn").write_text(Path("out.pbn").read_text().replace('[Result "?"]', '[Result "9"]'))
    assert "--force" in run(*AUCTION, "-o", "out.pbn").err


def test_another_command_replaces_our_calls_but_not_our_results(run):
    run(*AUCTION, "-o", "bid.pbn")
    run(*AUCTION, "--play", "-o", "played.pbn")
    assert [run("deal", "-o", name).code for name in ("bid.pbn", "played.pbn")] == [0, 2]


def test_a_run_with_faults_goes_beside_a_good_file(run):
    run(*AUCTION, "-o", "out.pbn")
    good = Path("out.pbn").read_bytes()
    for name in ("out.partial.pbn", "out.partial-2.pbn"):
        code, _, err = run("auction", "club.pbn", "--system", "bridgeote36", "-o", "out.pbn")
        assert (code, Path("out.pbn").read_bytes(), Path(name).exists()) == (2, good, True)
        assert f"out.pbn is left as it was. The output of this run is in {name}" in err


def test_a_match_whose_program_dies_goes_beside_the_old_one(run):
    run(*MATCH, "-o", "m.csv")
    good = Path("m.csv").read_text()
    program = f"exec:{shlex.join(mock('1 / 0'))}"
    assert run("match", "tiny.yaml", program, "--deals", "solved.tsv", "-o", "m.csv").code == 2
    assert Path("m.csv").read_text() == good
    assert (good.count("\n"), Path("m.partial.csv").read_text().count("\n")) == (5, 4)


@pytest.mark.parametrize(
    ("words", "ending"), [(MATCH, ".csv"), (["deal"], ".pbn"), (["notes", "club.yaml"], ".md")]
)
def test_one_failed_write_does_not_cancel_the_others(run, full_disk, words, ending):
    before = contents().keys()
    code, _, err = run(*words, "-o", f"full{ending}", "-o", f"out{ending}")
    assert (code, contents().keys() - before) == (2, {f"out{ending}"})
    assert f"cannot write full{ending}: no space left" in err


def test_the_journal_stays_until_every_file_is_written(run, full_disk):
    assert "Kept 4 of 4 boards" in run(*MATCH, "-o", "full.csv").err
    full_disk()
    assert run(*MATCH, "-o", "full.csv")[::2] == (0, "Resuming after 4 of 4 boards.\n")
    assert not list(Path("cache").rglob("*.jsonl"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_a_full_standard_output_does_not_cancel_the_file(spawn):
    with Path("/dev/full").open("w") as full:
        assert spawn("auction", "club.pbn", "-o", "out.pbn", stdout=full).wait(60) == 2
    assert len(list(read_boards("out.pbn"))) == 2


@pytest.mark.parametrize("name", ["out.html", "out.csv", "out"])
def test_an_ending_that_is_no_format_is_refused(run, name):
    code, _, err = run(*AUCTION, "-o", name)
    assert (code, Path(name).exists()) == (2, False)
    assert "End it with .pbn, .lin, .dup, .bri or .dge, or give - for standard output" in err


@pytest.mark.parametrize("words", [AUCTION, ["deal", "-n", 2]])
def test_a_dash_is_standard_output(run, words):
    code, out, _ = run(*words, "-o", "-")
    assert (code, out[:9], out.count("[Deal "), Path("-").exists()) == (0, "% PBN 2.1", 2, False)
    assert "not both" in run(*words, "-o", "-", "--json").err


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_run_that_is_stopped_leaves_nothing_behind(spawn, name):
    before = contents()
    process = spawn("auction", "-", "--brief", "-o", "out.pbn", stdin=subprocess.PIPE)
    process.stdin.write(f"{DEAL}\n".encode() * 200)
    process.stdin.flush()
    assert process.stdout.readline()
    process.send_signal(getattr(signal, name))
    assert process.wait(60) != 0
    assert contents() == before


def test_every_comment_survives_a_new_auction(run):
    Path("in.pbn").write_text(
        f'{DEAL}{{C1}}\n[Result "8"]\n{{C2}}\n[Auction "N"]\nAP\n{{C3}}\n[Play "E"]\n{{C4}}'
    )
    run("auction", "in.pbn", "--system", "club.yaml", "--play", "-o", "out.pbn")
    comments = next(read_boards("out.pbn")).comments.values()
    assert [text for texts in comments for text in texts] == ["C1", "C2", "C3", "C4"]


@pytest.mark.parametrize(
    "words", [["auction"], *([name, "tiny.yaml", "club.yaml", "--deals"] for name in ("match", "diff"))]
)
def test_an_encoding_can_be_given(run, words):
    Path("odd").write_bytes((DEAL if words == ["auction"] else SOLVED).encode("cp500"))
    assert [run(*words, "odd", *flag).code for flag in ([], ["--encoding", "cp500"])] == [2, 0]


@pytest.mark.parametrize("name", ["set.dup", "set.bri", "SET.DGE"])
def test_a_file_is_converted_for_a_dealing_machine_and_back(run, name):
    Path("one.pbn").write_text(DEAL)
    for _ in range(2):  # it holds no calls, so it is replaced
        assert run("auction", "one.pbn", "--system", "club.yaml", "-o", name).code == 0
    assert run("auction", name, "--system", "club.yaml", "-o", "back.pbn").code == 0
    assert f'[Deal "{next(read_boards("back.pbn")).deal}"]\n' == DEAL

    Path("one.pbn").write_text(f'[Dealer "S"]\n{DEAL}')
    before = contents()
    code, _, err = run("auction", "one.pbn", "--system", "club.yaml", "-o", name, "--force")
    assert (code, contents()) == (2, before)
    assert "board 1 has dealer S" in err
