"""The library leaves the program that uses it as it was: its settings, its memory and its forks."""

import gc
import multiprocessing
import pickle
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import pytest
import sheetkit as kit

import bidsys
from bidsys import solver
from bidsys.authoring.check import check
from bidsys.authoring.diff import diff_systems
from bidsys.authoring.notes import system_notes
from bidsys.authoring.tune import tune_system
from bidsys.deals import fitting_deals, random_deals
from bidsys.match import play_match, seeded_boards
from bidsys.play import Play, opening_lead, play_out, player
from bidsys.rules.engine.rulebook import Rulebook
from bidsys.rules.engine.state import AuctionState
from bidsys.rules.language.nodes import Node
from bidsys.threads import cached_property

DEAL = "N:AQ32.KJ4.K8.AT97 KJ5.QT92.A94.Q32 T98.A83.QJT7.KJ5 -"
SMALL = """
options: {low: {default: 15, says: The least, tune: {from: 14, to: 15, step: 1}}}
sections: [{after: '', rules: [{call: 1NT, when: hcp >= low, says: Strong}]}]
"""
SMALL_BRIDGEOTE = "game: bridgeote\n" + SMALL.replace("1NT, when: hcp >= low", "80S, when: spades * 5 >= low")
SYSTEMS = [
    ("sayc", {}, []),
    ("sayc", {"natural.game_margin": 60}, ["texas"]),
    ("nice_ideas", {"weak_nt": True}, []),
    ("bridgeote36", {}, []),
    ("bridgeote36", {"players": 3}, []),
]


@pytest.fixture(scope="module", autouse=True)
def without_older_objects():
    """Hide the millions of objects that other tests keep, which would make each count take seconds."""
    gc.freeze()
    yield
    gc.unfreeze()


def alive(kind):
    return sum(issubclass(type(each), kind) for each in gc.get_objects())


def left_behind(use):
    """How many more systems, rulebooks and positions there are after a function than before it."""
    gc.collect()
    before = [alive(kind) for kind in (bidsys.System, Rulebook, AuctionState)]
    use()
    gc.collect()
    after = [alive(kind) for kind in (bidsys.System, Rulebook, AuctionState)]
    return [max(0, new - old) for new, old in zip(after, before, strict=True)]


def bid_and_explain(system, opponents=None):
    for deal in islice(random_deals(1, system.game), 3):
        bid = system.auction(deal, opponents=opponents)
        for decision in bid.decisions:
            assert decision.meaning.allows(deal[decision.seat])
            assert None not in (decision.says, decision.meaning.shows, decision.tried())
        assert len(system.read(bid.auction, opponents=opponents)) == len(bid.calls)
        if bid.contract:
            play = play_out(
                Play.start(deal, bid.auction, system=system, opponents=opponents), player("quick")
            )
            assert play.is_over
    assert next(fitting_deals(system, bid.auction, opponents=opponents, seed=1))
    return bid


@pytest.mark.parametrize(("name", "options", "add"), SYSTEMS)
def test_a_dropped_system_is_freed(name, options, add):
    assert left_behind(lambda: bid_and_explain(bidsys.load(name, options, add))) == [0, 0, 0]


@pytest.mark.parametrize("name", ["sayc", "bridgeote36"])
def test_a_dropped_system_is_freed_while_its_opponent_lives_on(name):
    kept = bidsys.load(name)

    def use():
        other = bidsys.load(name)
        bid_and_explain(kept, other)
        bid_and_explain(other, kept)

    assert left_behind(use) == [0, 0, 0]


def play_strongly(system):
    if system.game.name == "bridge":
        pytest.importorskip("endplay")
    bid = next(bid for deal in random_deals(1, system.game) if (bid := system.auction(deal)).contract)
    return play_out(Play.start(bid.deal, bid.auction, system=system), player("strong", layouts=2))


def match_in_threads(system, cache):
    with ThreadPoolExecutor(2) as pool:
        return play_match(system, system, boards(system), executor=pool, cache=cache, player="quick")


