"""`join`, over loopback."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from managerkit import FLAT, GAME, SHEET, Manager, Stop, listening, replacing

import bidsys
from bidsys.formats import read_boards, write_pbn
from bidsys.table_manager import TableManagerError, join


def test_four_seats_give_each_board_once_with_all_that_they_know(small):
    with listening(manager := Manager()) as address:
        game, flat = join(address, "NESW", small, team="Les Trèfles")
    assert (game.number, game.pbn_deal, game.play.cards) == (1, GAME[0], manager.plays[0].cards)
    assert game.score == bidsys.score("3NT", game.play.result, False)
    assert (game.alerts, game.teams) == ({2, 3}, {"NS": "Les Trefles", "EW": "bidsys-EW"})
    assert (flat.number, flat.pbn_deal, flat.play, flat.score) == (2, FLAT[0], None, 0)


def test_two_pairs_each_play_their_own_system(small, load_sheet, tmp_path):
    timid = load_sheet(SHEET.replace("diamonds >= 4", "diamonds >= 6"))
    with listening(Manager()) as address, ThreadPoolExecutor() as pool:
        theirs = pool.submit(list, join(address, ["east", "W"], timid, opponents=small))
        ours = list(join(address, "N-S", small, opponents=timid))
    assert ours[0].auction == theirs.result()[0].auction == small.auction(*GAME, opponents=timid).auction
    assert ours[0].auction != small.auction(*GAME).auction
    write_pbn(tmp_path / "ours.pbn", [board.record() for board in ours])
    game, flat = read_boards(tmp_path / "ours.pbn")
    assert (str(game.deal), game.alerts, game.tags["East"]) == (GAME[0], {2}, "bidsys-EW")
    assert (flat.tags["Deal"], flat.tags["Contract"]) == ("E:- 765.765.AKQJ.T98 - AKQJ.432.432.432", "Pass")


def test_a_line_that_never_ends_is_quoted(small):
    twist = replacing("North (", b"Password:")
    error = "North was waiting to be seated, but .* left the line 'Password:' unfinished for 0.5 s"
    with listening(Manager([FLAT], twist)) as address, pytest.raises(TableManagerError, match=error):
        list(join(address, "NESW", small, timeout=0.5))


def test_lines_may_come_in_pieces_and_end_in_a_line_feed_or_nothing(small):
    def twist(seat, line):
        return [line[:3].encode(), line[3:].encode() + b"\n" * (line != "End of session")]

    with listening(Manager([FLAT], twist)) as address:
        assert len(list(join(address, "NESW", small))) == 1


@pytest.mark.parametrize(
    ("twist", "error"),
    [
        (replacing("East passes", Stop), "on board 1, but the (table manager closed|connection was lost)"),
        (replacing("End", Stop), "for a board to start, but the table manager closed the connection"),
        (replacing("West (", "Seat taken"), "West was waiting to be seated, but .* said 'Seat taken'"),
        (replacing("Teams", b"x" * 10**5), "a line of more than 4096 bytes"),
        (replacing("Teams", b"\xff\x00\x01"), "binary data"),
        (replacing("Teams", b"\xff\x01\r\n"), "said '\ufffd\ufffd'"),
        (
            replacing("North's", "North's cards: S 4 3 2. H A K Q J. D 7 6 5. C 7 6 5."),
            "dealt a card of board 1 to two seats",
        ),
    ],
)
def test_a_rude_manager_stops_every_seat(small, twist, error):
    with listening(Manager([FLAT], twist)) as address, pytest.raises(TableManagerError, match=error):
        list(join(address, "NESW", small))


@pytest.fixture
def port():
    """A socket of our own that has an address, but does not listen yet."""
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield bound


def address_of(port):
    return f"127.0.0.1:{port.getsockname()[1]}"


def test_a_refused_connection(small, port):
    with pytest.raises(TableManagerError, match=f"cannot connect to {address_of(port)}: .*refused"):
        list(join(address_of(port), "N", small))


def test_a_host_that_is_not_known(small, monkeypatch):
    def unknown(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    with pytest.raises(TableManagerError, match=r"cannot connect to club\.invalid:2000: name or service not"):
        list(join("club.invalid:2000", "N", small))


def test_silence(small, port):
    port.listen()
    with pytest.raises(TableManagerError, match=r"North was waiting to be seated, .* nothing for 0\.1 s"):
        list(join(address_of(port), "NS", small, timeout=0.1))


def test_leaving_the_loop_closes_the_connections(small):
    with listening(manager := Manager([FLAT, FLAT])) as address:
        assert next(join(address, "NESW", small)).number == 1
    assert len(manager.auctions) <= 1


@pytest.mark.parametrize(
    ("given", "error"),
    [
        *(
            ({"address": text}, "write HOST:PORT")
            for text in ("", "2000", ":2000", "a..b:1", "a:0", "a:65536")
        ),
        ({"seats": "Up"}, "'Up' is not a seat"),
        ({"seats": []}, "name a seat"),
        ({"system": "sayc"}, "system is a System"),
        ({"opponents": "sayc"}, "opponents is a System"),
        ({"player": "slow"}, "no card player"),
        ({"alerts": "fact"}, "Did you mean 'facts'"),
        *(({"timeout": seconds}, "above 0") for seconds in (0, float("nan"), "1")),
        ({"seats": "NE", "team": "A", "opponents_team": "a"}, "different names"),
    ],
)
def test_a_wrong_argument_is_refused_before_connecting(small, port, given, error):
    with pytest.raises(bidsys.BidsysError, match=error):
        join(**{"address": address_of(port), "seats": "N", "system": small, **given})
