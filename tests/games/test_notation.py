import pytest

from bidsys.errors import CallError, HandError
from bidsys.games import BRIDGE, Deal, Hand

CARDS = "N:AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4 764.763.6532.865"


@pytest.mark.parametrize(
    "text",
    [
        "aq32.k54.j8.k1097",
        "23QA.45K.8J.79TK",
        "AQxx.K54.J8.KT97",
        "AQ×× K54 J8 KT97",
        "AQ32-K54-J8-KT97",
        "A Q 3 2, K 5 4, J 8, K 10 9 7",
        "S AQ32 H K54 D J8 C KT97",
        "c: kt97 d: j8 h: k54 s: aq32",
        "♠️AQ32 ♡K54 ♦J8 ♧KT97",
        "!SAQ32 !HK54 !DJ8 !CKT97",
        "Spades AQ32\nHearts K54\nDiamonds J8\nClubs KT97",
        "SA SQ S3 S2 HK H5 H4 DJ D8 CK C10 C9 C7",
        "AS QS 3S 2S KH 5H 4H JD 8D KC TC 9C 7C",
        "A♠ Q♠ 3♠ 2♠ K♥ 5♥ 4♥ J♦ 8♦ K♣ 10♣ 9♣ 7♣",
        "♠ A D x x ♥ R 5 4 ♦ V 8 ♣ R 10 9 7",
        "piques AD32 cœurs R54 carreaux V8 trèfles R1097",
        "picche AD32 cuori R54 quadri F8 fiori R1097",
        "♠ТД32 ♥К54 ♦В8 ♣К1097",
    ],
)
def test_hands(text):
    assert str(Hand(text)) == "AQ32.K54.J8.KT97"


@pytest.mark.parametrize("text", ["AKQ2..5432.65432", "AKQ2 - 5432 65432", "♠AKQ2 ♥void ♦5432 ♣65432"])
def test_voids(text):
    assert Hand(text).shape == (4, 0, 4, 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AQ3.K54.J8.KT97", r"has 12 cards \(3=3=2=4\), not 13"),
        ("AQ33.K54.J8.KT97", r"♠3 \(S3\) is twice"),
        ("AQ3Z.K54.J8.KT97", "'Z' .* is not a card"),
        ("AQ32.K54.J8KT97", "write four suits"),
        ("xxxxxxxxx.AK.A.A", "too few small spades"),
        ("♠AQ32 ♥K54 ♠J8 ♣KT97", "gives spades twice"),
        ("S AD32 H R54 D V8 C R1097", "D is ambiguous"),
        ("S 5432 H ARD2 C 65432", "D is ambiguous"),
        ("P AD32 C R54 K V8 T R1097", "initials are ambiguous"),
        ("AQ32.K54.J8.KТ97", "Cyrillic Т is ambiguous"),
    ],
)
def test_a_bad_hand_is_named(text, message):
    with pytest.raises(HandError, match=message):
        Hand(text)


@pytest.mark.parametrize(
    "given_as",
    [
        CARDS.lower(),
        CARDS[2:],
        CARDS[2:].split(),
        dict(zip("NES", CARDS[2:].split(), strict=False)),
        f'[Deal "{CARDS}"]',
        "Ouest: - AQ32.K54.J8.KT97 KJ5.QJT2.A94.Q32 T98.A98.KQT7.AJ4",
    ],
)
def test_deals(given_as):
    assert str(Deal(given_as)) == CARDS


def test_each_x_of_a_deal_is_another_small_card():
    deal = Deal("N:AQxx.Kxx.Jx.KTxx KJx.QJTx.Axx.Qxx Txx.Axx.KQTx.AJx xxx.xxx.xxxx.xxx")
    assert len({card for hand in deal for card in hand}) == 52


def test_a_card_dealt_twice_is_named():
    with pytest.raises(HandError, match=r"♠A \(SA\) is in both N's hand and E's hand"):
        Deal(CARDS.replace("KJ5", "AJ5"))


@pytest.mark.parametrize(
    "text",
    [
        "1n pass 2h dbl rdbl",
        "1NT-P-2H-X-XX",
        "1NT - P - 2H - X - XX - ?",
        "1NT (P) 2♥! (X) XX",
        "1 no trump, no bid, two hearts, double, redouble",
        "1N p 2!H × ××",
        "1 S.A. Passe 2 cœurs Contre Surcontre",
        "1 sans-atout passe 2 coeurs contre surcontre",
        "1 Senza Passo 2 Cuori Contro Surcontro",
        "1NT Passo 2♥ ! !!",
        "1 БК пас 2 червы контра реконтра",
        "1 без козыря, пас, 2 червей, ктр, рктр",
        "1б/к пас 2ч Х ХХ",
        ["1nt", "Pass", "2 ♥", "X", BRIDGE.call("XX")],
    ],
)
def test_calls(text):
    assert str(BRIDGE.auction(text)) == "1NT P 2H X XX"


@pytest.mark.parametrize(
    "text",
    ["1C P 1K", "1Б", "1С", "1NT-2C", "1C - 1H; 1S - 2S", "1H - - X", "- 1H", "1H - 1S X", "1H (1S) 2H 3H"],
)
def test_an_ambiguous_auction_says_so(text):
    with pytest.raises(CallError, match="is ambiguous"):
        BRIDGE.auction(text)


@pytest.mark.parametrize("word", ["8S", "0C", "1Z", "XXX", "HELLO"])
def test_a_word_that_is_no_call_is_named(word):
    with pytest.raises(CallError, match=f"'{word}' is not a call"):
        BRIDGE.auction(f"P {word}")


@pytest.mark.parametrize(
    ("text", "contract"),
    [
        ("3n", "3NT"),
        ("4♠ x", "4SX"),
        ("4sxx", "4SXX"),
        ("4S redoubled", "4SXX"),
        ("3 carreaux", "3D"),
        ("3 carreaux contré", "3DX"),
        ("5 червей с реконтрой", "5HXX"),
    ],
)
def test_contracts(text, contract):
    assert BRIDGE.contract(text) == contract


@pytest.mark.parametrize("text", ["3NTXXX", "4S!", "4S*", "4S-1", "8S", "X", "XX", "pass", ""])
def test_a_mistyped_contract_is_not_read_as_another(text):
    with pytest.raises(CallError, match="is not a contract") as caught:
        BRIDGE.contract(text)
    assert f"'{text}'" in str(caught.value)


def test_seats_and_vulnerability():
    assert [BRIDGE.seat(text) for text in ("n", "Est", "Юг", "O")] == list("NESW")
    spellings = ("-", "Love", None, "n/s", "Nord-Sud", "E-O", "ВЗ", "both")
    assert [BRIDGE.vulnerability(text) for text in spellings] == ["None"] * 3 + [
        "NS",
        "NS",
        "EW",
        "EW",
        "All",
    ]
