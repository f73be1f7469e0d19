"""Random boards and auctions, for testing the invariants."""


def board(game, rng):
    """A deal, its dealer and its vulnerability. One deal in two is loaded, to reach slams and freaks."""
    cards = list(game.deck.cards)
    rng.shuffle(cards)
    bias = rng.choice([None, None, "honours", "suits"])
    if bias:
        key = (
            (lambda c: game.deck.ranks.index(c.rank) / 9)
            if bias == "honours"
            else (lambda c: "SHDC".index(c.suit) / 6)
        )
        cards.sort(key=lambda card: key(card) + rng.random() * 2)
    size = game.deck.hand_size
    hands = [
        ".".join(
            "".join(card.rank for card in cards[n * size : (n + 1) * size] if card.suit == s) for s in "SHDC"
        )
        for n in (0, 2, 1, 3)
    ]
    return game.deal(hands), rng.choice(game.seats), rng.choice(["None", "NS", "EW", "All"])


def nonsense(game, rng, dealer, vulnerable):
    """A legal auction that is not over, and that follows no system."""
    auction = game.auction("", dealer, vulnerable)
    for _ in range(rng.randrange(14)):
        legal = auction.legal_calls()
        call = rng.choice([legal[0], rng.choice(legal[:7]), rng.choice(legal[:7]), rng.choice(legal)])
        if not auction.then(call).is_over:
            auction = auction.then(call)
    return auction


def finish(system, deal, auction):
    while not auction.is_over:
        auction = auction.then(system.bid(deal[auction.turn], auction).call)  # `then` applies the laws
    return auction


def assert_forces_are_kept(system, auction, start=0):
    """From `start` on, the calls were the system's own."""
    game, calls, last = system.game, auction.calls, auction.last_bid
    for index, meaning in enumerate(system.read(auction)):
        room = any(call.is_bid for call in game.auction(calls[: index + 1]).legal_calls())
        if meaning.forcing and room and index + 2 >= start and str(calls[index + 1]) == "P":
            assert str(calls[index + 2]) != "P", auction
        if meaning.forcing == "game" and not auction.doubled and len(calls) - 3 >= start:
            assert last.rank >= game.goal("game", last.strain).rank, auction
