"""PBN for Bridgeote, with any number of players."""

import pytest

from bidsys.deals import random_deals
from bidsys.formats import Board, read_boards, write_pbn
from bidsys.games import BRIDGE, BRIDGEOTE
from bidsys.play import Play

THREE = BRIDGEOTE.variant({"players": 3})
DEAL = '[Deal "C:V987.R.TRB9.9 D.ATB7.AV7.T8 RB.DV8.D8.ARB"]\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "belote.pbn"


def read(path, text, game=THREE):
    path.write_text(text, "utf-8")
    return list(read_boards(path, game=game))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_played_board_comes_back(path, players):
    game = BRIDGEOTE.variant({"players": players})
    deal = next(random_deals(seed=1, game=game))
    auction = game.auction("80S all pass" + " alone" * (not game.fixed_sides), exposed=deal.exposed)
    play = Play.start(deal, auction)
    while not play.is_over:
        play = play.then(play.legal_cards()[0])
    board = Board("1", deal).with_auction(auction, {0: "Pique"}).with_play(play)
    write_pbn(path, [board], game=game)
    assert list(read_boards(path, game=game)) == [board]
    rows = [row.split() for row in board.sections["Play"]]
    assert [set(row) for row in rows] == [set(map(str, trick.cards)) for trick in play.tricks]
    assert {row[0] for row in rows} == set(map(str, deal[board.tags["Play"]]))
    assert board.tags["Score"].split()[1] == str(play.points()[game.seats[0]])


def test_an_auction_as_it_is_typed(path):
    (board,) = read(path, DEAL.lower() + '[auction "a"]\n80♦@b (+1) passe\n\npass\ncall-b\nTotal 12\n')
    assert (str(board.auction), board.dealer) == ("80D@B P P CALL-B", "C")


@pytest.mark.parametrize("deal", ["", '[Deal "A:- - -"]', '[Deal "A:V987.R.TRB9.9 - -"]'])
def test_a_board_without_a_full_deal_keeps_its_dealer_and_calls(path, deal):
    boards = read(path, f'[Board "2"][Dealer "A"]{deal}\n\n[Board "3"]{deal}[Auction "C"]\n80S@A\n')
    write_pbn(path, boards, game=THREE)
    for found in (boards, read_boards(path, game=THREE)):
        assert [(each.deal, each.dealer, str(each.auction)) for each in found] == [
            (None, "A", "None"),
            (None, "B", "80S@A"),
        ]


@pytest.mark.parametrize(("game", "name"), [(BRIDGE, "bridge"), (BRIDGEOTE, "Bridgeote for 4 players")])
def test_a_file_of_another_game_says_so(path, game, name):
    (bad,) = read(path, DEAL, game)
    assert bad.message == f"Deal: this is a deal of Bridgeote for 3 players, but the file is read as {name}"