def boards(system):
    return seeded_boards(8, 1, system.game)


USES = {
    "check": (SMALL, lambda system, cache: check(system, deals=20)),
    "notes": (SMALL, lambda system, cache: system_notes(system)),
    "diff": (SMALL, lambda system, cache: diff_systems(system, system.with_options({"low": 10}), 10)),
    "lead": (SMALL, lambda system, cache: opening_lead(system, kit.HEARTS, "1NT all pass").meaning.shows),
    "deal": (SMALL, lambda system, cache: next(fitting_deals(system, where={"N": "hcp >= low"}, seed=1))),
    "pickle": (SMALL, lambda system, cache: pickle.loads(pickle.dumps((system, system.auction(DEAL))))),
    "bridge play": (SMALL, lambda system, cache: play_strongly(system)),
    "bridgeote play": (SMALL_BRIDGEOTE, lambda system, cache: play_strongly(system)),
    "match": (SMALL_BRIDGEOTE, match_in_threads),
    "tune": (
        SMALL_BRIDGEOTE,
        lambda system, cache: tune_system(system, boards(system), workers=1, cache=cache, player="quick"),
    ),
}


@pytest.mark.parametrize("name", USES)
def test_no_tool_keeps_a_system(name, tmp_path):
    sheet, use = USES[name]
    assert left_behind(lambda: use(kit.load(sheet), tmp_path)) == [0, 0, 0]


def test_a_meaning_outlives_its_system_and_is_then_freed():
    def use():
        meaning = bidsys.load("sayc").read("1NT P 2C")[0]
        gc.collect()
        assert meaning.range("hcp") == (15, 17)

    assert left_behind(use) == [0, 0, 0]


def test_loading_and_dropping_sheets_does_not_add_objects():
    def objects_after(rounds):
        for _ in range(rounds):
            kit.load(SMALL).auction(DEAL)
        gc.collect()
        # The latest few thousand expressions stay, in caches of a fixed size.
        return sum(type(each) not in (Node, tuple, frozenset) for each in gc.get_objects())

    before = objects_after(2)
    assert objects_after(20) - before < 20


def test_a_system_in_use_keeps_the_positions_that_come_again():
    ours, theirs = kit.load(SMALL), kit.load(SMALL)
    assert left_behind(lambda: [ours.auction(DEAL) for _ in range(5)]) == [0, 0, 4]
    assert left_behind(lambda: [ours.auction(DEAL, opponents=theirs) for _ in range(5)]) == [0, 0, 4]


def test_emptied_positions_go_without_the_collector():
    system = bidsys.load("sayc")
    gc.collect()
    for deal in islice(random_deals(1, system.game), 30):
        system.auction(deal)
    system.empty_caches(keep_rules=True)
    left = alive(AuctionState)
    gc.collect()
    assert alive(AuctionState) == left


class Cycle:
    def __init__(self):
        self.next = self


def test_the_young_garbage_of_the_program_stays_young_while_it_bids():
    system, dropped, thresholds = bidsys.load("sayc"), weakref.WeakSet(), gc.get_threshold()
    gc.set_threshold(0)  # no collection but the one below
    try:
        for deal in islice(random_deals(77), 10):
            dropped.add(held := Cycle())
            system.auction(deal)
            del held
        assert len(dropped) == 10
        gc.collect(0)
    finally:
        gc.set_threshold(*thresholds)
    assert len(dropped) == 0


