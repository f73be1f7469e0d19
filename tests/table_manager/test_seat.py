"""The seats' dialogue with a strict manager and with rude ones, without sockets."""

import re

import pytest
from managerkit import FLAT, GAME, SHEET, TIMING, Manager, MemoryPort, replacing

from bidsys.games import BRIDGE
from bidsys.play import IllegalCardError, Play, play_out, player
from bidsys.table_manager import TableManagerError
from bidsys.table_manager.seat import Seat


def lowest(view):
    return view.legal_cards()[-1]


def seated(system, chooser=lowest):
    systems = dict.fromkeys("NESW", system)
    return [
        MemoryPort(Seat(seat=seat, team="A" if seat in "NS" else "B", systems=systems, player=chooser))
        for seat in "NESW"
    ]


def test_each_seat_sees_bids_and_plays_as_the_library_does_with_all_the_hands(small):
    views = []
    ports = seated(small, lambda view: views.append(view) or player("quick")(view))
    manager = Manager([FLAT, GAME, FLAT]).run(ports)
    bid = small.auction(*GAME)
    play = play_out(Play.start(bid.deal, bid.auction, system=small))
    assert manager.auctions[1] == bid.auction and manager.plays[1].cards == play.cards
    for count, view in enumerate(views):
        assert view == Play.start(bid.deal, bid.auction, play.cards[:count], system=small).view()
    for seat, port in zip("NESW", ports, strict=True):
        assert port.ended and [board.play for board in port.boards] == [None, play, None]
        assert port.boards[0].hands == {seat: BRIDGE.deal(FLAT[0])[seat]}


def test_alerts_are_sent_and_those_of_the_opponents_are_kept(small):
    north, east, _, _ = ports = seated(small)
    heard = Manager([GAME]).run(ports).heard
    asks = "at least 8 total points, at least 4 cards in spades, Forcing for one round. Asks for a major"
    diamonds = "at least 4 cards in diamonds. Diamonds"
    assert [line for line in heard if "Alert" in line] == [
        f"South bids 2C Alert. {asks}.",
        f"West doubles Alert. {diamonds}.",
    ]
    assert (north.boards[0].notes, north.boards[0].alerts) == ({3: diamonds}, {3})
    assert east.boards[0].notes == {2: asks}


def test_an_alert_is_the_same_whichever_rule_the_hand_fits(load_sheet):
    rule = "      - {call: 2C, when: hcp >= 8 and hearts >= 4, says: Has hearts, artificial: true}\n"
    system = load_sheet(SHEET.replace("  - title: Over", f"{rule}  - title: Over"))
    with_hearts = GAME[0].replace("T987.A98.", "T98.A987.").replace("64.763.", "764.63.")
    heard = Manager([GAME, (with_hearts, *GAME[1:])]).run(seated(system)).heard
    first, second = (line for line in heard if line.startswith("South bids 2C"))
    assert first == second and "Asks for a major; or has hearts" in first


def test_a_manager_with_its_own_spacing_gets_no_words_after_a_double(small):
    def loosely(seat, line):
        line = re.sub(r'\("(.*)"\)', r"\1", line).replace(" Alert. ", "").replace(":", " :")
        return ["", f" {line.upper()}. ".replace(" ", "  ")]

    manager = Manager(twist=loosely).run(seated(small))
    assert "West doubles Alert." in manager.heard
    assert any(line.endswith("Asks for a major.") for line in manager.heard)


def test_a_manager_may_start_a_board_again(small):
    class Restarting(Manager):
        def deal(self, *board):
            self.tell("NESW", "Start of board")
            self.hear_ready("NESW", "for deal")
            super().deal(*board)

    ports = seated(small)
    Restarting([FLAT]).run(ports)
    assert [len(port.boards) for port in ports] == [1] * 4


HAND = "North's cards: S A Q 3 2. H K 5 4. D Q 8. C K Q 9"
DUMMY = "Dummy's cards: S T 9 8 7. H A 9 8. D K J T. C A J"


@pytest.mark.parametrize(
    ("start", "new", "error"),
    [
        ("North (", "ERROR: Seat taken", "North was waiting to be seated, but .* said 'ERROR: Seat taken'$"),
        ("Teams", "Start of board", "for the table to fill, but"),
        ("Start", "\x1b[2J" + "x" * 900, "said '\ufffd\\[2Jx{196}...'$"),
        ("Start", ["Start of board"] * 11, "started 10 boards and finished none"),
        ("Start", ["", TIMING] * 10, "only blank lines and timings"),
        ("Board", "Board number 1. Dealer Nobody. Both vulnerable", "for the board's number"),
        ("North's", f"{HAND}.", "has 12 cards"),
        ("North's", f"{HAND} 9.", "twice"),
        ("North's", f"{HAND.replace('North', 'East')} 7.", "for the cards of board 1"),
        ("East passes", "Illegal bid", "for East's call on board 1, but .* said 'Illegal bid'"),
        ("East passes", "West passes", "for East's call"),
        ("East passes", "East bids 8C", "for East's call"),
        ("East passes", "East bids 1C", "1C by E is illegal after '1NT'"),
        ("East passes", "End of session", "for East's call on board 1, but .* said 'End of session'"),
        ("East plays", "East plays 1H", "for East's card to trick 1 of board 1"),
        ("East plays", "East plays AS", "♠A is in N's hand"),
        ("East plays", "East plays 2C", "♣2 has been played already"),
        ("Dummy's", f"{DUMMY} 7.", "♣7 cannot be in two hands"),
        ("Dummy's", f"{DUMMY} 2.", "♣2 cannot be in two hands"),
        ("North to", "Dummy to lead", "to be asked for the lead to trick 2"),
    ],
)
def test_a_rude_line_to_north(small, start, new, error):
    with pytest.raises(TableManagerError, match=error):
        Manager(twist=replacing(start, new, "N")).run(seated(small))


@pytest.mark.parametrize(("card", "error"), [("AH", "must follow clubs"), ("8C", "not in the hand")])
def test_an_illegal_card_from_dummy(small, card, error):
    with pytest.raises(TableManagerError, match=error):
        Manager(twist=replacing("South plays", f"South plays {card}", "E")).run(seated(small))


@pytest.mark.parametrize(
    ("swaps", "error"),
    [
        ({"West plays 5C": "West plays 4S"}, "W has revoked: earlier, it did not follow to clubs"),
        ({"West plays 5C": "West plays 4S", "East plays 3C": "East plays 5S"}, "no deal fits"),
    ],
)
def test_a_revoke_in_a_hidden_hand_is_found_once_it_shows(small, swaps, error):
    def twist(seat, line):
        return swaps.get(line, line) if seat == "N" else line

    with pytest.raises(TableManagerError, match=error):
        Manager(twist=twist).run(seated(small))


def test_an_illegal_card_of_our_own_player_is_not_sent(small):
    manager = Manager()
    with pytest.raises(IllegalCardError, match="not in the hand"):
        manager.run(seated(small, lambda view: view.unseen()[0]))
