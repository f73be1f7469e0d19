"""Executors, resuming, and the solver with its cache."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from matchkit import SHEET, all_ended, mock, until

import bidsys
from bidsys.match import MatchError, Program, play_match, seeded_boards
from bidsys.match.cluster import cluster as as_executor
from bidsys.match.sides import pack, unpack


def test_a_pool_and_threads_give_the_same_results(bold, shy, many):
    alone = play_match(bold, shy, many, workers=1)
    assert play_match(bold, shy, many, workers=2) == alone
    with ThreadPoolExecutor(2) as threads:
        assert play_match(bold, shy, many, executor=threads) == alone


def test_a_dask_cluster_gives_the_same_results(bold, shy, many, folder, monkeypatch):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        local_directory=str(folder),
    ) as cluster:
        for other in shy, Program(mock()):
            alone = play_match(bold, other, many, workers=1)
            assert play_match(bold, other, many, executor=cluster.scheduler_address) == alone
        with pytest.raises(MatchError, match="ZeroDivisionError"):
            play_match(bold, Program(mock("1 / 0")), many, executor=cluster.scheduler_address)
        assert all_ended()
        with monkeypatch.context() as patch:
            patch.setattr("bidsys.match.sides.version", lambda _: "0.0")
            with pytest.raises(bidsys.BidsysError, match=r"one has version .*, and this is '0\.0'"):
                play_match(bold, shy, many, executor=cluster.scheduler_address)
        monkeypatch.setattr("bidsys.match.cluster._NO_WORKER_TIMEOUT", 0.3)
        with as_executor(cluster.scheduler_address) as (executor, _):
            cluster.scale(0)
            assert until(lambda: not cluster.scheduler.workers)
            with pytest.raises(MatchError, match="a worker or its scheduler was lost"):
                play_match(bold, shy, many, executor=executor)


def test_without_dask_the_message_says_what_to_install(bold, boards, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(bidsys.BidsysError, match=r"pip install '\.\[dask\]'"):
        play_match(bold, bold, boards, executor="inproc://nowhere")


def test_workers_play_a_sheet_as_it_was_loaded(bold, shy, boards):
    expected = play_match(bold, shy, boards)
    Path("tiny.yaml").write_text(SHEET.replace("17", "18"))
    with ThreadPoolExecutor(1) as threads:
        assert play_match(bold, shy, boards, executor=threads) == expected


def test_a_worker_refuses_a_sheet_that_changes_during_the_match(bold):
    packed = pack(bold)
    Path("tiny.yaml").write_text(SHEET.replace("17", "19"))
    with pytest.raises(bidsys.BidsysError, match="found other sheets for Tiny"):
        unpack(packed)


def interrupt(*arguments, **options):
    def progress(done, total):
        if done >= 8:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_match(*arguments, workers=1, progress=progress, **options)


def resume(*arguments, **options):
    """The match, and how many of its boards were already played."""
    seen = []
    match = play_match(*arguments, workers=1, progress=lambda done, _: seen.append(done), **options)
    return match, seen[0]


def test_an_interrupted_match_resumes_by_itself(bold, shy, many, folder):
    whole = play_match(bold, shy, many, workers=1)
    interrupt(bold, shy, many)
    assert resume(shy, bold, many)[1] == 0
    assert resume(bold, shy, many) == (whole, 8)
    assert not list((folder / "cache" / "matches").iterdir())


def test_a_line_that_was_cut_short_is_played_again(bold, shy, many):
    whole = play_match(bold, shy, many, workers=1)
    interrupt(bold, shy, many, journal="log")
    Path("log").write_bytes(Path("log").read_bytes()[:-30])
    assert resume(bold, shy, many, journal="log") == (whole, 7)
    assert resume(bold, shy, many, journal="log") == (whole, 32)


def test_a_journal_refuses_another_match(bold, shy, many):
    interrupt(bold, shy, many, journal="log")
    kept = Path("log").read_bytes()
    with pytest.raises(bidsys.FileError, match="the boards differ"):
        play_match(bold, shy, many[1:], journal="log")
    with pytest.raises(bidsys.FileError, match="side B has another"):
        play_match(bold, bidsys.load("tiny.yaml", {"enough": 11}), many, journal="log")
    Path("tiny.yaml").write_text(SHEET.replace("17", "18"))
    with pytest.raises(bidsys.FileError, match="side A has another"):
        play_match(bidsys.load("tiny.yaml"), shy, many, journal="log")
    assert Path("log").read_bytes() == kept


def test_another_file_is_not_taken_for_a_journal(bold, boards):
    with pytest.raises(bidsys.FileError, match="is not the journal of a match"):
        play_match(bold, bold, boards, journal="tiny.yaml")
    assert Path("tiny.yaml").read_text() == SHEET


def without_endplay(monkeypatch):
    monkeypatch.setitem(sys.modules, "endplay.dds.solve", None)


def test_solved_contracts_are_cached(bold, shy, boards, monkeypatch):
    pytest.importorskip("endplay")
    unsolved = [replace(board, tricks="-" * 20) for board in boards[:3]]
    match = play_match(bold, shy, unsolved)
    assert [result.tables[0].tricks for result in match.results] == [11, 10, 9]
    without_endplay(monkeypatch)
    assert play_match(bold, shy, unsolved) == match


def test_the_solver_agrees_with_a_variant_in_every_suit(many):
    pytest.importorskip("endplay")
    from bidsys.solver import solve

    board = many[17]
    assert "".join(f"{solve(board.deal, 'N', strain):x}" for strain in "CDHS") == board.tricks[:4]


def test_without_endplay_the_tricks_of_unsolved_boards_are_estimated(bold, shy, boards, monkeypatch):
    unsolved = [replace(boards[0], tricks="-" * 20)]
    with monkeypatch.context() as patched:
        without_endplay(patched)
        solved, estimated = (play_match(bold, shy, each) for each in (boards, unsolved))
    assert (solved.total().imps, solved.estimated, estimated.estimated) == (6, False, True)
    assert estimated.results[0].tables[0].tricks == pytest.approx(11, abs=1)
    pytest.importorskip("endplay")
    assert not play_match(bold, shy, unsolved).estimated  # no estimate is kept as if it were solved


def test_a_solver_that_does_not_load_is_reported(bold, boards, monkeypatch):
    def fail(name):
        raise RuntimeError("Unable to load the dds library")

    monkeypatch.setattr("bidsys.solver.import_module", fail)
    with pytest.raises(MatchError, match="does not load: Unable to load the dds library"):
        play_match(bold, bold, [replace(boards[0], tricks="-" * 20)])


def test_a_damaged_cache_is_named(bold, folder):
    (folder / "cache").mkdir(exist_ok=True)
    (folder / "cache" / "tables.sqlite").write_text("not a database" * 20)
    with pytest.raises(bidsys.FileError, match=r"cannot use the cache .*tables\.sqlite"):
        play_match(bold, bold, seeded_boards(1))


def test_a_seed_gives_the_same_boards_in_the_usual_cycle():
    boards = seeded_boards(7, seed=3)
    assert boards[:2] == seeded_boards(2, seed=3) != seeded_boards(2, seed=4)
    assert (boards[6].number, boards[6].dealer, boards[6].vulnerable) == (7, "S", "All")
