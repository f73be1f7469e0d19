"""Reading LIN."""

import random
import textwrap
import tracemalloc

import pytest

from bidsys.errors import FileError
from bidsys.formats import Board, read_boards
from bidsys.games import BRIDGEOTE

CARDS = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"
THREE = "ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97"
MD = f"md|4{THREE},SKJ5HQJT2DA94CQ32|"
CALLS = "mb|p|mb|1D|an|3+ !D, très bon|mb|p|mb|1S!|mb|p|mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|"
PLAY = "pg||pc|H7|pc|H4|pc|HT|pc|HA|pg||pc|dK|pc|d2|mc|10|"


def lin(number, md=MD, sv="n", body=CALLS + PLAY):
    return f"pn|Ann,Bob,Zoé,Dan|st||{md}rh||ah|Board {number}|sv|{sv}|{body}pg||\n"


TWO = lin(1) + lin(2)


def test_a_board(read):
    (board,) = read("\n" + lin(7))
    assert (board.number, str(board.deal), board.dealer, board.vulnerable) == ("7", CARDS, "E", "NS")
    assert (str(board.auction), board.line) == ("P 1D P 1S P 1NT P 3NT P P P", 2)
    assert (board.notes, board.alerts) == ({1: "3+ ♦, très bon"}, {3})
    assert board.tags == {
        **{"South": "Ann", "West": "Bob", "North": "Zoé", "East": "Dan"},
        **{"Contract": "3NT", "Declarer": "S", "Result": "10", "Play": "W"},
    }
    assert board.sections == {"Play": ("H7 H4 HT HA", "D2 - - DK", "*")}


@pytest.mark.parametrize(
    "md", [MD, f"md|4{THREE},|", f"md|4{THREE}|", f"md|4{THREE},SHDC|", MD.lower(), MD.replace("T", "10")]
)
def test_every_usual_form_of_a_deal(read, md):
    (board,) = read(md)
    assert (str(board.deal), board.dealer) == (CARDS, "E")


def test_two_hands_are_no_deal_and_no_fault(read):
    (board,) = read("md|1ST98HA98DKQT7CAJ4,,SAQ32HK54DJ8CKT97,|")
    assert (board.deal, board.tags) == (None, {"Deal": "S:T98.A98.KQT7.AJ4 - AQ32.K54.J8.KT97 -"})


def test_vulnerability(read):
    boards = read("".join(lin(4, sv=sv) for sv in ("o", "0", "", "n", "E", "b")) + f"{MD}ah|Board 3|")
    assert [board.vulnerable for board in boards] == ["None", "None", "None", "NS", "EW", "All", "None"]


FORMS = {
    "utf-16": TWO.encode("utf-16"),
    "mark": TWO.encode("utf-8-sig"),
    "cp1252": TWO.encode("cp1252"),
    "crlf": TWO.replace("\n", "\r\n"),
    "cr": TWO.replace("\n", "\r"),
    "one line": TWO.replace("\n", ""),
    "a field a line": TWO.replace("|", "|\n"),
    "wrapped": "\n".join(textwrap.wrap(TWO.replace("\n", ""), 7, drop_whitespace=False)),
    "no-break spaces": TWO.replace(" ", "\xa0"),
    "spaces": TWO.replace("|", " | "),
    "capital keys": TWO.replace("mb|", "MB|").replace("md|", "MD|").replace("pn|", "PN|"),
    "title and totals": f"Tuesday pairs\n{TWO}Produced 2 hands\n",
    "text between": lin(1) + "A hard one\n" + lin(2),
    "stray bars": TWO.replace("sv|n|", "sv|n||").replace("mb|1N", "mb||1N"),
    "missing bars": TWO.replace("||", "|"),
    "unknown keys": TWO.replace("rh||", "zz|3.5|sk||"),
    "names after the deal": TWO.replace("pn|Ann,Bob,Zoé,Dan|", "").replace("rh||", "pn|Ann,Bob,Zoé,Dan|"),
    "quoted": "".join(f'"{line}"\n' for line in TWO.splitlines()),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_way_a_file_was_saved_changes_nothing(read, form):
    assert read(FORMS[form]) == read(TWO)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("mb|1n|mb|d|mb|r|", "1NT X XX"),
        ("mb|1NT|mb|X|mb|XX|mb|Pass|", "1NT X XX P"),
        ("mb|-1ddppp|", "1D X P P P"),
        ("mb|1♠|mb|ap|", "1S P P P"),
        ("mb|p|" * 5, "P P P P"),
    ],
)
def test_calls(read, body, expected):
    assert str(read(MD + body)[0].auction) == expected


