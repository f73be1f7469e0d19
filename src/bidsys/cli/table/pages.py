"""The table's longer texts: a deal's result, its review, the score sheet and the help."""

from collections.abc import Sequence

from rich.text import Text

from bidsys.cli import diagrams
from bidsys.cli.table.readings import Reading
from bidsys.cli.table.words import Words, text
from bidsys.games import SYMBOLS
from bidsys.scoring import Rubber
from bidsys.scoring.score_sheet import draw
from bidsys.table import scores
from bidsys.table.round import Round
from bidsys.table.sitting import Sitting

HELP = (
    ("Arrows", "Move to a call or a card. The meaning of a call shows before you make it."),
    ("Enter", "Makes the call or plays the card. It also goes on to the next step or deal."),
    ("Typing", "A level and c d h s n, p for pass, x to double or redouble. For a card, its suit and rank."),
    ("Mouse", "Point at a call to read it. Click to make it, or to play a card."),
    ("? or i", "A hint with its reason, and why not the bid under the cursor."),
    ("u", "Takes back your last call, card or claim."),
    ("l", "Claims or concedes the tricks that are left."),
    ("e", "Every call with its meaning, and every trick."),
    ("Space", "Shows or hides all the hands."),
    ("o", "The computer plays for you, to the end of the deal."),
    ("y", "Step mode: each of the computer's moves waits for Enter."),
    ("b", "The same deal again. It is not scored again."),
    ("f", "The score sheet."),
    ("m, Esc", "The menu: deals, dealer, systems and files."),
    ("^Q", "Quits. The game is saved after every move."),
)


def result(sitting: Sitting, words: Words) -> list[Text]:
    """How the present deal ended, and what it scored."""
    now = sitting.now
    outcome = words.contract(now)
    lines = [text(outcome[0].upper() + outcome[1:], "bold")]
    if now.replayed:
        lines.append(text(words("A replayed deal is not scored.")))
        if first := sitting.first_result():
            lines.append(text(words("The first time: {}", words.contract(first))))
    elif now.part_scores is None:
        lines.append(text(f"{words.side(0)} {scores.duplicate(now):+}"))
    elif now.play:
        before, after = (scores.rubbers(rounds)[-1] for rounds in (sitting.rounds[:-1], sitting.rounds))
        before = Rubber() if before.is_over else before
        gains = [after.totals[side] - points for side, points in before.totals.items()]
        lines.append(
            text(", ".join(f"{words.side(side)} {gain:+}" for side, gain in enumerate(gains) if gain))
        )
        if after.is_over:
            north_south, east_west = after.totals.values()
            lines.append(text(words("The rubber is over: NS {}, EW {}.", north_south, east_west), "bold"))
        elif after.vulnerable != before.vulnerable:
            lines.append(text(words("That makes a game.")))
    return lines


def review(now: Round, readings: Sequence[Reading], words: Words, open_cards: bool) -> list[Text]:
    """The hands as they were dealt if they may be seen, each call with its meaning, and each trick."""
    lines = []
    if open_cards or now.is_over:
        hands = [
            [words.seat(seat), *diagrams.hand_lines(now.deal[seat], "", words.lang)]
            for seat in now.game.seats
        ]
        lines += [text("".join(cell.ljust(18) for cell in row).rstrip()) for row in zip(*hands, strict=True)]
        lines.append(Text())
    for reading in readings:
        first, *others = reading.lines(words)
        lines += [first, *(Text("  ") + line for line in others)]
    if play := now.play:
        lines += [Text(), text(words.contract(now), "bold")]
        size = len(now.game.seats)
        for number, start in enumerate(range(0, len(play.cards), size)):
            winner = play.tricks[number].winner if number < len(play.tricks) else None
            cells = (
                text(f"{words.seat(seat):>5} {words.move(card):<6}", "bold #fde047" * (seat == winner))
                for seat, card in play.played[start : start + size]
            )
            lines.append(Text(f"{number + 1:>2}. ") + Text(" ").join(cells))
        if play.claimed is not None:
            lines.append(text(words("Declarer's tricks by the claim: {}", play.claimed)))
    return lines or [text(words("Nobody has called yet."))]


def score_sheet(sitting: Sitting, words: Words) -> list[Text]:
    """The sheet of the present rubber, the totals of those before it, and a line for each deal."""
    lines: list[Text] = []
    if any(each.part_scores is not None for each in sitting.rounds):
        *earlier, rubber = scores.rubbers(sitting.rounds)
        lines += [*map(text, _sheet(rubber, words).splitlines()), Text()]
        for number, past in enumerate(earlier, 1):
            lines.append(text(words("Rubber {}: NS {}, EW {}", number, *past.totals.values())))
    total = None
    for number, each in enumerate(sitting.finished, 1):
        line = f"{number:>3}. {words.deal(each):<28} {words.contract(each):<22}"
        if each.part_scores is None and not each.replayed:
            total = (total or 0) + scores.duplicate(each)
            line += f" {words.side(0)} {scores.duplicate(each):+}"
        lines.append(text(line.rstrip()))
    if total is not None:
        lines.append(text(words("Total of the boards: NS {}", f"{total:+}"), "bold"))
    return lines or [text(words("No deal has been finished yet."))]


def _sheet(rubber: Rubber, words: Words) -> str:
    def why(english: str) -> str:
        first, *rest = english.split(" ", 1)
        if not first[0].isdigit():
            return words(english)
        contract = (
            first.replace("NT", words("NT")) if "NT" in first else first[0] + SYMBOLS[first[1]] + first[2:]
        )
        return " ".join([contract, *map(words, rest)])

    entries = [entry._replace(why=why(entry.why)) for entry in rubber._entries]
    return draw(entries, len(rubber._games)).replace("EW", words("EW"), 1)
