"""`bidsys review`, with the small system."""

import pytest

SESSION = """\
[Board "2"]
[North "A. <b>Player</b>"]
[South "B. Partner"]
[Dealer "N"]
[Vulnerable "All"]
[Deal "N:AQ32.K54.Q8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KJT7.AJ4 764.763.6532.865"]
[Result "10"]
[DoubleDummyTricks "aaaaaaaaaa3333333333"]
[Auction "N"]
1NT Pass Pass Pass
"""
FAULTY = '\n[Board "3"]\n[Deal "N:AQ32.K54.Q8.KQ97"]\n[Auction "N"]\n1NT 1C\n'


@pytest.fixture
def review(club, folder):
    (folder / "session.pbn").write_text(SESSION, "utf-8")
    return lambda *args: club("review", "session.pbn", *args)


def test_the_json(review):
    found = review("--pair", "partner", "--json").json
    (board,) = found["boards"]
    (departure,) = board["departures"]
    assert (board["board"], board["recorded"]) == (2, ["1NT", "P", "P", "P"])
    assert [departure[key] for key in ("index", "call", "system", "kind")] == [2, "P", "3NT", "agreement"]
    assert departure["imps"] > 5 and departure["rule"]["section"] == "Answers"
    assert (board["result"]["score"], board["par"]["score"], board["par"]["source"]) == (180, 630, "file")
    assert [(each["call"], each["count"], each["boards"]) for each in found["summary"]] == [("3NT", 1, [2])]


def test_the_text_in_french(review):
    text = " ".join(review("--pair", "NS", "--lang", "fr").out.split())
    assert "Sud (B. Partner) a choisi Passe, et le système dit 3SA." in text
    assert "Pour les jouer, de bon cœur" in text and "Écart au par -10 IMP" in text


def test_the_page_keeps_names_as_text_and_marks_the_call(review, folder):
    result = review("--pair", "NS", "-o", "review.html")
    page = (folder / "review.html").read_text("utf-8")
    assert (result.code, result.out) == (0, "")
    assert "<h1>Review for A. &lt;b&gt;Player&lt;/b&gt; and B. Partner</h1>" in page
    assert '<td>1NT</td><td>Pass</td><td><b class="marked">Pass</b><sup>1</sup></td>' in page


def test_the_quiz_asks_the_position(review, club, folder):
    assert review("--pair", "NS", "--quiz", "missed.pbn").code == 0
    assert '[Deal "N:- - T98.A98.KJT7.AJ4 -"]' in (folder / "missed.pbn").read_text("utf-8")
    result = review("--pair", "EW", "--quiz", "none.pbn")
    assert "no position to ask" in result.err and not (folder / "none.pbn").exists()


def test_a_fault_is_reported_and_keeps_an_earlier_page(review, folder):
    (folder / "session.pbn").write_text(SESSION + FAULTY, "utf-8")
    (folder / "review.html").write_text("earlier")
    result = review("--pair", "NS", "--json", "-o", "review.html")
    assert result.code == 2 and "session.pbn:" in result.err
    assert [each["skipped"] for each in result.json["boards"]] == [None, "fault"]
    assert (folder / "review.html").read_text() == "earlier" and (folder / "review.partial.html").exists()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ((), "name the pair with --pair. Give NS, EW or one of:\n  A. <b>Player</b> & B. Partner"),
        (("--pair", "NS", "--quiz", "session.pbn", "--force"), "this command reads that file"),
        (("--pair", "NS", "-o", "review.pdf"), "End it with .html"),
        (("--pair", "NS", "-o", "both.html", "--quiz", "./both.html"), "a file each"),
    ],
)
def test_bad_input(review, args, message):
    result = review(*args)
    assert result.code == 2 and message in result.err
