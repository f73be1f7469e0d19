"""Links to the hand viewer."""

from urllib.parse import quote, quote_plus

import pytest

from bidsys.errors import FileError
from bidsys.formats import BadBoard, read_boards, viewer_link

VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
CARDS = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"
LIN = (
    "pn|Ann Lee,,Zoé,|md|4ST98HA98DKQT7CAJ4,S764H763D6532C865,SAQ32HK54DJ8CKT97,|ah|Board 6|sv|e|"
    "mb|p|mb|1D!|an|3+ !D & 12+ (or so)|mb|p|nt|hm|mb|3N|mb|p|mb|p|mb|p|pc|HQ|pc|HA|mc|9|"
)
HANDS = "s=st98ha98dkqt7caj4&w=s764h763d6532c865&n=saq32hk54dj8ckt97"
QUERIES = {
    "percent": "lin=" + quote(LIN),
    "plus": "lin=" + quote_plus(LIN),
    "twice": "lin=" + quote(quote(LIN)),
    "bare": "lin=" + LIN,
    "half": "lin=" + LIN.replace(" ", "%20"),
    "among others": f"bbo=y&lin={quote(LIN)}&myhand=1#top",
    "seats": f"{HANDS}&sn=Ann+Lee&nn=Zo%C3%A9&d=e&v=e&b=6"
    "&a=p1d!(3+ !D %26 12+ (or so))p{hm}3nppp&p=hqha&c=9",
}


@pytest.mark.parametrize("form", QUERIES)
def test_each_form_of_a_link_gives_the_same_board(read, form):
    (board,) = read_boards(VIEWER + QUERIES[form])
    assert (str(board.deal), board.notes) == (CARDS, {1: "3+ ♦ & 12+ (or so)"})
    assert [board] == read(LIN)


@pytest.mark.parametrize("query", [QUERIES["plus"], QUERIES["seats"]], ids=["lin", "seats"])
@pytest.mark.parametrize("line", ["{}", "Board 6: {} (a top)", '<a href="{}">six</a>', "[six]({})", "<{}>"])
def test_text_around_links_is_skipped(read, query, line):
    link = VIEWER + (query.replace("&", "&amp;") if "href" in line else query)
    assert read(f"From Tuesday\n{line.format(link)}\n\n{line.format(link)}\nBye") == read(LIN) * 2


def test_a_contract_without_an_auction():
    (board,) = read_boards(f"{VIEWER}{HANDS}&a=-4sxn&p=hq&c=8")
    assert (board.auction, board.tags) == (
        None,
        {"Declarer": "N", "Contract": "4SX", "Result": "8", "Play": "E"},
    )


def test_as_in_the_viewer_north_deals_and_nobody_is_vulnerable():
    (board,) = read_boards(f"{VIEWER}{HANDS}&b=2&a=1dp1hppp")
    assert (board.number, board.dealer, board.vulnerable, board.tags["Declarer"]) == ("2", "N", "None", "S")


def test_an_ending_with_its_leader_and_trumps():
    (board,) = read_boards(f"{VIEWER}s=sah2&w=skh3&n=sqh4&e=sjh5&a=-wh&p=sk{{forced}}sq&i=Lead+a+spade")
    assert (board.tags["Contract"], board.tags["Play"], board.sections) == (
        "H",
        "W",
        {"Play": ("SK SQ - -",)},
    )
    assert board.comments == {"": ("Lead a spade",), "Play": ("forced",)}
    assert list(read_boards(viewer_link(board))) == [board]


def test_a_bidding_problem():
    (board,) = read_boards(f"{VIEWER}s=sakxxxhqxdjxxcxxx&d=n&v=-&a=1ddr?")
    assert (board.deal, str(board.auction), board.vulnerable) == (None, "1D X XX", "None")


def test_a_bad_link_loses_no_other(read):
    queries = [HANDS, f"{HANDS}&d=q", "linurl=a.lin", "lin=" + LIN.replace("3N", "1C"), HANDS]
    first, *bad, last = read("\n".join(VIEWER + query for query in queries))
    assert str(first.deal) == str(last.deal) == CARDS
    assert [(each.line, each.faulty) for each in bad] == [(2, {"Dealer"}), (3, set()), (4, {"Auction"})]


def test_a_link_without_a_board_is_refused():
    with pytest.raises(FileError, match="the link holds no board"):
        next(read_boards("https://example.org/abc"))


def test_a_link_that_we_make(read):
    (board,) = read(LIN)
    link = viewer_link(board)
    assert link.startswith(f"{VIEWER}lin=pn%7CAnn%20Lee%2C%2CZo%C3%A9%2C%7Cst%7C%7Cmd%7C4ST98")
    assert list(read_boards(link)) == [board]
    with pytest.raises(FileError, match="no link was made"):
        viewer_link(BadBoard("a.lin", 1, "broken"))
