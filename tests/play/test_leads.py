"""Leads and signals: the shipped ones, a user's own, and what is wrong with them."""

import random
from functools import cache

import pytest
import sheetkit as kit

import bidsys
from bidsys import BidsysError, SheetError
from bidsys.authoring.check.examples import failing_examples
from bidsys.games import BRIDGE, Card
from bidsys.play import Play, conventional_card, opening_lead, read_lead, signal_card

NOTRUMP, SPADES = "1NT P 3NT all pass", "1S P 4S all pass"
system = cache(bidsys.load)


@pytest.fixture
def own(tmp_path):
    def load(text, **options):
        (path := tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return bidsys.load(path, options)

    return load


def random_hands(count):
    rng = random.Random(8)
    for _ in range(count):
        cards = rng.sample(BRIDGE.deck.cards, 13)
        yield ".".join("".join(card.rank for card in cards if card.suit == suit) for suit in "SHDC")


@pytest.mark.parametrize("name", ["nice_ideas", "sayc"])
def test_the_shipped_examples_make_their_leads(name):
    examples = [
        each for sheet in system(name).sheets.values() if sheet.leads for each in sheet.leads.examples
    ]
    assert len(examples) >= 9
    leads = [str(opening_lead(system(name), each.hand, each.auction).card) for each in examples]
    assert leads == [each.lead for each in examples]


@pytest.mark.parametrize(
    ("name", "strain", "leads"),
    [
        ("nice_ideas", "S", "KQJ4:K QJ98:Q JT:J AK2:K KJT42:J Q9742:4 8642:2 86:8 863:8 K63:3 J63:3"),
        ("nice_ideas", "NT", "AK2:K AK:A A4:A A42:A A742:A A7432:3 AQJ42:Q K4:K"),
        ("sayc", "S", "AK2:A AK:K KQ72:K QT93:T Q9742:4 8642:6 863:3 K63:3 A7432:A 86:8"),
        ("sayc", "NT", "AKJ42:K AK742:4 KQT4:K KQ742:4 AQJ42:Q AJT4:J 863:8 A7432:3 QJ93:Q"),
    ],
)
def test_the_card_from_a_holding(name, strain, leads):
    wanted = dict(pair.split(":") for pair in leads.split())
    assert {holding: system(name).program.carding.lead(holding, strain)[0] for holding in wanted} == wanted


@pytest.mark.parametrize("name", ["nice_ideas", "sayc"])
@pytest.mark.parametrize("auction", [NOTRUMP, SPADES, "1H 1S 2H P 4H X all pass"])
def test_every_hand_has_a_lead_that_its_meaning_allows(name, auction):
    for hand in random_hands(60):
        lead = opening_lead(system(name), hand, auction)
        assert lead.card in BRIDGE.hand(hand).cards and lead.meaning.allows(hand)
        assert lead.says and lead.suit_says and lead.seat == "E"
        underled = lead.card.rank != "A" and "AK" not in (holding := BRIDGE.hand(hand)[lead.card.suit])
        assert not (name == "sayc" and auction == SPADES and underled and "A" in holding)


def test_a_lead_is_read_backwards():
    queen = read_lead(system("sayc"), "♥Q", SPADES)
    assert queen.says == "A singleton / Top of a doubleton / Top of touching honours"
    assert queen.shows == (
        "has the jack of hearts unless the suit is short",
        "denies the ace and the king of hearts",
    )
    assert queen.allows("82.QJT4.K965.T73") and not queen.allows("82.KQ74.K965.T73")
    assert not queen.allows("8432..K9653.T732")
    assert read_lead(system("nice_ideas"), "C2", NOTRUMP).shows[0] == "1 or 3-4 clubs"


def test_a_lead_is_explained_in_french():
    lead = opening_lead(bidsys.load("nice_ideas", lang="fr"), "KQJ4.862.T73.952", NOTRUMP)
    assert (lead.says, lead.suit_says) == ("La tête d'une séquence d'honneurs", "Une séquence d'honneurs")


@pytest.mark.parametrize(
    ("name", "auction", "fault"),
    [("sayc", "1NT P", "not over"), ("sayc", "P P P P", "passed out"), ("bridgeote36", "", "for bridge")],
)
def test_a_lead_needs_a_contract_of_bridge(name, auction, fault):
    with pytest.raises(BidsysError, match=fault):
        read_lead(system(name), "SA", auction)


OWN = """\
options: {rusinow: false}
leads:
  suits:
    - when: x == C
      says: Always a club
  cards:
    - if: rusinow
      holding: [KQ..., QJ...]
      card: second
    - {holding: K10x, card: ten}
    - {holding: K..., length: 1-2, card: lowest}
  examples:
    - {hand: 862.T73.952.KQJ4, auction: 1NT all pass, lead: CQ, options: {rusinow: true}}
    - {hand: 862.T73.952.KQJ4, auction: 1NT all pass, lead: CQ}
    - {hand: 862.T73.952.KQJ4, auction: 1NT, lead: CK}
"""


def test_a_users_rules_come_first_and_follow_the_options(own):
    hand = "AKQJT.862.T7.KQ4"
    assert str(opening_lead(own(OWN), hand, NOTRUMP).card) == "CK"
    lead = opening_lead(own(OWN, rusinow=True), hand, NOTRUMP)
    assert (str(lead.card), lead.rule.line, lead.suit_rule.line) == ("CQ", 7, 4)
    assert read_lead(own(OWN, rusinow=True), "CK", NOTRUMP).shows[0] == "a singleton in clubs"


def test_check_runs_the_examples(own):
    wrong, unfinished = failing_examples(own(OWN), set())
    assert (wrong.line, unfinished.line) == (14, 15)
    assert "leads CK by" in wrong.message and "not over" in unfinished.message


@pytest.mark.parametrize(
    ("text", "line", "fault"),
    [
        ("leads:\n  cards:\n  - {holding: QK, card: top}", 3, "from the highest down"),
        ("leads:\n  cards:\n  - holding: KQ..., QJ...\n    card: top", 3, "several as"),
        ("leads:\n  cards:\n  - {length: 5-3, card: top}", 3, "no length"),
        ("leads:\n  cards:\n  - {card: best}", 3, "'card' is one of"),
        ("leads:\n  cards:\n  - {holdng: KQ, card: top}", 3, "Did you mean 'holding'"),
        ("leads:\n  cards:\n  - {holding: KQ}", 3, "needs a 'card'"),
        ("leads:\n  cards:\n  - {if: vulnerable, card: top}", 3, "options alone"),
        ("leads:\n  card:\n  - {card: top}", 2, "Did you mean 'cards'"),
        ("leads:\n  - {card: top}", 2, "'leads' must be keys"),
        ("leads:\n  suits:\n  - when: lenght(x) > 3", 3, "Did you mean 'length'"),
        ("leads:\n  examples:\n  - {hand: x, auction: y, leed: z}", 3, "Did you mean 'lead'"),
        ("signals:\n- {at: discards, play: high}", 2, "Did you mean 'discard'"),
        ("signals:\n- {at: discard, play: up}", 2, "'play' is one of"),
        ("game: bridgeote\nsignals:\n- {at: discard, play: low}", 2, "a sheet for bridgeote cannot have"),
    ],
)
def test_a_fault_is_placed_and_named(own, text, line, fault):
    with pytest.raises(SheetError) as error:
        own(text)
    (problem,) = error.value.problems
    assert problem.line == line and fault in str(problem)


def test_blank_keys_are_no_rules(own):
    assert (
        opening_lead(own("leads:\n  cards:\nsignals:\n"), "K8532.Q4.J96.T73", NOTRUMP).says == "Fourth best"
    )


DEAL = "N:AKQJ2.A94.K5.KQ3 43.QJT52.QJ9.T98 T9875.6.A642.AJ2 6.K873.T873.7654"


def signal(sheet, auction, cards, among):
    view = Play.start(DEAL, BRIDGE.auction(auction), cards, system=sheet).view()
    return str(signal_card(view, map(BRIDGE.deck.card, among.split())))


@pytest.mark.parametrize(
    ("name", "cards", "among", "wanted"),
    [
        ("nice_ideas", "HQ H6", "H8 H7 H3", "H8"),
        ("nice_ideas", "CT C2", "C7 C6 C5 C4", "C4"),
        ("nice_ideas", "HQ H6 H8 HA CK C8 C2", "C7 C6 C5 C4", "C4"),
        ("sayc", "HQ H6 H8 HA CK C8 C2", "C7 C6 C5 C4", "C7"),
        ("sayc", "HQ H6 H8 HA CK", "CT C9 C8", "C8"),
        ("sayc", "HQ H6 H8 HA CK C8 C2 C7 CQ C9 CJ", "C6 C5 C4", "C4"),
        ("sayc", "S3 S5 S6 SA SK S4 S7", "D8 D7 D3", "D3"),
        ("sayc", "", "HQ HJ HT", "HQ"),
    ],
)
def test_the_signal_among_equal_cards(name, cards, among, wanted):
    assert signal(system(name), NOTRUMP, cards, among) == wanted


def test_signals_can_be_turned_upside_down(own):
    sheet = own(
        "signals:\n- {at: partners_lead, holding: H..., play: low}\n- {at: partners_lead, play: high}"
    )
    assert signal(sheet, NOTRUMP, "HQ H6", "H8 H7 H3") == "H3"
    assert signal(sheet, NOTRUMP, "CT C2", "C7 C6 C5 C4") == "C7"


@pytest.mark.parametrize(("side_suits", "wanted"), [("A87.987", "H9"), ("987.A87", "H2")])
def test_giving_a_ruff_shows_the_entry(side_suits, wanted):
    deal = f"N:AKQJT.QJ3.KQJ.KQ 2.AK9542.{side_suits} 9876.T87.T65.JT6 -"
    play = Play.start(deal, BRIDGE.auction(SPADES), "HA H7 H6 H3 HK H8 C2 HJ", system=system("sayc"))
    assert str(signal_card(play.view(), [Card("H", rank) for rank in "9542"])) == wanted


def test_the_conventional_card_of_a_suit():
    view = Play.start(DEAL, BRIDGE.auction(NOTRUMP)).view()
    assert [str(conventional_card(view, suit)) for suit in "SHDC"] == ["S4", "HQ", "DQ", "CT"]
    with pytest.raises(BidsysError, match="no card"):
        conventional_card(view, "NT")
    with pytest.raises(BidsysError, match="legal cards"):
        signal_card(view, [Card("S", "A")])


@pytest.mark.parametrize(
    ("word", "vulnerable", "suit"),
    [
        ("vulnerable", "All", "S"),
        ("vulnerable", "EW", "S"),
        ("vulnerable", "NS", "H"),
        ("they_vulnerable", "NS", "S"),
        ("they_vulnerable", "None", "H"),
    ],
)
def test_a_lead_sees_the_vulnerability_where_no_bidding_rule_asks_for_it(word, vulnerable, suit):
    sheet = kit.load(f"leads: {{suits: [{{when: {word} and x == S}}, {{when: x == H}}]}}")
    assert opening_lead(sheet, "K8532.Q842.J9.T7", "1NT all pass", "N", vulnerable).card.suit == suit
