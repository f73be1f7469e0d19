"""`bidsys auction`."""

from pathlib import Path

import pytest

from bidsys.formats import read_boards

DEAL = "N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"
EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "club_night.pbn"


def board(number, deal=DEAL, more=""):
    return f'[Board "{number}"]\n[Dealer "N"]\n[Deal "{deal}"]\n{more}\n'


@pytest.fixture
def write(folder):
    return lambda *boards: (folder / "club.pbn").write_text("".join(boards), "utf-8")


def test_json_is_one_object_for_each_board(club):
    assert club("auction", "club.pbn", "--json").objects == [
        {
            "board": 1,
            "deal": "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865",
            "dealer": "S",
            "vulnerable": "NS",
            "calls": ["P", "P", "P", "P"],
            "contract": None,
            "declarer": None,
        },
        {
            "board": 2,
            "deal": DEAL,
            "dealer": "N",
            "vulnerable": "All",
            "calls": ["1NT", "P", "3NT", "P", "P", "P"],
            "contract": "3NT",
            "declarer": "N",
        },
    ]


def test_a_page(club):
    assert club("auction", "club.pbn", "--board", "2", "--compare").out == (
        """\
Board 2. Dealer North. All vulnerable.

           North, 16 HCP                  West   North  East   South
           ♠ AQ32                                1NT    Pass   3NT
           ♥ K54                          Pass   Pass   Pass
           ♦ Q8                           Contract: 3NT by North
           ♣ KQ97
West, 0 HCP           East, 11 HCP        At the table
♠ 764                 ♠ KJ5               West   North  East   South
♥ 763                 ♥ QJ102                    1NT    Pass   2NT
♦ 6532                ♦ A94               Pass   Pass   Pass
♣ 865                 ♣ 1032              Contract: 2NT by North
           South, 13 HCP
           ♠ 1098
           ♥ A98
           ♦ KJ107
           ♣ AJ4

  North  1NT  Balanced, 15-17
  South  3NT  To play

  The table left the system after 1NT Pass: South chose 2NT. The sheet calls 3NT
  (To play).

"""
    )


def test_brief(club):
    assert club("auction", "club.pbn", "--brief").out.splitlines() == [
        "  1  passed out      S: P P P P",
        "  2  3NT by North    N: 1NT P 3NT P P P",
    ]
    assert club("auction", "club.pbn", "--brief", "--compare").out.splitlines() == [
        "  1  passed out      table: no auction",
        "  2  3NT by North    table: 2NT by North    call 3: S chose 2NT, not 3NT",
    ]


def test_compare_adds_the_recorded_calls(club):
    found = club("auction", "club.pbn", "--json", "--compare").objects
    assert [each["recorded"] for each in found] == [[], ["1NT", "P", "2NT", "P", "P", "P"]]


@pytest.mark.parametrize(
    ("more", "verdict"),
    [
        ("", "The file has no auction to compare."),
        ('[Auction "N"]\n1NT Pass 3NT AP\n', "The table made the system's calls."),
        ('[Auction "N"]\n1NT Pass\n', "The table made the system's calls, as far as it went."),
        ('[Auction "N"]\n1C AP\n', "at the first call: North chose 1♣. The sheet calls 1NT"),
    ],
)
def test_the_verdict_of_a_comparison(club, write, more, verdict):
    write(board(1, more=more))
    assert verdict in " ".join(club("auction", "club.pbn", "--compare").out.split())


def test_a_boards_label_is_its_number_its_text_or_its_place(club, write):
    write(board("007"), board("12b"), board("?"))
    assert [each["board"] for each in club("auction", "club.pbn", "--json").objects] == [7, "12b", 3]
    chosen = club("auction", "club.pbn", "--json", "--board", "3", "--board", "7", "-o", "out.pbn")
    assert [each["board"] for each in chosen.objects] == [7, 3]
    assert [int(each.number) for each in read_boards("out.pbn")] == [7, 3]


def test_a_board_that_is_not_there(club, folder):
    assert club("auction", "club.pbn", "--board", "9", "-o", "out.pbn") == (
        2,
        "",
        "club.pbn has no board '9'\n",
    )
    assert not (folder / "out.pbn").exists()


def test_the_opponents_sit_east_west(club):
    args = "auction", "club.pbn", "--board", "1", "--json"
    data = club(*args, "--opponents", "club.yaml", "--opponents-option", "nt_min=12").json
    assert (data["contract"], data["declarer"]) == ("1NT", "E")


def test_output_has_the_explanations_as_notes(club):
    assert club("auction", "club.pbn", "-o", "bid.pbn").code == 0
    first, second = read_boards("bid.pbn")
    assert first.tags["Contract"] == "Pass"
    assert str(second.auction) == "1NT P 3NT P P P"
    assert second.notes == {0: "Balanced, 15-17", 2: "To play"}
    assert second.tags["BidSystemNS"] == second.tags["BidSystemEW"] == "Club"