def test_as_in_the_viewer_the_number_gives_neither_dealer_nor_vulnerability(read):
    (board,) = read(f"qx|o2|md|{THREE}|ah|Board 2|mb|1D|")
    assert (board.number, board.dealer, board.vulnerable) == ("2", "N", "None")


@pytest.mark.parametrize("remarks", ["cr|9|cb|1|my red\ncr|2|cb|3|my blue\n\n", "cr|9|my red cg|2|and so\n"])
def test_remarks_after_bars_are_skipped(read, remarks):
    assert read(remarks + lin(1).replace("mb|1N|", "mb|1N| a bid\nzz|1|")) == read(lin(1))


@pytest.mark.parametrize(
    ("display", "tags"),
    [
        ("P3NS", {"Declarer": "S", "Contract": "3NT"}),
        ("pwh", {"Declarer": "S", "Contract": "H"}),
        ("PW", {"Declarer": "S", "Contract": "NT"}),
    ],
)
def test_a_play_without_an_auction(read, display, tags):
    (board,) = read(f"dt|{display}|{MD}pc|H7|pc|H4|")
    assert (board.tags, board.sections) == (tags | {"Play": "W"}, {"Play": ("H7 H4 - -",)})


def test_a_bar_inside_an_explanation_is_kept(read):
    assert read(f"{MD}mb|1C|an|clubs|balanced|mb|p|")[0].notes == {0: "clubs|balanced"}


def test_a_match(read):
    first, second, third = read(
        "vg|Cup,Final,I,5,6,Lyon,0,Nice,12|\nrs|3NS+2,4SNx-1,PASS,|\npn|a,b,c,d,e,f,g,h|pg||\n"
        f"qx|o5|{MD}sv|b|mb|p|nt|kib: hello|pg||\n{CALLS[5:]}\nqx|c5|\nmb|p|\nqx|o6|{MD}\nqx|c6|"
    )
    assert first.tags == {
        **{"Event": "Cup", "Stage": "Final", "Scoring": "IMP", "HomeTeam": "Lyon", "VisitTeam": "Nice"},
        **{"Room": "Open", "South": "a", "West": "b", "North": "c", "East": "d"},
        **{"Contract": "3NT", "Declarer": "S", "Result": "11"},
    }
    assert first.comments == {"Auction": ("kib: hello",)}
    assert (second.number, second.deal, second.dealer, second.vulnerable) == ("5", first.deal, "E", "All")
    names = ("Room", "South", "East", "Contract", "Declarer", "Result")
    assert [second.tags[name] for name in names] == ["Closed", "e", "h", "4SX", "N", "9"]
    assert (third.number, third.tags["Contract"]) == ("6", "Pass")


def test_a_full_play_gives_the_result(read):
    deal = "md|1SAKQJT98765432,HAKQJT98765432,DAKQJT98765432,|mb|1S|mb|p|mb|p|mb|p|"
    play = "pc|HA|pc|DA|pc|CA|pc|SA|" + "".join(f"pc|{s}{r}|" for r in "KQJT98765432" for s in "SHDC")
    (board,) = read(deal + play)
    assert (board.tags["Result"], board.sections["Play"][-1]) == ("13", "H2 D2 C2 S2")


