"""The table as a person uses it, at 80 by 24, through Textual's pilot."""

import asyncio
import re
import threading
from pathlib import Path

import pytest

pytest.importorskip("textual")

from tablekit import driven, seated
from textual.widgets import SelectionList

from bidsys.cli import play_setup
from bidsys.cli.play_setup import Request
from bidsys.deals import numbered
from bidsys.formats import read_boards
from bidsys.games import BRIDGE, Card
from bidsys.table.saved import SavedGame
from bidsys.table.sides import Side
from bidsys.tui import bars
from bidsys.tui.side_panel import AuctionCall
from bidsys.tui.words import TableWords


@pytest.fixture
def sit(sides, cards, monkeypatch):
    """Seats South on a deal that North opens 1NT, unless another request is given."""
    monkeypatch.setattr(play_setup, "require_terminal", lambda: None)
    usual = Request(cards=cards, dealer="N", sides=sides)
    return lambda request=usual, **settings: seated(request, **settings)


@driven
async def test_a_whole_deal_by_keyboard(sit):
    async with sit() as you:
        assert "North 1NT   Balanced [red], 15-17" in you.sees and "♠ A  Q" not in you.sees
        await you.press("1", "c", "enter")
        assert "not allowed" in you.sees and str(you.now.auction) == "1NT P"
        await you.press("2", "c")
        assert "If you call 2♣  Asks [artificial]" in you.sees
        await you.press("question_mark")
        assert "Hint: 3NT  To play" in you.sees and "Why not 2♣? This hand does not fit" in you.sees
        await you.press("enter")
        assert "3NT by North" in you.sees and "you take over" in you.sees
        assert "North declarer" in you.sees.splitlines()[11] and "South dummy" in you.sees.splitlines()[1]
        await you.press("question_mark")
        assert f"Hint: {TableWords(None).move(you.table.cursor.at)}" in you.sees
        while not you.now.is_over:
            await you.press("enter")
        assert len(you.now.play.cards) == 52 and "Next deal" in you.sees
        await you.press("enter")
        assert (you.now.origin.kind, you.now.auction.dealer) == ("random", "E")


@driven
async def test_bidding_playing_and_undoing_by_mouse(sit):
    async with sit() as you:
        await you.touch("#side", AuctionCall(0), "hover")
        assert "Shows: 15-17 HCP, balanced" in you.sees
        await you.touch("#side", BRIDGE.call("2C"))
        assert "If you call 2♣" in you.sees and str(you.now.auction) == "1NT P"
        await you.touch("#side", BRIDGE.call("3NT"), "hover")
        assert "If you call 3NT  To play" in you.sees
        await you.touch("#side", BRIDGE.call("3NT"))
        (lead,) = you.now.play.cards
        await you.touch("#felt", next(card for card in you.now.held("S") if card.suit != lead.suit))
        assert "cannot play that card now. You must follow suit." in you.sees
        await you.touch("#felt", top := you.now.legal()[0])
        assert you.now.play.cards[:2] == (lead, top) and you.now.turn == "N"
        await you.click_command("undo")
        assert you.now.play.cards == (lead,)
        await you.click_command("hands")
        assert "♦ 6 5 3 2" in you.sees
        await you.click_command("explain")
        assert "South 3NT  To play" in you.sees


@driven
async def test_claims_the_score_sheet_and_a_replay_by_autoplay(sit, sides):
    hands = {"S": "KQJT98765432.A..", "W": "A.KQJT98765432.."}
    async with sit(Request(cards=hands, sides=sides)) as you:
        await you.press("4", "s", "enter")
        await you.press("l", "enter")
        assert "claim is refused" in you.sees
        await you.press("l", "down", "enter")
        assert "4♠+2 by South" in you.sees and "That makes a game" in you.sees
        await you.press("f")
        assert "4♠+2 honours          100" in you.sees and "Total                 280" in you.sees
        await you.press("f", "b")
        await you.press("o")
        assert "not scored" in you.sees and "The first time: 4♠+2" in you.sees and "NS 280" in you.sees


@driven
async def test_the_opening_lead_is_hinted_and_read_by_the_sheet(sit):
    sayc = Side("sayc")
    async with sit(Request(cards={"S": "K8532.Q4.J96.T73"}, sides=(sayc, sayc))) as you:
        for call in ["P", "P", "P", "3NT", "P", "P", "P"]:
            you.table.sitting.move(call)
        you.table.changed()
        await you.press("i")
        assert "Hint: ♠3" in you.sees and "Fourth best" in you.sees
        await you.press("y", "enter", "e")
        assert re.search("South ♠3 .*Fourth best", you.app.screen.content.plain)


