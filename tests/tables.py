"""Seeded random boards, for tests that need many and no shrinking."""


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
