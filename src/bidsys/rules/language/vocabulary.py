"""The words with which a condition speaks of the auction. They are the same in every game."""

from dataclasses import dataclass

from bidsys.rules.language.nodes import CALL, NUMBER, PLAYER, RANK, SIDE, SUIT, TAG, TRUTH, list_of


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """A fact about the auction.

    Attributes:
        code: The Python that reads it off the state `p`, with a numbered gap for each argument.
        ladder_only: Whether it reads nothing of the state but the highest bid.
        reads_vulnerability: Whether it depends on who is vulnerable, which `check` then varies.
        yields: Whether a sheet's definition of the same name is used in its place after a dot.
    """

    type: str
    code: str
    doc: str
    params: tuple[str, ...] = ()
    ladder_only: bool = False
    reads_vulnerability: bool = False
    yields: bool = False


_SUITS = list_of(SUIT)

AUCTION = {
    "me": Word(PLAYER, "p.players[0]", "The player whose turn it is."),
    "lho": Word(PLAYER, "p.players[1]", "The left-hand opponent, who calls next."),
    "partner": Word(PLAYER, "p.partner", "Partner. In a team of three, the one who bid last."),
    "rho": Word(PLAYER, "p.players[-1]", "The right-hand opponent, who has just called."),
    "we": Word(SIDE, "p.sides[0]", "Our side. What its players have shown is added up."),
    "they": Word(SIDE, "p.sides[1]", "The opponents. What they have shown is added up."),
    "anyone": Word(SIDE, "p.everybody", "All the players. Of what they have shown, the greatest counts."),
    "seat": Word(NUMBER, "p.seat", "1 for the first to speak, 2 for the next, and so on."),
    "vulnerable": Word(TRUTH, "p.vulnerable[0]", "We are vulnerable.", reads_vulnerability=True),
    "they_vulnerable": Word(
        TRUTH, "p.vulnerable[1]", "The opponents are vulnerable.", reads_vulnerability=True
    ),
    "passed_hand": Word(TRUTH, "p.players[0].passed_hand", "I passed when I could have opened."),
    "last_bid": Word(CALL, "p.ladder.bid", "The highest bid so far, or P.", ladder_only=True),
    "level": Word(NUMBER, "p.ladder.bid.level", "The level of the highest bid, or 0.", ladder_only=True),
    "strain": Word(SUIT, "p.ladder.bid.strain", "The strain of the highest bid, or none.", ladder_only=True),
    "ours": Word(TRUTH, "p.ours", "Our side made the highest bid."),
    "doubled": Word(TRUTH, "(p.auction.doubled == 1)", "The highest bid is doubled, and not redoubled."),
    "redoubled": Word(TRUTH, "(p.auction.doubled == 2)", "The highest bid is redoubled."),
    "balancing": Word(TRUTH, "p.balancing", "My pass would end the auction."),
    "forced": Word(TRUTH, "p.forced", "I may not pass."),
    "game_forced": Word(TRUTH, "p.sides[0].game_forced", "One of our calls was forcing to game."),
    "trump": Word(SUIT, "p.sides[0].trump", "The strain that we have agreed, or none."),
    "cheapest": Word(
        CALL, "p.ladder.cheapest[{0}]", "The lowest bid left in a strain.", (SUIT,), ladder_only=True
    ),
    "legal": Word(TRUTH, "({0}.text in p.legal)", "The laws allow this call now.", (CALL,)),
    "cheapest_first": Word(
        _SUITS,
        "p.ladder.cheapest_first({0})",
        "Some suits, with the cheapest to bid first.",
        (_SUITS,),
        ladder_only=True,
    ),
}

OF_THE_VARIANTS = {  # a sheet may give these names a sense of its own
    "other_partner": Word(PLAYER, "p.other_partner", "The third of a team. Elsewhere, one who says nothing."),
    "addressing": Word(TRUTH, "p.addressing", "The rule is being tried for a bid addressed to `partner`."),
    "addressed": Word(TRUTH, "p.addressed", "The last bid is addressed to me, by `partner` or by another."),
    "closing": Word(TRUTH, "p.auction.is_closing", "I bid last, and must call a partner or change my bid."),
    "face_up": Word(TRUTH, "p.face_up({0}, {1})", "This card lies face up.", (RANK, SUIT)),
    "face_up_length": Word(NUMBER, "p.face_up_length({0})", "How many cards of a suit lie face up.", (SUIT,)),
}

