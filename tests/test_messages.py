"""A message about bad input is English text, and comes in French without any English left."""

import copy
import json
import pickle
import re
from io import BytesIO

import pytest

from bidsys import BidsysError, Deal, Hand, SheetError, load
from bidsys.formats import BadBoard, read_boards
from bidsys.games import BRIDGE, BRIDGEOTE
from bidsys.games.bridgeote_auction import for_players
from bidsys.messages import Message, grouped, joined, translated
from bidsys.text import quoted

ENGLISH = re.compile(
    r"(?i)\b(the|is|are|not|and|or|of|in|to|with|has|no|this|that|it|be|must|cannot|write|hand|card|call|line"
    r"|board|sheet|unknown|expected|number|suit|spades|hearts|diamonds|clubs|errors?|north|west)\b"
)
HAND = "AQ32.K54.J8.KT97"


def assert_french(message):
    """Words in quotation marks, and the lines that show a sheet, are the user's or the sheet language's."""
    french = translated(message, "fr")
    assert french != str(message)
    assert ENGLISH.findall(re.sub(r"«.*?»|(?m:^ +\d* \| .*)", "", french)) == [], french
    assert translated(message, "en") == translated(message, "de") == str(message)


def error_of(function, *arguments):
    with pytest.raises(BidsysError) as caught:
        function(*arguments)
    return caught.value


def in_french(message):
    return translated(message, "fr").replace("\u00a0", " ")


@pytest.mark.parametrize(
    "text",
    [
        *("AQ32.K54.J8.KT9", "AA32.K54.J8.KT97", "AZ32.K54.J8.KT97", "AQ32", "A" * 500, "{}.{0}.{.}"),
        *("xxxxxxxxx.K5.J.K", "♠AQ ♠32 ♥K54", "AQ ♠32 ♥K54", "P AD32 C R54 K V8 T R1097", "ТK32.K54.J8.KT97"),
    ],
)
def test_a_bad_hand(text):
    assert_french(error_of(Hand, text))


@pytest.mark.parametrize(
    "text", [f"W:{HAND} {HAND} {HAND} -", f"W:{HAND} - - -", f"Z:{HAND}", "N:A... A... A... -"]
)
def test_a_bad_deal(text):
    assert_french(error_of(Deal, text))


@pytest.mark.parametrize(
    ("game", "text"),
    [
        *((BRIDGE, text) for text in ("8S", "1S 1H", "X", "1S P X", "1S XX", "1S X P X", "1S X XX P XX")),
        *(
            (BRIDGE, text)
            for text in ("P P P P P", "1C 1K", "1S-2S", "1S (2H) (3H)", "1S - - 2H", "1б", "{}")
        ),
        *((BRIDGEOTE, text) for text in ("85S", "80S 150S")),
        *(
            (for_players(3), text)
            for text in ("85S", "80S@A", "ALONE", "80S P P P", "80S P P 100S", "80S X XX")
        ),
    ],
)
def test_a_bad_auction(game, text):
    assert_french(error_of(game.auction, text))


def rule(line):
    return f"sections:\n  - rules:\n      - call: 1NT\n        {line}\n"


@pytest.mark.parametrize(
    "text",
    [
        *(
            rule(f"when: {each}")
            for each in ("balansed", "hcp => 12", "(hcp > 1", "17-15 hcp", "hcp == partner")
        ),
        *(rule(f"when: {each}") for each in ("length(1, 2) > 3", "partner.hcp", "last_bid.x", "shape 4444")),
        *(
            rule(each)
            for each in ("wen: hcp > 1", "priority: high", "call: 2NT", "says: a {hcp", "tags: [A]")
        ),
        *(
            rule(each)
            for each in ("forcing: gam", "says: a: b", "for: {1x: suits}", "tags: [a", "when: hcp\x07")
        ),
        *("sections:\n  - after: 1Z\n", "sections:\n  - replaces: some\n", "sections:\n\t- title: a\n"),
        *("extends: nowhere", "game: brige", "format: 9", "- a", "include: [staiman]", "drop: [staiman]"),
        *("options: {a: {default: 1, tune: {from: 2, to: 1}}}", "define: {a: b, b: a}\n" + rule("when: a")),
    ],
)
def test_a_bad_sheet(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club.yaml").write_text(text, "utf-8")
    error = error_of(load, "club.yaml")
    assert isinstance(error, SheetError)
    assert_french(pickle.loads(pickle.dumps(error)))


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b"%PDF-1.4", b"PK\x03\x04", b"Bonjour", b"<html></html>", b'[Deal "N:AK"]', b'[Deal "AK"]'),
        *(
            b'[Board "1"]\n[Dealer "Z"]\n[Vulnerable "Z"]',
            b'[Board "1"]\n[Auction "N"]\n1S 1H',
            b"md|9SZ|sv|z|",
        ),
    ],
)
def test_a_bad_file(data):
    file = BytesIO(data)
    file.name = "club"
    try:
        faults = [each for each in read_boards(file) if isinstance(each, BadBoard)]
    except BidsysError as error:
        faults = [error]
    assert faults
    for fault in faults:
        assert_french(fault)


def test_french_names_calls_and_seats_as_its_players_do():
    error = error_of(BRIDGE.auction, "1NT P P 1C")
    assert str(error) == "1C by W is illegal after '1NT P P': it does not outrank 1NT"
    assert (
        in_french(error) == "1♣ en O n’est pas permis après « 1SA P P » : il faut enchérir au-dessus de 1SA"
    )


def test_braces_do_no_harm():
    assert in_french(Message("unknown option {}", quoted("{0} {} {"))) == "option inconnue : « {0} {} { »"
    assert in_french(Message("this '{' is never closed")) == "ce « { » n’est jamais fermé"
    assert in_french(joined("{}", ["{", "", "}"])) == "{{}}"


def test_a_user_s_text_is_never_translated():
    assert in_french(Message("unknown option {}", "a number")) == "option inconnue : a number"


def test_an_empty_message_stays_empty():
    assert translated(joined(" ", ["", ""]), "fr") == ""


def test_thousands_follow_the_language():
    assert (grouped(5_000_020), in_french(grouped(5_000_020))) == ("5,000,020", "5 000 020")


def test_a_message_is_its_english_text_and_survives_copying():
    message = Message("unknown option {}", quoted("{é}"))
    english = "unknown option '{é}'"
    assert (message, hash(message), json.dumps(message)) == (english, hash(english), json.dumps(english))
    for again in (pickle.loads(pickle.dumps(BidsysError(message))), copy.deepcopy(message)):
        assert in_french(again) == "option inconnue : « {é} »"
