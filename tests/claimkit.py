"""Reads the words of an explanation as an opponent would, and holds them against the hand."""

import re

NUMBERS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
SUITS = {"spades": "S", "hearts": "H", "diamonds": "D", "clubs": "C"}
NUMBER, SUIT = f"({'|'.join(NUMBERS)})", f"({'|'.join(SUITS)})"

# The fewest cards that some words promise, where they give no number.
LENGTHS = {
    f"(?<!no )(?<!some )support for {SUIT}": 3,
    f"(?:natural in|a second suit,|reverse into|jump into|suit of) {SUIT}": 4,
    f"(?<!extra )length in {SUIT}": 4,
    f"long {SUIT}": 5,
}


def hcp(cards):
    return sum("JQKA".find(rank) + 1 for rank in str(cards))


def stops(holding):
    return len(holding) >= 5 or any(rank in holding and len(holding) > n for n, rank in enumerate("AKQJ"))


def false_claims(says, hand, their_suits=()):
    """The phrases of an explanation that are untrue of a hand."""
    words, lengths = says.lower(), sorted(hand.shape)
    held = {name: hand[suit] for name, suit in SUITS.items()}
    counted = f"(?<!without )(?<!only )(?<!or ){NUMBER}(?: or \\w+)?(?: good)? {SUIT}(?! between us)"
    for found in re.finditer(rf"{counted}(?: \((?:\w+ )?{NUMBER})?", words):
        if len(held[found[2]]) < min(NUMBERS[found[1]], NUMBERS.get(found[3], 13)):
            yield found[0]
    in_figures = rf"\b(\d+)(?:-(\d+)|\+| or more) {SUIT}"
    for found in re.finditer(f"(?<=with ){in_figures}", words):
        if not int(found[1]) <= len(held[found[3]]) <= int(found[2] or 13):
            yield found[0]
    words = re.sub(f"(?<=with ){in_figures}", "", words)
    for phrase, fewest in LENGTHS.items():
        yield from (found[0] for found in re.finditer(phrase, words) if len(held[found[1]]) < fewest)
    for found in re.finditer(f"(?<!no )(?<!for a )stopper in {SUIT}", words):
        if not stops(held[found[1]]):
            yield found[0]
    if re.search("their suit stopped|with a stopper(?! in| between)", words) and not all(
        stops(hand[suit]) for suit in their_suits
    ):
        yield "their suit stopped"
    if words.startswith("balanced") and (lengths[0] < 2 or lengths[1] < 3):
        yield "balanced"
    if words.startswith("fairly balanced") and lengths[0] < 2:
        yield "fairly balanced"
    if "no four-card major" in words and max(len(hand["S"]), len(hand["H"])) >= 4:
        yield "no four-card major"
    # Points may be high cards alone, or count length and shortness too, or leave out a lone honour.
    most = hcp(hand) + sum(max(0, n - 4) + (5, 3, 1, 0)[min(n, 3)] for n in lengths)
    least = sum(hcp(holding) for holding in held.values() if len(holding) > 1)
    for found in re.finditer(
        r"(?<!normally )(?<!about )(?<!or )\b(\d+)(?:-(\d++)(?! or \d)|\+| or more)", words
    ):
        low, high = int(found[1]), int(found[2] or 40)
        if low >= 5 and "trick" not in words and (most + 1 < low or least > high):
            yield found[0]