OF_A_CALL = {
    "level": Word(NUMBER, "{0}.level", "The level of a bid, or 0.", ladder_only=True),
    "strain": Word(SUIT, "{0}.strain", "The strain of a bid, or none.", ladder_only=True),
    "jump": Word(
        NUMBER, "p.ladder.jumps[{0}.rank]", "How many levels a bid would skip now.", ladder_only=True
    ),
    "step": Word(
        NUMBER,
        "max(0, {0}.rank - p.ladder.bid.rank)",
        "Which step a bid would be now: 1 for the cheapest of all bids, and 0 for what is no bid.",
        ladder_only=True,
    ),
}

OF_A_SIDE = {
    "opened": Word(TRUTH, "{0}.opened", "Made the first bid of the auction."),
    "acted": Word(TRUTH, "{0}.acted", "Has done anything but pass."),
    "bids": Word(NUMBER, "len({0}.bids)", "How many bids."),
    "passes": Word(NUMBER, "{0}.passes", "How many passes."),
    "first_bid": Word(CALL, "{0}.first_bid", "The first bid, or P."),
    "last_bid": Word(CALL, "{0}.last_bid", "The latest bid, or P."),
    "named": Word(TRUTH, "({1} in {0}.named)", "Has bid this strain, and not artificially.", (SUIT,)),
    "times": Word(NUMBER, "{0}.named.count({1})", "How often it has named this strain.", (SUIT,)),
    "first_suit": Word(SUIT, "{0}.first_suit", "The first suit named, or none."),
    "last_suit": Word(SUIT, "{0}.last_suit", "The latest suit named, or none."),
    "said": Word(TRUTH, "({1} in {0}.tags)", "Has made a call with this tag.", (TAG,)),
    "trump": Word(SUIT, "{0}.trump", "The strain last agreed, or none."),
}

OF_A_PLAYER = {
    **OF_A_SIDE,
    "last": Word(CALL, "{0}.last", "The latest call, or P."),
    "just": Word(TRUTH, "({1} in {0}.last_tags)", "The latest call has this tag.", (TAG,)),
    "artificial": Word(TRUTH, "{0}.artificial", "The latest call was artificial."),
    "jumped": Word(NUMBER, "{0}.jumped", "How many levels the latest bid skipped."),
    "step": Word(NUMBER, "{0}.step", "Which step the latest call was, or 0 if it was no bid.", yields=True),
    "introduced": Word(TRUTH, "({1} in {0}.introduced)", "Named this strain before partner did.", (SUIT,)),
    "passed_hand": Word(TRUTH, "{0}.passed_hand", "Passed instead of opening."),
}

NTH_SUIT = Word(SUIT, "({0}[{1}:] or ('',))[0]", "The suit at a place in a list, or none.", ladder_only=True)
GOAL = Word(CALL, "p.ladder.goals[{0}][{1}]", "The bid that reaches a goal.", (SUIT,), ladder_only=True)
CALLER = Word(PLAYER, "p.caller({0})", "The player who called so many turns ago, as things stood then.")

ALL = (
    NTH_SUIT,
    CALLER,
    GOAL,
    *(word for words in (AUCTION, OF_THE_VARIANTS, OF_A_CALL, OF_A_PLAYER) for word in words.values()),
)
"""Every word. A stored program names one by its place here, and so holds no code."""

JUDGED = "judged"
"""Marks a condition that look-ahead may overrule. A sheet may give this name a sense of its own."""

FUNCTIONS = {
    "all": "True for every item: all(stopper(s) for s in suits if they.named(s)).",
    "any": "True for some item.",
    "sum": "The sum over the items. A yes counts as one.",
    "min": "The least of some numbers, or over the items (99 if there is none).",
    "max": "The greatest (-99 if there is none).",
    "abs": "A number without its sign.",
    "len": "The length of a list.",
    "reversed": "A list from its end: reversed(suits) starts with spades.",
    "first": "The first of a list of suits, or none.",
}