SETTINGS = """
import atexit, csv, decimal, gc, locale, logging, multiprocessing, os, random, signal, sys, threading
import warnings

import numpy, pydantic, yaml


def settings():
    return {
        "gc": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count(), list(gc.callbacks)),
        "limits": (sys.getrecursionlimit(), sys.getswitchinterval(), csv.field_size_limit()),
        "signals": [signal.getsignal(each) for each in sorted(signal.valid_signals())],
        "logging": (list(logging.root.handlers), logging.root.level, logging.root.manager.disable),
        "warnings": list(warnings.filters),
        "random": (random.getstate(), numpy.random.get_state()[1].tolist()),
        "numbers": (numpy.geterr(), numpy.get_printoptions(), repr(decimal.getcontext())),
        "process": (dict(os.environ), os.getcwd(), list(sys.path), locale.setlocale(locale.LC_ALL)),
        "start method": multiprocessing.get_start_method(allow_none=True),
        "streams": (sys.stdout, sys.stdout.encoding, sys.stdout.errors, sys.stderr, sys.excepthook),
        "threads": threading.active_count(),
        "yaml": repr([
            (each.yaml_constructors, each.yaml_implicit_resolvers) for each in (yaml.Loader, yaml.SafeLoader)
        ] + [yaml.SafeDumper.yaml_representers]),
    }


if __name__ == "__main__":
    before = settings()
    for name in "collect", "freeze", "unfreeze", "disable", "enable", "set_threshold":
        setattr(gc, name, None)
    import bidsys
    from bidsys.authoring.check import check
    from bidsys.authoring.notes import system_notes
    from bidsys.deals import fitting_deals
    from bidsys.match import play_match, seeded_boards

    sayc, small = bidsys.load("sayc"), bidsys.load(sys.argv[1])
    sayc.auction(next(fitting_deals(sayc, "1NT"))).decisions[0].meaning.shows
    small.sheet.to_yaml(), check(small, deals=5), system_notes(small)
    for workers in 1, 2:
        play_match(small, small, seeded_boards(2, 1, small.game), workers=workers, cache="cache")
    print([name for name, value in settings().items() if value != before[name]])
"""


def test_the_settings_of_the_process_stay_as_they_were(tmp_path):
    (tmp_path / "host.py").write_text(SETTINGS)
    command = [sys.executable, "host.py", kit.write(SMALL_BRIDGEOTE)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "[]\n")


def test_nothing_in_the_package_imports_the_collector():
    files = Path(bidsys.__file__).parent.rglob("*.py")
    assert [file.name for file in files if "import gc\n" in file.read_text("utf-8")] == []


forks = pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="there is no fork")
with_threads = pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")


def in_a_fork(function):
    """What a function returns in a forked worker. The limit only ends the test if the worker hangs."""
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply_async(function).get(timeout=120)


def while_another_thread_repeats(function):
    """What a function returns in each of several workers that are forked while a thread is running it."""
    started, stop = threading.Event(), threading.Event()

    def repeat():
        while not stop.is_set():
            function()
            started.set()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        assert started.wait(120)
        return {in_a_fork(function) for _ in range(4)}
    finally:
        stop.set()
        thread.join()


def bid_from_empty_caches():
    return str(bidsys.load("sayc").auction(DEAL).calls[0])


def solve():
    return solver.solve(DEAL, "N", "NT")


def solve_a_batch():
    hands = [hand.holdings for hand in bidsys.games.BRIDGE.deal(DEAL)]
    return tuple(solver.best_tricks([solver.Problem(hands, strain, "E") for strain in ("NT", "S")]))


@forks
@with_threads
def test_a_worker_bids_if_it_is_forked_while_a_thread_bids():
    assert while_another_thread_repeats(bid_from_empty_caches) == {"1NT"}


@forks
@with_threads
@pytest.mark.parametrize("function", [solve, solve_a_batch])
def test_a_worker_solves_if_it_is_forked_while_a_thread_solves(function):
    pytest.importorskip("endplay")
    assert while_another_thread_repeats(function) == {function()}


class Slow:
    def __init__(self, wait):
        self.wait = wait

    @cached_property
    def value(self):
        self.wait()
        return 7


def quick_value():
    return Slow(lambda: None).value


@forks
@with_threads
def test_a_worker_reads_a_cached_property_that_a_thread_was_working_out():
    meeting = threading.Barrier(2)
    thread = threading.Thread(target=lambda: Slow(lambda: (meeting.wait(), meeting.wait())).value)
    thread.start()
    meeting.wait()
    try:
        assert in_a_fork(quick_value) == 7
    finally:
        meeting.wait()
        thread.join()
