"""A rule on one line is the same as its long form, and its faults are found in their places."""

import pytest
import sheetkit as kit


def sheet(*lines):
    return 'sections:\n  - after: ""\n    rules:\n' + "".join(f"      {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("P", "{call: P}"),
        ("1NT: 15-17 hcp, balanced", "{call: 1NT, when: '15-17 hcp, balanced'}"),
        ("2C: 5-5 in [H, C]", "{call: 2C, when: '5-5 in [H, C]'}"),
        ("2NT: otherwise; It's weak; or not", "{call: 2NT, says: It's weak; or not}"),
        (
            "2C: 23+ hcp; Strong, {hcp} HCP [artificial, Forcing]",
            "{call: 2C, when: 23+ hcp, says: 'Strong, {hcp} HCP', artificial: true, forcing: round}",
        ),
        (
            "2M: 6+ M; [game forcing, agrees M, tag one, tag two]",
            "{call: 2M, when: 6+ M, forcing: game, agrees: M, tags: [one, two]}",
        ),
        ("cheapest H: ; [pass-or-correct, no tags]", "{call: cheapest H, pass_or_correct: true, tags: []}"),
        (
            "1C: ; Strong [forcing to 1NT, announce, alert]",
            "{call: 1C, says: Strong, forcing: 1NT, announce: 'true', alert: true}",
        ),
    ],
)
def test_the_two_forms_are_one(short, long):
    assert kit.load(sheet(f"- {short}")).sheet == kit.load(sheet(f"- {long}")).sheet


def test_answers_and_other_keys_go_below():
    system = kit.load(sheet("- 1NT: balanced", "  tags: [notrump]", "  then:", "    - 4M: 5+ M", "    - 3NT"))
    assert [kit.call(system, hand, "1NT P") for hand in (kit.HEARTS, kit.WEAK)] == ["4H", "3NT"]
    assert (system.bid(kit.HEARTS, "1NT P").rule.line, system.read("1NT")[0].tags) == (7, {"notrump"})


def test_a_letter_that_only_the_call_names_runs_from_the_highest_suit():
    system = kit.load(sheet("- 1x: 4+ x"))
    assert [kit.call(system, hand) for hand in (kit.TWELVE, "AQ3.K54.J872.QT9")] == ["1S", "1D"]


@pytest.mark.parametrize(
    ("rule", "at", "words"),
    [
        ("1NT: 15-17 hcp, balansed; Strong", "balansed", "Did you mean 'balanced'?"),
        ("1NT: balanced; Strong, {hpc} HCP", "hpc", "unknown name 'hpc'"),
        ("2C: 23+ hcp; Strong [artifical]", "artifical", "Did you mean 'artificial'?"),
        ("2C: 23+ hcp; [forcing, game forcing]", "game", "gives its 'forcing' twice"),
        ("8C: balanced", "8C", "cannot read the call"),
    ],
)
def test_a_fault_is_found_in_its_place(rule, at, words):
    (problem,) = kit.problems(sheet(f"- {rule}"))
    assert (problem.line, problem.column) == (4, 9 + rule.index(at))
    assert words in f"{problem.message} {problem.hint}"


def test_doubles_are_ignored_only_on_request_and_only_of_artificial_or_forcing_bids():
    rules = sheet(
        "- 1C: 16+ hcp; [artificial]",
        "  then:",
        "    - 1D: ; [forcing]",
        "      then: [1H]",
        "- 1S: 5+ spades",
        "  then: [2S]",
    )
    auctions = "1C X", "1C X 1D X", "1C P 1D X", "1S X"
    for head, calls in ("", ["P"] * 4), ("ignore_doubles: true\n", ["1D", "1H", "1H", "P"]):
        assert [kit.call(kit.load(head + rules), kit.WEAK, each) for each in auctions] == calls