@driven
async def test_step_mode_waits_for_each_move(sit):
    async with sit() as you:
        await you.press("y", "3", "n", "enter")
        assert str(you.now.auction) == "1NT P 3NT" and "West is next" in you.sees
        await you.press("enter")
        assert str(you.now.auction) == "1NT P 3NT P"
        await you.press("y")
        assert len(you.now.play.cards) == 1


@driven
async def test_a_slow_player_leaves_the_screen_alive_and_its_late_card_is_dropped(sit):
    thinking, release = threading.Event(), threading.Event()

    def slow(view):
        thinking.set()
        release.wait()
        return view.legal_cards()[0]

    async with sit(player=slow) as you:
        await you.pilot.press("3", "n", "enter")
        await asyncio.to_thread(thinking.wait, 60)
        await you.pilot.press("space")
        assert "East is thinking" in you.sees and "♦ 6 5 3 2" in you.sees
        await you.pilot.press("u")
        release.set()
        await you.wait()
        assert (str(you.now.auction), you.now.play) == ("1NT P", None)


@driven
async def test_the_menu_deals_and_sets_the_dealer_and_the_switches(sit):
    async with sit() as you:
        await you.menu("Systems")
        boxes = you.app.screen.query(SelectionList).first()
        await you.pilot.click(boxes, offset=(1, 0))
        await you.wait()
        await you.pilot.click("#ok")
        await you.wait()
        assert [side.options for side in you.now.sides] == [(("strong", False),), ()]
        assert str(you.now.auction) == "P P"
        await you.menu("Numbered")
        await you.answer("seven")
        assert "'seven' is not a whole number" in you.sees
        await you.answer("7")
        assert you.now.deal == numbered(7)
        await you.menu("Dealer")
        await you.press("down", "down", "enter")
        assert "Deal 7 · Dealer South" in you.sees
        await you.menu("Compose")
        await you.touch("Pane", Card("C", "2"))
        await you.press("tab")
        await you.answer("AKxxx.Q")
        assert "2" in you.now.deal["N"]["C"] and you.now.deal["E"]["S"].startswith("AK")


@driven
async def test_a_files_boards_are_played_and_saved_in_french(sit, sides):
    async with sit(Request(file="club.pbn", board="9", sides=sides), lang="fr") as you:
        assert "Étui 9 · Donneur Est" in you.sees and "♠ R  V  5" in you.sees
        assert all(TableWords("fr")(command.label) in you.sees for command in bars.COMMANDS[1:])
        await you.press("2", "c")
        assert "Si vous dites 2♥" in you.sees
        await you.press("o")
        await you.press("enter")
        assert "dernier étui" in you.sees
        Path("old.pbn").write_text("precious")
        await you.menu("Enregistrer")
        await you.answer("club.pbn")
        assert "se sert de ce fichier" in you.sees
        await you.answer("old.pbn")
        assert Path("old.pbn").read_text() == "precious"
        await you.press("enter")
        (board,) = read_boards("old.pbn")
        assert (board.number, board.tags["Result"]) == ("9", str(you.now.play.result))


@driven
async def test_the_game_is_on_disk_after_each_move_and_resumes(sit):
    async with sit(game="game.json") as you:
        await you.press("3", "n", "enter")
        await you.press("enter")
        left, killed = you.now, Path("game.json").read_bytes()
    Path("killed.json").write_bytes(killed)
    async with sit(game="killed.json") as you:
        assert you.now == left and len(left.play.cards) == 3 and "where you left it" in you.sees
    play_setup.open_table(Request(), game="killed.json", new=True)
    assert SavedGame("killed-1.json").read().now == left != SavedGame("killed.json").read().now


@driven
async def test_a_strangers_words_are_neither_markup_nor_control_codes(sit, cards):
    words = "[@click=app.quit]a[/x] $b \\e]0;c\\a"
    Path("[b]x[i].yaml").write_text(
        f'format: 1\noptions:\n  loud: {{default: true, says: "{words}"}}\n'
        f'sections:\n  - after: ""\n    rules:\n      - {{call: 1NT, says: "{words}\\nd"}}\n'
    )
    shown = "[@click=app.quit]a[/x] $b \ufffd]0;c\ufffd"
    async with sit(Request(cards=cards, dealer="N", sides=(Side("[b]x[i].yaml"),) * 2)) as you:
        assert f"{shown} d" in you.sees
        await you.press("e")
        assert f"{shown} d" in you.sees
        await you.press("e", "m")
        assert "[b]x[i] / [b]x[i]" in you.sees
        await you.press("escape")
        await you.menu("Systems")
        await you.press("tab")
        assert shown in you.sees and "[b]x[i].yaml" in you.sees
