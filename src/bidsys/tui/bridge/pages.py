"""The texts that are only for bridge: the seats' roles, the rubber's score sheet, and board scores."""

from rich.text import Text

from bidsys.games import SYMBOLS
from bidsys.scoring import Rubber
from bidsys.scoring.score_sheet import draw
from bidsys.table.rubbers import duplicate, part_scores, rubbers
from bidsys.table.sitting import Sitting
from bidsys.table.table_deal import Move, TableDeal
from bidsys.translations import N_
from bidsys.tui.words import TableWords, text

_VULNERABLE = {"None": N_("nobody"), "All": N_("both")}
_BONUSES = {N_("overtricks"), N_("insult"), N_("slam"), N_("honours"), N_("rubber")}


def roles(now: TableDeal, seat: str) -> dict[str, str]:
    """The labels of declarer and dummy or, before the play, of the person's seat."""
    return (
        {now.play.dummy or "": N_("dummy"), now.play.declarer: N_("declarer")}
        if now.play
        else {seat: N_("you")}
    )


def title(sitting: Sitting, words: TableWords) -> list[str]:
    """The vulnerability and, in a rubber, each side's total with its part score in brackets."""
    who = sitting.now.auction.vulnerable
    parts = [words("Vul. {}", words(_VULNERABLE[who]) if who in _VULNERABLE else words.initials(who))]
    if sitting.now.part_scores is not None:
        rubber = rubbers(sitting.rounds)[-1]
        for side, (total, below) in enumerate(zip(rubber.totals.values(), part_scores(rubber), strict=True)):
            parts.append(f"{words.side(side)} {total}" + f" ({below})" * bool(below))
    return parts


def remarks(sitting: Sitting, words: TableWords, at: Move | None) -> list[Text]:
    """During the first trick, a line that says so if the person has taken over as declarer from partner."""
    now = sitting.now
    if now.play and not now.play.tricks and now.controlled(sitting.seat) != sitting.seat:
        return [text(words("Partner is declarer, so you take over: the table has been turned."))]
    return []


def result(sitting: Sitting, words: TableWords) -> list[Text]:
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


def score_sheet(sitting: Sitting, words: TableWords) -> list[Text]:
    """The sheet of the present rubber, the totals of those before it, and a line for each deal."""
    lines: list[Text] = []
    if any(each.part_scores is not None for each in sitting.rounds):
        *earlier, rubber = rubbers(sitting.rounds)
        lines += [*map(text, _sheet(rubber, words).splitlines()), Text()]
        for number, past in enumerate(earlier, 1):
            lines.append(text(words("Rubber {}: NS {}, EW {}", number, *past.totals.values())))
    total = None
    for number, each in enumerate(sitting.finished, 1):
        line = f"{number:>3}. {words.deal(each):<28} {words.result(each):<22}"
        if each.part_scores is None and not each.replayed:
            total = (total or 0) + duplicate(each)
            line += f" {words.side(0)} {duplicate(each):+}"
        lines.append(text(line.rstrip()))
    if total is not None:
        lines.append(text(words("Total of the boards: NS {}", f"{total:+}"), "bold"))
    return lines


def _sheet(rubber: Rubber, words: TableWords) -> str:
    def name(word: str) -> str:
        """A bonus in the player's language, or a result such as `4SX-1` with its suit symbol."""
        if word in _BONUSES:
            return words(word)
        return word.replace("NT", words("NT")) if "NT" in word else word[0] + SYMBOLS[word[1]] + word[2:]

    entries = [entry._replace(why=" ".join(map(name, entry.why.split()))) for entry in rubber._entries]
    return draw(entries, len(rubber._games)).replace("EW", words.side(1), 1)
