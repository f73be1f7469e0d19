"""Bridgeote as a person plays it."""

from dataclasses import replace

import pytest

pytest.importorskip("textual")

from tablekit import driven, seated

from bidsys.cli.play_setup import Request
from bidsys.games import BRIDGEOTE, Card
from bidsys.play import player
from bidsys.table.saved import SavedGame
from bidsys.table.sitting import Sitting
from bidsys.tui import bridgeote, felt
from bidsys.tui.bridgeote.cursor import Address, StepCursor
from bidsys.tui.cursor import CardCursor
from bidsys.tui.words import TableWords

QUICK = player("quick")


async def begin(you, cards, moves=""):
    sitting = you.table.sitting
    sitting.dealer = "C"
    sitting.deal_composed(cards)
    for move in moves.split():
        sitting.move(move)
    you.table.dealt()
    await you.wait()


@pytest.mark.parametrize(("players", "lang"), [(3, "fr"), (4, None), (5, None), (6, "fr")])
@driven
async def test_a_deal_is_bid_by_steps_played_and_scored(pairs, players, lang):
    words = TableWords(lang)
    async with seated(Request(seed=2, sides=pairs(players)), QUICK, lang=lang) as you:
        assert you.table.sitting.player == "strong"
        assert (words("Face up") in you.sees, words("East") in you.sees) == (players % 2, players == 4)
        await you.press("3", "a")
        bid = you.table.cursor.at
        assert f"►{bid.level}={bid.level + 50}" in you.sees and f"{bid.level + 50} points" in you.sees
        await you.press("4", "n", "enter")
        if players % 2:
            await you.press("enter")
        assert you.now.play.contract == "CAPOT-SA" and words("taker") in you.sees
        await you.press("enter")
        await you.press("o")
        assert len(you.now.play.tricks) == you.now.game.deck.hand_size and words("defeated") in you.sees
        assert "350" in you.sees.splitlines()[0] and "capot 350" in you.sees


@driven
async def test_an_address_a_partner_a_belote_an_illegal_card_and_a_claim(pairs, known):
    async with seated(Request(sides=pairs(3)), QUICK, game="game.json") as you:
        await begin(you, known)
        assert "♥ R  D  B  V" in you.sees
        await you.press("h")
        assert "If you call 80♥  The jack of" in you.sees and "♥ V  R  D  B" in you.sees
        await you.press("enter")
        await you.press("i")
        assert "Hint: 110♣@C  The nine of clubs" in you.sees and "► C " in you.sees
        await you.touch("#side", Address("B"))
        assert you.table.cursor.at.to == "B" and "It is addressed to B." in you.sees
        await begin(you, known, "80H P 90H@A 100H@C X P P")
        assert "call a partner, or change your bid" in you.sees
        await you.touch("#side", you.now.game.call("CALL-B"))
        assert "You play 100♥ with B. The double lapses." in you.sees
        await you.press("right", "y", "enter")
        assert "You take with C, against B." in you.sees and "B defence" in you.sees
        await you.press("h", "d", "enter")
        assert "A Belote " in you.sees and "♥D*" in you.sees
        await you.press("y")
        await you.touch("#felt", next(card for card in you.now.held("A") if card not in you.now.legal()))
        assert "You cannot play that card now. You must follow suit" in you.sees
        await you.press("l", "down", "enter")
        assert "100♥X by A with C: defeated" in you.sees and "deck 160 + belotes 30 + doubled 190" in you.sees
        left = you.now
    async with seated(Request(), game="game.json") as you:
        assert you.now == left and "A 0 · B 380 · C 0" in you.sees


@driven
async def test_a_passed_out_deal_the_end_of_the_game_and_a_new_one(pairs, known):
    async with seated(Request(sides=pairs(3)), QUICK, game="game.json", lang="fr") as you:
        await begin(you, known, "P P P")
        assert "Personne ne marque" in you.sees
        for _ in range(2):
            await begin(you, known, "CAPOT-H P X XX P P CALL-B")
            await you.press("l", "enter")
        assert "Vous gagnez ! La partie revient à A et B, avec 2240." in you.sees
        await you.press("f")
        assert "1120 1120    0" in you.sees
        await you.press("f", "enter")
        assert "A 0 · B 0 · C 0" in you.sees
        await you.menu("Nouvelle partie")
        assert len(you.table.sitting.rounds) == 1 and len(SavedGame("game-1.json").read().finished) == 3


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_picture_does_not_depend_on_the_hidden_cards(pairs, players):
    game = BRIDGEOTE.variant({"players": players})
    sitting = Sitting(sides=pairs(players), seed=1, game=game, seat=game.seats[0], dealer=game.seats[-1])
    sitting.deal_random()
    seat, ui, words = sitting.seat, bridgeote.UI, TableWords(None, game)
    mine, *others = sitting.now.deal
    pictures = []
    for hands in others, others[1:] + others[:1]:
        now, drawn = replace(sitting.now, deal=game.deal([mine, *hands])), []
        for move in ["80TA", *["P"] * (players - 1), *["ALONE"] * (players % 2), mine.cards[0]]:
            sitting.rounds = [now := now.then(move)]
            drawn += [
                felt.draw(now, seat, words, ui.roles(now, seat), open_cards=False, cursor=None).rows,
                ui.panel(now, words, (), None).rows,
                ui.remarks(sitting, words, None),
            ]
        pictures.append(drawn)
        sitting.rounds = [now.restarted(now.auction.dealer)]
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("lang", "keys", "call"),
    [
        (None, "2 h", "100H"),
        (None, "1 0 0 s", "100S"),
        (None, "1 2 0 n", None),
        (None, "8 0 h", None),
        (None, "h 3", "110H"),
        (None, "4 a tab tab", "CAPOT-TA@C"),
        (None, "at down down right", "100D@A"),
        ("fr", "1 p", "90S"),
        ("fr", "1 c p", "P"),
        ("fr", "s", "80SA"),
        ("fr", "x", "X"),
    ],
)
def test_typing_a_call(pairs, lang, keys, call):
    game = BRIDGEOTE.variant({"players": 3})
    sitting = Sitting(sides=pairs(3), seed=1, game=game, seat="B", dealer="C")
    sitting.deal_random()
    cursor = StepCursor(sitting.now.then("80S"), lang)
    for key in keys.split():
        cursor.press(key)
    assert (None if cursor.mistyped else str(cursor.at)) == call


@pytest.mark.parametrize(
    ("lang", "keys", "card"),
    [(None, "hd", "HD"), (None, "hq", "HD"), (None, "d", "DB"), (None, "d10", "DT"), ("fr", "cb", "HB")],
)
def test_typing_a_card(lang, keys, card):
    cursor = CardCursor([Card(*each) for each in ("SA", "HD", "HB", "DT", "DB")], BRIDGEOTE.deck, lang)
    for key in keys:
        cursor.press(key)
    assert str(cursor.at) == card