def test_bad_boards_are_reported_and_the_others_bid(club, write):
    write(
        board(1, DEAL.replace("AQ32", "AQ3")),
        board(2, more='[Auction "N"]\n1NT 1C\n'),
        board(3, more='[Vulnerable "Perhaps"]\n'),
        board(4),
    )
    result = club("auction", "club.pbn", "--json", "--compare", "-o", "out.pbn")
    assert result.code == 2
    assert [(each["board"], each["recorded"]) for each in result.objects] == [(2, []), (4, [])]
    assert [line.split(": ")[:2] for line in result.err.splitlines()] == [
        ["club.pbn:3", "Deal"],
        ["club.pbn:9", "Auction"],
        ["club.pbn:14", "Vulnerable"],
    ]
    assert [bool(each.auction) for each in read_boards("out.pbn")] == [False, True, False, True]
    assert "{Not bid: Vulnerable: 'Perhaps'" in Path("out.pbn").read_text("latin-1")
    assert club("auction", "club.pbn", "--board", "4").code == 0


def test_a_board_with_an_unknown_contract_is_bid(club, write):
    write(board(1, more='[Contract "?"]\n[Declarer "?"]\n[Result "?"]\n'))
    assert club("auction", "club.pbn", "--json").json["contract"] == "3NT"


def test_a_board_without_a_full_deal_is_skipped_and_kept(club, write):
    write(board(1, "N:AQ32.K54.Q8.KQ97 - - -"), board(2))
    result = club("auction", "club.pbn", "--json", "-o", "out.pbn")
    assert (result.code, result.json["board"]) == (0, 2)
    assert result.err == "club.pbn:1: board 1 has no full deal, and is skipped\n"
    assert next(read_boards("out.pbn")).tags["Deal"] == "N:AQ32.K54.Q8.KQ97 - - -"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("absent.pbn",), "cannot read absent.pbn: no such file"),
        (("club.yaml",), "club.yaml: no board found"),
        (("club.pbn", "-o", "absent/out.pbn"), "cannot write absent/out.pbn: its folder does not exist"),
    ],
)
def test_files_that_cannot_be_used(club, args, message):
    code, out, err = club("auction", *args)
    assert (code, out) == (2, "")
    assert err.startswith(message)


def test_the_example_file_reads_well_in_80_columns(run):
    code, out, err = run("auction", EXAMPLE)
    assert (code, err, out.count("Contract: ")) == (0, "", 8)
    assert max(map(len, out.splitlines())) <= 80


def test_every_board_of_a_real_tournament(run, shared):
    path = shared / "files" / "tournament.pbn"
    result = run("auction", path, "--json")
    assert (result.code, result.err) == (0, "")
    assert [each["deal"] for each in result.objects] == [str(each.deal) for each in read_boards(path)]


MD = "md|3ST98HA98DKJT7CAJ4,S764H763D6532C865,SAQ32HK54DQ8CKQ97,|"
MATCH = (
    "vg|Cup,Final,I,1,1,A,0,B,0|pn|Ann,Bob,Cy,Dan,Eve,Flo,Gus,Hal|\n"
    f"qx|o1|{MD}sv|o|mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|\n"
    f"qx|c1|{MD}sv|o|mb|1N|mb|p|mb|2N!|an|to 3!C|mb|p|mb|3C|mb|p|mb|p|mb|p|\n"
)


def test_a_match_is_compared_room_by_room(club, write):
    write(MATCH)
    assert club("auction", "club.pbn", "--brief", "--compare").out.splitlines() == [
        "  1 open    3NT by North    table: 3NT by North    same calls",
        "  1 closed  3NT by North    table: 3C by North     call 3: S chose 2NT, not 3NT",
    ]
    page = " ".join(club("auction", "club.pbn", "--compare").out.split())
    assert "Board 1, closed room. Dealer North." in page
    assert "South (Eve) chose 2NT (to 3♣). The sheet calls 3NT (To play)." in page


def test_output_as_lin_alerts_the_artificial_calls(club, write):
    write(board(1, "S:AQ32.K54.Q8.KT97 T98.QJT2.A94.Q32 KJ5.A98.KJT7.AJ4 -"))
    assert club("auction", "club.pbn", "-o", "out.lin").code == 0
    assert "mb|1N|an|Balanced, 15-17|mb|p|mb|2C!|an|Asks for a major|" in Path("out.lin").read_text("utf-8")


def test_a_link_in_place_of_a_file(club):
    link = "https://www.bridgebase.com/tools/handviewer.html?lin="
    found = club("auction", f"{link}{MD}mb|1C|{'pg||' * 100}", "--json", "--compare").json
    assert (found["deal"], found["contract"], found["recorded"]) == (DEAL, "3NT", ["1C"])
    assert club("auction", link + MD, "--board", "9") == (2, "", "link has no board '9'\n")


def test_a_board_whose_dealer_is_in_doubt_is_not_bid(club, write):
    write(f"{MD.replace('|3', '|7')}\n{MD}sv|z|\n{MD}mb|9C|\n")
    result = club("auction", "club.pbn", "--json")
    assert (result.code, result.json["board"], len(result.err.splitlines())) == (2, 3, 3)