@pytest.mark.parametrize("claim", ["-9752", "14", "", "all"])
def test_a_nonsense_claim_is_no_result(read, claim):
    assert "Result" not in read(f"{MD}{CALLS}mc|{claim}|")[0].tags


@pytest.mark.parametrize(
    ("bad", "faulty", "words"),
    [
        (lin(2, MD.replace("ST98", "ST9")), "Deal", "has 12 cards"),
        (lin(2, MD.replace("ST98", "SA98")), "Deal", "(SA) is in both"),
        (lin(2, MD.replace("ST98", "SZ98")), "Deal", "is not a hand"),
        (lin(2, MD.replace("|4", "|5")), "Dealer", "'5' is not a dealer"),
        (lin(2, sv="q"), "Vulnerable", "'q' is not a vulnerability"),
        (lin(2, body="mb|1S|mb|1C|" + PLAY), "Auction", "1C by S is illegal"),
        (lin(2, body="mb|8S|"), "Auction", "is not a call"),
        (lin(2, body=CALLS + "pc|HA|"), "Play", "W is to play to trick 1, but HA is in S's hand"),
        (lin(2, body=CALLS + "pc|H1|"), "Play", "'H1' is not a card"),
        (lin(2, body="mb|1S|pc|HA|"), "Play", "the auction gives no contract"),
        (lin(2, body="mb|1S|mb2S|mb|p|"), "", "'mb2S' is not a key"),
        (lin(2)[:50] + "\n", "Deal", "Deal: "),
        (lin(2, body=f"an|{'x' * 150_000}|"), "", "longer than 100,000"),
        (lin(2, body="mb||" * 60_000), "", "longer than 1,000,000"),
    ],
    ids=lambda value: value[-24:],
)
def test_one_bad_board_loses_no_other(read, bad, faulty, words):
    first, fault, last = read(lin(1) + bad + lin(3))
    assert [first, last] == read(lin(1) + lin(3))
    assert (fault.line, fault.faulty) == (2, {faulty} - {""})
    assert words in fault.message
    assert (fault.board.deal is None) == (faulty == "Deal")


def test_a_board_that_lost_its_deal_does_not_join_the_one_before(read):
    first, second = read(lin(1) + lin(2, md=""))
    assert (first, second.number, second.deal) == (*read(lin(1)), "2", None)


def test_a_file_without_a_board_is_refused(read):
    with pytest.raises(FileError, match="no board found; a LIN board has a deal"):
        read("vg|Cup,Final,I,1,16,A,0,B,0|pg||")


def test_pbn_that_quotes_lin_is_still_pbn(read):
    (board,) = read(f'{{ {lin(1)} }}\n[Board "9"]\n[Deal "{CARDS}"]\n')
    assert board.number == "9"


def test_lin_is_for_bridge_alone(tmp_path):
    (tmp_path / "a.lin").write_text(MD)
    with pytest.raises(FileError, match="LIN holds only bridge boards"):
        next(read_boards(tmp_path / "a.lin", game=BRIDGEOTE))


def test_a_file_of_one_line_streams(tmp_path):
    path = tmp_path / "big.lin"
    path.write_text(f"{MD}nt|{'cœur ' * 4000}|" * 300, "utf-8")
    tracemalloc.start()
    sound = sum(board.comments == {"": (("cœur " * 4000).strip(),)} for board in read_boards(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert sound == 300
    assert peak < path.stat().st_size / 3


def test_a_line_that_is_cut_anywhere_spares_its_neighbours(read):
    first, last = read(lin(1) + lin(3))
    for cut in random.Random(2026).sample(range(len(lin(2))), 150):
        found = read(lin(1) + lin(2)[:cut] + "\n" + lin(3))
        assert (found[0], found[-1]) == (first, last), lin(2)[:cut]
        assert all(isinstance(each, Board) or each.line == 2 for each in found), lin(2)[:cut]
