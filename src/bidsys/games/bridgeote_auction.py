"""The laws of the Bridgeote auction, for three to six players.

Four or six play in two teams. Three or five each play for themselves: bids may be addressed to one player,
and the last bidder calls a partner or plays alone.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bidsys.errors import BidsysError, CallError
from bidsys.games import spelling
from bidsys.games.bridgeote import BRIDGEOTE_DECK, bid_value, deck_points, is_capot, is_trump
from bidsys.games.calls import ALONE, DOUBLE, PASS, REDOUBLE, Call, Contract
from bidsys.games.cards import Card
from bidsys.games.game import AUCTION_OVER, Auction, Game
from bidsys.games.hands import COMPASS
from bidsys.games.suits import SUITS
from bidsys.messages import Message
from bidsys.text import quoted
from bidsys.threads import cached_property

_STRAINS = ("C", "D", "H", "S", "TA", "SA")
_LONGEST_STEP = 3  # the phrase in `refusal` names it too
# Belote players' expressions, in lower case without accents, and the standard words that replace them.
_IDIOMS = (
    (r" ?(\( ?\+ ?[123] ?\)|\+[123]\b)", " "),  # the step that is noted after a bid: 90♦(+2)
    (r"\bcapote\b", "capot"),
    (r"(?:(?<=0)|(?<=capot)) (a|en) ", " "),
    (r"(?<![a-z])(t\.a\b\.?|all[ -]trumps?\b)", "ta"),
    (r"coinche\b", "contre"),
    (r"\bje (?=passe|contre|surcontre)", ""),
)

_HAND_SIZES = {3: 10, 5: 7, 6: 6}
# In folded text: an address, the call of a partner, or the word for playing alone.
_ABOUT_SEATS = re.compile(
    r"@ ?(?P<to>[a-z]?)|\b(?:call|(?:j['’] ?)?appel(?:le)?)\b[ -]?(?P<called>[a-z]?)\b|\b(?:alone|seule?)\b"
)


_OWN_ADDRESS = Message("a player cannot address a bid to themselves")
_OWN_PARTNER = Message("a player cannot call themselves")
_NOT_CLOSING = Message("only the last bidder says that, once all the others have passed")
_NOT_THE_BIDDER = Message("only the last bidder can redouble")
_NOT_CHEAPEST = Message("with three players, a bid is only changed to the cheapest of a strain")


def _all_bids() -> tuple[Call, ...]:
    """Every bid, from the lowest. A strain stops at the most that it can score, and the capots come last."""
    most = {strain: deck_points(strain) + 30 * sum(is_trump(s, strain) for s in SUITS) for strain in _STRAINS}
    named = [(f"{level}{strain}", level, strain) for level in range(80, 400, 10) for strain in _STRAINS]
    numbered = [bid for bid in named if bid_value(Call(*bid)) <= most[bid[2]]]
    capots = [(f"CAPOT-{strain}", deck_points(strain) + 90, strain) for strain in _STRAINS]
    return tuple(Call(*bid, rank) for rank, bid in enumerate(numbered + capots))


def _without_idioms(text: str) -> str:
    text = spelling.fold(text)
    for idiom, usual in _IDIOMS:
        text = re.sub(idiom, usual, text)
    return text


class Bridgeote(Game):
    """The laws of the Bridgeote auction, for four players.

    >>> auction = BRIDGEOTE.auction("80S 90H 100S X all pass", dealer="W")
    >>> auction.contract, auction.declarer
    ('100SX', 'S')
    """

    name = "bridgeote"
    deck = BRIDGEOTE_DECK
    seats: tuple[str, ...] = COMPASS
    strains = _STRAINS
    bids = _all_bids()
    goals = ("capot",)
    first_turn = 1
    basics = "bridgeote36/basics.yaml"
    has_vulnerability = False
    has_variants = True

    def __init__(self) -> None:
        self.suit_groups = {"suits": _STRAINS[:4]}
        self.suit_letters = {}

    def variant(self, options: Mapping[str, object]) -> Game:
        return for_players(options.get("players", len(self.seats)))

    def goal(self, name: str, strain: str) -> Call | None:
        return self.calls.get(f"CAPOT-{strain}")

    def declarer(self, auction: Auction) -> str:
        return auction.seat_at(auction.bid_turn)

    @cached_property
    def _steps(self) -> tuple[Call, ...]:
        return tuple(bid for bid in self.bids if not is_capot(bid))

    def step(self, last_bid: Call, call: Call) -> int | None:
        """1 for the cheapest bid of a strain, 2 for ten more and 3 for twenty more. A capot has no step."""
        ranks = [bid.rank for bid in self.above(last_bid, call.strain)]
        return ranks.index(call.rank) + 1 if call.rank in ranks else None

    def refusal(self, auction: Auction, call: Call) -> str | None:
        reason = super().refusal(auction, call)
        if reason is None and call.is_bid and not is_capot(call):
            steps = self.above(auction.last_bid, call.strain)[:_LONGEST_STEP]
            if call.rank > steps[-1].rank:
                return self._reason("no step is longer than +3, which is {}", steps[-1].text)
        return reason

    def _spell(self, text: str) -> list[tuple[str, str]]:
        words = text.split()
        return super()._spell(text if all(word in self.calls for word in words) else _without_idioms(text))

    def contract(self, text: str) -> Contract:
        return super().contract(re.sub(r"(?i)coinch[eé]\b", "contre", str(text)))

    def _not_a_call(self, typed: str) -> CallError:
        return CallError(
            Message(
                "{} is not a call in Bridgeote: write P, X, XX, a bid such as 80S or 90TA (by tens, up "
                "to 190 in a suit, 330TA or 210SA), or a capot with its strain, such as CAPOT-D",
                quoted(typed),
            )
        )

    def _standard(self, text: str) -> list[tuple[str, str]]:
        spelled = super()._standard(_without_idioms(text))
        return [(typed, standard.replace("NT", "SA")) for typed, standard in spelled]

    def __reduce__(self) -> str | tuple[object, ...]:
        return "BRIDGEOTE"


BRIDGEOTE = Bridgeote()


class _Variant(Bridgeote):
    """Bridgeote for three, five or six. The seats are letters from `A`, and the hand size differs."""

    def __init__(self, players: int) -> None:
        super().__init__()
        self.seats = tuple("ABCDEF"[:players])
        self.deck = replace(BRIDGEOTE_DECK, hand_size=_HAND_SIZES[players])

    def __reduce__(self) -> tuple[object, ...]:
        return for_players, (len(self.seats),)

    def __repr__(self) -> str:
        return f"<Game {self.name} for {len(self.seats)}>"


@dataclass(frozen=True, slots=True, repr=False)
class CallingAuction(Auction):
    """An auction without fixed sides. Once the others have passed, the last bidder speaks again.

    Attributes:
        speakers: The seat that made each call, followed by the seat that is to call next.
        doubler: The seat that doubled the last bid, if any.
        changed: Whether the last bid is one that its bidder made after the others had passed.
    """

    speakers: tuple[str, ...] = ()
    doubler: str = ""
    changed: bool = False

    def seat_at(self, turn: int) -> str:
        seats, known = self.game.seats, min(turn, len(self.calls))
        return seats[(seats.index(self.speakers[known]) + turn - known) % len(seats)]

    @property
    def is_over(self) -> bool:
        if self.bid_turn < 0:
            return self.passes_left <= 0
        return self.calls[-1] in self.game.closings

    @property
    def is_closing(self) -> bool:
        return self.passes_left <= 0 and not self.is_over

    @property
    def takers(self) -> tuple[str, ...]:
        if self.bid_turn < 0:
            return ()
        side = self.speakers[self.bid_turn], self.calls[-1].to if self.is_over else ""
        return tuple(seat for seat in self.game.seats if seat in side)

    def then(self, call: Call | str) -> "CallingAuction":
        game = self.game
        call = game.call(call)
        if reason := game.refusal(self, call):
            raise self._illegal(call, reason)
        if call.is_bid:
            bid, turn = game.bids[call.rank], len(self.calls)
            after = replace(
                self, last_bid=bid, bid_turn=turn, doubled=0, passes=0, doubler="", changed=self.is_closing
            )
        elif call is PASS:
            after = replace(self, passes=self.passes + 1)
        elif call in game.closings:  # a double lapses when the doubler is called
            after = replace(self, doubled=0, doubler="") if call.to == self.doubler else self
        else:
            after = replace(self, doubled=len(call.text), passes=0, doubler=self.doubler or self.turn)
        closes = after.bid_turn >= 0 and after.passes_left <= 0
        following = self.seat_at(after.bid_turn if closes else len(self.calls) + 1)
        return replace(after, calls=(*self.calls, call), speakers=(*self.speakers, following))


class _CallingVariant(_Variant):
    """The laws for three and five players.

    >>> auction = for_players(3).auction("80S X 90S@A P P CALL-A")
    >>> auction.contract, auction.declarer, auction.takers
    ('90S', 'C', ('A', 'C'))
    """

    fixed_sides = False

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.closings = (*(Call(f"CALL-{seat}", to=seat) for seat in self.seats), ALONE)

    @cached_property
    def calls(self) -> Mapping[str, Call]:
        addressed = [replace(bid, text=f"{bid}@{seat}", to=seat) for bid in self.bids for seat in self.seats]
        return {call.text: call for call in (PASS, DOUBLE, REDOUBLE, *self.bids, *addressed, *self.closings)}

    def _begin(self, dealer: str, vulnerable: str, exposed: tuple[Card, ...]) -> Auction:
        first = Auction(self, dealer, vulnerable).turn
        return CallingAuction(self, dealer, vulnerable, exposed=exposed, speakers=(first,))

    def refusal(self, auction: Auction, call: Call) -> str | None:
        assert isinstance(auction, CallingAuction)
        if auction.is_over:
            return AUCTION_OVER
        if call.to == auction.turn:
            return _OWN_ADDRESS if call.is_bid else _OWN_PARTNER
        if auction.is_closing:
            return None if call in self.closings else self._change_refusal(auction, call)
        if call in self.closings:
            return _NOT_CLOSING
        if call == REDOUBLE and auction.doubled == 1 and auction.turn != auction.declarer:
            return _NOT_THE_BIDDER
        return super().refusal(auction, call)

    def _change_refusal(self, auction: CallingAuction, call: Call) -> str | None:
        closing = f"CALL-{auction.seat_at(len(auction.calls) + 1)}"
        if auction.changed:
            return self._reason(
                "the last bidder has changed the bid once, and must now call a partner, as in {}, "
                "or play ALONE",
                closing,
            )
        if not call.is_bid:
            return self._reason(
                "the others have passed, so the last bidder must change the bid, call a partner, as in {}, "
                "or play ALONE",
                closing,
            )
        if reason := super().refusal(auction, call):
            return reason
        if len(self.seats) == 3 and self.step(auction.last_bid, call) != 1:
            return _NOT_CHEAPEST
        return None

    def _is_ours(self, auction: Auction) -> bool:
        return auction.turn == auction.declarer

    def _state(self, auction: Auction) -> tuple[object, ...]:
        assert isinstance(auction, CallingAuction)
        return (
            super()._state(auction),
            auction.turn,
            auction.is_closing,
            auction.is_closing and auction.changed,
        )

    def _standard(self, text: str) -> list[tuple[str, str]]:
        folded, calls, start = spelling.fold(text), [], 0
        for found in _ABOUT_SEATS.finditer(folded):
            calls += super()._standard(folded[start : found.start()])
            typed, start = found[0].upper(), found.end()
            if found["to"] is None:
                calls.append(
                    (typed, ALONE.text if found["called"] is None else f"CALL-{found['called'].upper()}")
                )
            elif not calls:
                calls.append((typed, ""))
            else:  # a pass or a double is public, so its address is dropped
                before, standard = calls.pop()
                heard = standard in ("P", "X", "XX") and found["to"].upper() in self.seats
                calls.append((before + typed, standard if heard else f"{standard}@{found['to'].upper()}"))
        return calls + super()._standard(folded[start:])

    def _not_a_call(self, typed: str) -> CallError:
        return CallError(
            Message(
                "{}. A bid may be addressed, as in 90S@B, and CALL-B or ALONE ends the auction. The "
                "seats are {}",
                super()._not_a_call(typed),
                " ".join(self.seats),
            )
        )


_GAMES: dict[str, Game] = {"3": _CallingVariant(3), "4": BRIDGEOTE, "5": _CallingVariant(5), "6": _Variant(6)}


def leader(auction: Auction) -> str:
    """Who makes the opening lead: the first to speak with four players, and otherwise the last bidder."""
    return auction.seat_at(0 if len(auction.game.seats) == 4 else auction.bid_turn)


def for_players(players: object) -> Game:
    """Bridgeote for a number of players.

    Raises:
        BidsysError: Unless it is from 3 to 6.
    """
    if (game := _GAMES.get(str(players).strip())) is None:
        raise BidsysError(Message("Bridgeote is for 3, 4, 5 or 6 players, not for {}", quoted(players)))
    return game
