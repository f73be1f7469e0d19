"""Hypothesis strategies for hands, deals and auctions.

Cards are shuffled by one string of bytes, which hypothesis draws evenly. Cards that it picks one by one
make mostly freaks. Zero bytes leave the cards where they are, in the flattest deal, so that is where
shrinking leads.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice

from hypothesis import strategies as st

from bidsys.deals import fitting_deals
from bidsys.errors import BidsysError
from bidsys.games import GAMES, PASS, SUITS, Auction, Card, Deal, Deck, Game, Hand
from bidsys.games.calls import ALONE
from bidsys.games.game import CallsLike
from bidsys.system import System, auction_of
from bidsys.text import did_you_mean, quoted

_TILTS = ("", "", "honours", "suits")
_STEEPEST = 6
_MOST_PICKS = 10
_NEARBY = 7
_STOCK = 100


def deals(game: System | Game | str = "bridge") -> st.SearchStrategy[Deal]:
    """Deals of a game, given by its name or by a system. They shrink towards four flat, average hands.

    About half are plainly shuffled. In the others the honours or the suits run together.
    """
    chosen = _game(game)
    size = len(chosen.deck.cards)
    return st.builds(
        partial(_deal, chosen),
        st.sampled_from(_TILTS),
        st.integers(1, _STEEPEST),
        st.binary(min_size=size, max_size=size),
    )


def hands(game: System | Game | str = "bridge") -> st.SearchStrategy[Hand]:
    """Hands from `deals`: everyday ones, very strong and very weak ones, and freaks."""
    return st.builds(Deal.__getitem__, deals(game), st.sampled_from(_game(game).seats))


def auctions(game: System | Game | str = "bridge", *, finished: bool = False) -> st.SearchStrategy[Auction]:
    """Legal auctions that follow no system, with a dealer and a vulnerability.

    They shrink towards few calls and low bids. Unless they are `finished`, somebody is still to call.
    """
    picks = st.binary(max_size=_MOST_PICKS)  # hypothesis favours short strings, so two are joined
    return st.builds(partial(_auction, finished), empty_auctions(_game(game)), picks, picks)


def empty_auctions(game: Game) -> st.SearchStrategy[Auction]:
    """Each dealer and vulnerability, before the first call."""
    vulnerabilities = ["None", "NS", "EW", "All"] if game.has_vulnerability else ["None"]
    return st.sampled_from([game.auction((), seat, each) for seat in game.seats for each in vulnerabilities])


def fitting_hands(
    system: System,
    auction: Auction | CallsLike,
    dealer: str = "N",
    vulnerable: str = "None",
    *,
    seat: str | None = None,
    opponents: System | None = None,
) -> st.SearchStrategy[Hand]:
    """Hands with which one player makes all their calls of an auction. They shrink towards flat ones.

    Args:
        seat: The player, by default the one who made the last call.
        opponents: The system of East and West.

    Raises:
        DealError: If the system bids that way on no deal, or on too few to find.
    """
    found = fitting_deals(system, auction, dealer, vulnerable, opponents=opponents, seed=0)
    game, calls = system.game, auction_of(system.game, auction, dealer, vulnerable)
    player = calls.seat_at(len(calls.calls) - 1) if seat is None else game.seat(seat)
    ours, theirs = sides(system, opponents, player)
    turns = [(before(calls, n), call) for n, call in enumerate(calls.calls) if calls.seat_at(n) == player]

    def fits(hand: Hand) -> bool:
        return all(ours.bid(hand, so_far, opponents=theirs).call == call for so_far, call in turns)

    pool = sorted((deal[player] for deal in islice(found, _STOCK)), key=_oddness)
    return st.builds(
        partial(_towards, fits), st.sampled_from(pool), st.integers(0, game.deck.hand_size), hands(game)
    )


def sides(system: System, opponents: System | None, seat: str) -> tuple[System, System]:
    """The system of a seat and that of its opponents, when `opponents` sits East-West."""
    other = opponents or system
    return (other, system) if system.game.seats.index(seat) % 2 else (system, other)


def before(auction: Auction, turn: int) -> Auction:
    """An auction as it stood before one of its calls."""
    return auction.game.auction(
        auction.calls[:turn], auction.dealer, auction.vulnerable, exposed=auction.exposed
    )


def _game(game: System | Game | str) -> Game:
    if isinstance(game, System):
        return game.game
    if isinstance(game, Game):
        return game
    if not isinstance(game, str) or game.lower() not in GAMES:
        raise BidsysError(f"{quoted(game)} is neither a game nor a System. {did_you_mean(str(game), GAMES)}")
    return GAMES[game.lower()]


@cache
def _flattest(deck: Deck, players: int) -> tuple[Card, ...]:
    """The cards, hand after hand, of a deal that shares out every rank and every suit evenly."""
    cards = [
        Card(SUITS[(row + column) % len(SUITS)], rank)
        for row, rank in enumerate(deck.ranks)
        for column in range(len(SUITS))
    ]
    dealt, spare = cards[: players * deck.hand_size], cards[players * deck.hand_size :]
    return (*(card for seat in range(players) for card in dealt[seat::players]), *spare)


def _deal(game: Game, tilt: str, steepness: int, shuffle: bytes) -> Deal:
    deck, players = game.deck, len(game.seats)
    cards = list(_flattest(deck, players))
    for place, byte in enumerate(shuffle):
        other = place + byte * (len(cards) - place) // 256
        cards[place], cards[other] = cards[other], cards[place]
    if tilt:
        weight = {
            card: deck.ranks.index(card.rank) / len(deck.ranks)
            if tilt == "honours"
            else SUITS.index(card.suit) / len(SUITS)
            for card in cards
        }
        keys = {card: place / len(cards) + weight[card] * steepness / 5 for place, card in enumerate(cards)}
        cards.sort(key=keys.__getitem__)
    # Partners get neighbouring parts of the pack, so that a tilt gives them slams and fits.
    seats = game.seats[::2] + game.seats[1::2]
    size = deck.hand_size
    return game.deal({seat: _written(cards[n * size : (n + 1) * size]) for n, seat in enumerate(seats)})


def _written(cards: Iterable[Card]) -> str:
    held = list(cards)
    return ".".join("".join(card.rank for card in held if card.suit == suit) for suit in SUITS)


def _auction(finished: bool, auction: Auction, first: bytes, second: bytes) -> Auction:
    """A quarter of the bytes pass, half pick one of the cheapest calls, and the rest pick any call."""
    for byte in first + second:
        legal = auction.legal_calls()
        if byte < 192:
            call = legal[max(0, byte - 64) * min(_NEARBY, len(legal)) // 128]
        else:
            call = legal[(byte - 192) * len(legal) // 64]
        if not (longer := auction.then(call)).is_over:
            auction = longer
    while finished and not auction.is_over:
        auction = auction.then(ALONE if auction.is_closing else PASS)
    return auction


def _oddness(hand: Hand) -> tuple[int, float, str]:
    """How far a hand is from a flat one, and then from one of average cards."""
    ranks = hand.deck.ranks
    height = sum(ranks.index(card.rank) - (len(ranks) - 1) / 2 for card in hand)
    return sum(length**2 for length in hand.shape), abs(height), str(hand)


def _towards(fits: Callable[[Hand], bool], hand: Hand, swaps: int, goal: Hand) -> Hand:
    """A hand after it has taken some cards of another, each only if it then still fits."""
    held, wanted = hand.cards, goal.cards
    spare = [card for card in held if card not in wanted]
    for new in [card for card in wanted if card not in held][:swaps]:
        height = hand.deck.ranks.index(new.rank)
        for old in sorted(spare, key=lambda card: abs(hand.deck.ranks.index(card.rank) - height))[:3]:
            changed = Hand(_written(new if card == old else card for card in hand), hand.deck)
            if fits(changed):
                hand = changed
                spare.remove(old)
                break
    return hand
