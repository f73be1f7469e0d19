import pytest

from bidsys import BidsysError, solver
from bidsys.deals import numbered
from bidsys.formats import read_boards, write_boards
from bidsys.play import Play, player
from bidsys.render.systems import switches
from bidsys.table import records, rubbers
from bidsys.table.bridge_reasons import card_reason
from bidsys.table.claims import claimable
from bidsys.table.sides import Side
from bidsys.table.sitting import NoMoreBoards, Sitting


def make(sitting, moves, claim=None):
    for move in moves.split():
        sitting.move(move)
    if claim is not None:
        sitting.claim(claim)


def totals(sitting):
    return [rubber.totals for rubber in rubbers.rubbers(sitting.rounds)]


def test_a_rubber_sets_the_dealer_the_vulnerability_and_the_part_score(sitting, cards):
    make(sitting, "2S P P P", claim=8)
    sitting.deal_composed(cards)
    now = sitting.now
    assert (now.auction.dealer, now.auction.vulnerable, now.part_scores) == ("E", "None", (60, 0))
    make(sitting, "P 1NT P P P", claim=7)
    sitting.deal_composed(cards)
    now = sitting.now
    assert (now.auction.dealer, now.auction.vulnerable, now.part_scores) == ("S", "NS", (0, 0))
    make(sitting, "3NT P P P", claim=9)
    assert totals(sitting) == [{"NS": 900, "EW": 0}]
    sitting.deal_next()
    assert sitting.now.auction.vulnerable == "None" and totals(sitting)[1] == {"NS": 0, "EW": 0}


def test_honours_go_to_the_side_that_holds_them(sides):
    sitting = Sitting(sides=sides, seed=1)
    sitting.deal_composed({"W": "AKQJT...", "S": ".AK.."})
    make(sitting, "1S P P P", claim=7)
    assert totals(sitting) == [{"NS": 30, "EW": 150}]


def test_a_replay_and_a_deal_given_up_score_nothing(sitting):
    make(sitting, "3NT P P P", claim=9)
    sitting.choose(dealer="S")
    sitting.replay()
    assert (sitting.now.auction.dealer, sitting.now.auction.vulnerable) == ("S", "None")
    make(sitting, "7NT P P P", claim=13)
    assert sitting.first_result().play.result == 9
    sitting.deal_numbered(5)
    make(sitting, "1C P")
    sitting.deal_next()
    assert totals(sitting) == [{"NS": 100, "EW": 0}] and len(sitting.rounds) == 3
    assert (sitting.now.deal, sitting.now.auction.dealer) == (numbered(6), "E")


def test_the_sheets_bid_to_the_score(sitting):
    sitting.choose(sides=(Side("sayc"),) * 2)
    make(sitting, "2S P P P", claim=8)
    sitting.deal_next()
    names = "natural.scoring", "natural.part_score", "natural.their_part_score"
    options = [[system.options[name] for name in names] for system in sitting.now.systems(None)]
    assert options == [["rubber", 60, 0], ["rubber", 0, 60]]


def test_undo_goes_back_to_the_persons_last_choice(sitting):
    make(sitting, "1NT P")
    assert not sitting.undo()
    make(sitting, "3NT P P P HQ H8 H3", claim=5)
    seen = []
    while sitting.undo():
        seen.append(f"{sitting.now.auction} {sitting.now.play or ''}".strip())
    assert seen == ["1NT P 3NT P P P HQ H8 H3", "1NT P 3NT P P P HQ", "1NT P"]


def test_the_person_takes_over_from_partner_and_sees_no_more_than_that(sitting):
    make(sitting, "1NT P 3NT P P")
    assert sitting.now.seen_from("S") == {"S"}
    make(sitting, "P")
    assert (sitting.now.seen_from("S"), sitting.now.seen_from("W")) == ({"S", "N"}, {"W"})
    make(sitting, "HQ")
    assert sitting.now.waits_for("S") and sitting.now.seen_from("W") == {"W", "S"}


def test_a_convention_is_switched_on_and_off():
    plain = Side("sayc")
    changed = plain.with_convention("rkcb_1430", True).with_convention("stayman", False)
    played = {each.name: each.is_on for each in switches(changed.load())}
    assert (played["rkcb_1430"], played["blackwood"], played["stayman"]) == (True, False, False)
    assert changed.with_convention("rkcb_1430", False).with_convention("stayman", True) == plain


def test_a_files_boards_come_in_turn_and_a_bad_one_is_reported(sitting):
    sitting.deal_board("club.pbn")
    assert (sitting.now.origin.number, sitting.now.auction.vulnerable) == ("7", "NS")
    make(sitting, "3NT P P P", claim=10)
    assert rubbers.duplicate(sitting.now) == 630 and totals(sitting) == [{"NS": 0, "EW": 0}]
    sitting.deal_next()
    assert sitting.now.origin.number == "9" and sitting.skipped[0].startswith("club.pbn:7: Deal: the card ♠A")
    with pytest.raises(NoMoreBoards):
        sitting.deal_next()


@pytest.mark.parametrize("has_solver", [True, False])
def test_a_claim_is_of_what_can_be_taken(sides, monkeypatch, has_solver):
    def missing(user):
        raise BidsysError(user)

    if has_solver:
        pytest.importorskip("endplay")
    else:
        monkeypatch.setattr(solver, "require", missing)
    sitting = Sitting(sides=sides, seed=1)
    sitting.deal_composed({"S": "KQJT98765432.A..", "W": "A.KQJT98765432.."})
    make(sitting, "1S P P P HK")
    assert claimable(sitting.now.play) == 12


@pytest.mark.parametrize(
    ("played", "card", "words"),
    [
        ("HQ", "HA", "is a winner"),
        ("HQ", "H8", "keeps your higher cards"),
        ("HQ HA", "H7", "signal"),
        ("HQ HA", "H3", "cannot win"),
        ("HQ HA H3", "H4", "Partner's card is winning"),
        ("HQ HA H3 H4", "ST", "draws trumps"),
        ("HQ HA H3 H4", "C4", "toward a winner"),
        ("HQ HA H3 H4", "DK", "set up the suit"),
        ("HQ HA H3 H4 ST S4", "SQ", "keeps your winner"),
    ],
)
def test_the_reason_for_a_card(sitting, played, card, words):
    make(sitting, "4S P P P")
    play = Play.start(sitting.now.deal, sitting.now.auction, played)
    assert words in card_reason(play.view(), play.game.deck.card(card))


def test_the_boards_written_hold_the_calls_the_cards_and_the_result(sitting):
    while not sitting.now.is_over:
        sitting.move(sitting.now.computers_move(player("quick"), None))
    played = sitting.now
    sitting.deal_numbered(3)
    write_boards("out.pbn", records.boards(sitting, None))
    first, second = read_boards("out.pbn")
    assert (first.deal, str(first.auction), first.notes[2]) == (played.deal, "1NT P 3NT P P P", "To play")
    assert (first.tags["Result"], len(first.sections["Play"])) == (str(played.play.result), 13)
    assert second.deal == numbered(3) and "Result" not in second.tags
