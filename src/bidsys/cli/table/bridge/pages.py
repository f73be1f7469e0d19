"""Bridge in words: the seats' roles, the rubber's sheet, and the scores of boards."""

from rich.text import Text

from bidsys.cli.table.words import Words, text
from bidsys.games import SYMBOLS
from bidsys.scoring import Rubber
from bidsys.scoring.score_sheet import draw
from bidsys.table.round import Move, Round
from bidsys.table.rubbers import duplicate, part_scores, rubbers
from bidsys.table.sitting import Sitting

_VULNERABLE = {"None": "nobody", "All": "both"}


def roles(now: Round, seat: str) -> dict[str, str]:
    """Declarer and dummy, and before the play the person."""
    return {now.play.dummy or "": "dummy", now.play.declarer: "declarer"} if now.play else {seat: "you"}


def title(sitting: Sitting, words: Words) -> list[str]:
    """The vulnerability and, in a rubber, each side's total with its part score in brackets."""
    who = sitting.now.auction.vulnerable
    parts = [words("Vul. {}", words(_VULNERABLE.get(who, who)))]
    if sitting.now.part_scores is not None:
        rubber = rubbers(sitting.rounds)[-1]
        for side, (total, below) in enumerate(zip(rubber.totals.values(), part_scores(rubber), strict=True)):
            parts.append(f"{words.side(side)} {total}" + f" ({below})" * bool(below))
    return parts


def remarks(sitting: Sitting, words: Words, at: Move | None) -> list[Text]:
    """During the first trick, that the person has taken over from partner."""
    now = sitting.now
    if now.play and not now.play.tricks and now.controlled(sitting.seat) != sitting.seat:
        return [text(words("Partner is declarer, so you take over: the table has been turned."))]
    return []


def result(sitting: Sitting, words: Words) -> list[Text]:
    """What the deal scored, and whether it made a game or the rubber."""
    now = sitting.now
    if now.part_scores is None:
        return [text(f"{words.side(0)} {duplicate(now):+}")]
    if now.play is None:
        return []
    before, after = (rubbers(rounds)[-1] for rounds in (sitting.rounds[:-1], sitting.rounds))
    before = Rubber() if before.is_over else before
    gains = [after.totals[side] - points for side, points in before.totals.items()]
    lines = [text(", ".join(f"{words.side(side)} {gain:+}" for side, gain in enumerate(gains) if gain))]
    if after.is_over:
        lines.append(text(words("The rubber is over: NS {}, EW {}.", *after.totals.values()), "bold"))
    elif after.vulnerable != before.vulnerable:
        lines.append(text(words("That makes a game.")))
    return lines


def score_sheet(sitting: Sitting, words: Words) -> list[Text]:
    """The sheet of the present rubber, the totals of those before it, and a line for each deal."""
    lines: list[Text] = []
    if any(each.part_scores is not None for each in sitting.rounds):
        *earlier, rubber = rubbers(sitting.rounds)
        lines += [*map(text, _sheet(rubber, words).splitlines()), Text()]
        for number, past in enumerate(earlier, 1):
            lines.append(text(words("Rubber {}: NS {}, EW {}", number, *past.totals.values())))
    total = None
    for number, each in enumerate(sitting.finished, 1):
        line = f"{number:>3}. {words.deal(each):<28} {words.contract(each):<22}"
        if each.part_scores is None and not each.replayed:
            total = (total or 0) + duplicate(each)
            line += f" {words.side(0)} {duplicate(each):+}"
        lines.append(text(line.rstrip()))
    if total is not None:
        lines.append(text(words("Total of the boards: NS {}", f"{total:+}"), "bold"))
    return lines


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
