"""Par from a double-dummy table."""

from itertools import islice

import pytest

from bidsys import BidsysError
from bidsys.scoring import board_conditions, par

STRAINS = ("C", "D", "H", "S", "NT")


def table(digits):
    """From twenty hexadecimal digits: five strains for each of North, East, South and West."""
    tricks = iter(digits.replace(" ", ""))
    return {seat: {strain: int(next(tricks), 16) for strain in STRAINS} for seat in "NESW"}


@pytest.mark.parametrize(
    ("digits", "dealer", "vulnerable", "score", "contracts"),
    [
        pytest.param("66666 " * 4, "N", "None", 0, "", id="passed out"),
        pytest.param("66a66 55355 66966 55355", "N", "NS", 620, "4H N 10", id="one declarer"),
        pytest.param("66a46 55385 66a46 55375", "N", "NS", 300, "4SX E 8", id="a sacrifice"),
        pytest.param("66a46 55385 66a46 55375", "N", "EW", 420, "4H N 10, 4H S 10", id="too dear"),
        pytest.param("66b46 55285 66a46 55275", "N", "None", 450, "5H N 11", id="pushed up"),
        pytest.param("55557 55557 55556 55556", "S", "All", 90, "1NT N 7", id="first come, NS"),
        pytest.param("55557 55557 55556 55556", "W", "None", -90, "1NT E 7", id="first come, EW"),
        pytest.param("00000 ddddd 00000 ddddc", "N", "All", -2220, "7NT E 13", id="a grand slam"),
    ],
)
def test_par(digits, dealer, vulnerable, score, contracts):
    found = par(table(digits), dealer, vulnerable)
    assert (found.score, ", ".join("{} {} {}".format(*each) for each in found.contracts)) == (
        score,
        contracts,
    )


@pytest.mark.parametrize(
    ("given", "why"),
    [({}, "no tricks for N in C"), ("7475", "no tricks"), (table("6" * 19 + "e"), "W's tricks in NT")],
)
def test_a_bad_table(given, why):
    with pytest.raises(BidsysError, match=why):
        par(given)


def test_par_agrees_with_endplay(shared):
    dds, types = pytest.importorskip("endplay.dds"), pytest.importorskip("endplay.types")
    raw = pytest.importorskip("endplay._dds").ddTableResults()
    order = ("S", "H", "D", "C", "NT")
    with (shared / "deals" / "solved.tsv").open() as lines:
        tables = [table(line.split()[-1]) for line in islice(lines, 640)]
    for number, tricks in enumerate(tables, 1):
        for row, strain in enumerate(order):
            raw.resTable[row][:] = [tricks[seat][strain] for seat in "NESW"]
        conditions = types.Vul.from_board(number), types.Player.from_board(number)
        theirs = dds.par(dds.ddtable.DDTable(raw), *conditions)
        ours = par(tricks, *board_conditions(number))
        assert ours.score == theirs.score
        assert set(ours.contracts) == {
            (f"{c.level}{order[c.denom]}{'X' * (c.result < 0)}", "NESW"[c.declarer], 6 + c.level + c.result)
            for c in theirs
            if c.level
        }
