"""What the tests of matches share: a sheet, solved deals and a mock program."""

import os
import sys
import time
from pathlib import Path

SHEET = """\
name: Tiny
options: {enough: 9}
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 1NT, when: balanced and 15 <= hcp <= 17, says: Balanced}
  - title: Raises
    after: 1NT
    rules:
      - {call: 3NT, when: hcp >= enough, says: To play}
"""

# One side has 16 points opposite 13, 10, 9 and 10. The last table is made up, so that 3NT fails.
SOLVED = """\
N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865\tbbaab22332bb9ab22332
N:KJ5.QJT2.A94.T32 AQ32.K54.Q8.KQ97 764.763.K532.865 T98.A98.JT76.AJ4\t22422aa9aa22322aa9aa
N:T98.A98.KJT7.J64 KJ5.QJT2.A94.AT3 AQ32.K54.Q8.KQ97 764.763.6532.852\tba9b922322ba9b922322
N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.JT76.AJ4 764.763.K532.865\t99888335439988833543
"""

# It always passes. But while the file `broken` exists, it runs that file on the boards that West deals.
_MOCK = """\
import json, os, subprocess, sys, time

def note(pid):
    with open("pids", "a") as pids:
        print(pid, file=pids)

note(os.getpid())
for line in sys.stdin:
    with open("asked", "a") as asked:
        asked.write(line)
    if json.loads(line)["dealer"] == "W" and os.path.exists("broken"):
        exec(open("broken").read())
    else:
        print('{"call": "pass", "extra": 1}', flush=True)
"""

HANG = """\
note(subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(100)"]).pid)
open("hanging", "w").close()
time.sleep(100)
"""


def mock(fault=None):
    """The command of a program in the current folder."""
    Path("mock.py").write_text(_MOCK)
    if fault:
        Path("broken").write_text(fault)
    return [sys.executable, "-S", "mock.py"]


def until(condition):
    """Whether a condition comes true. The limit only keeps a failing test from hanging."""
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def all_ended():
    """Whether every mock program and its children have ended, or soon do."""
    pids = [int(pid) for pid in Path("pids").read_text().split()]
    return bool(pids) and until(lambda: not any(map(_runs, pids)))


def _runs(pid):
    if os.name == "nt":  # where signal 0 is no mere question
        return False
    try:
        os.kill(pid, 0)
        status = Path(f"/proc/{pid}/stat")
        return not Path("/proc/self").exists() or status.read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
