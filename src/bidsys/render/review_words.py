"""The sentences of a review, which its text and its page share."""

from collections.abc import Iterator

from bidsys.games import BRIDGE
from bidsys.marking import Kind
from bidsys.render import diagrams
from bidsys.render.boards import board_title
from bidsys.render.decisions import heading
from bidsys.render.marks import decimal
from bidsys.render.words import Words
from bidsys.review.pairs import SIDES, players, shown_name
from bidsys.review.report import Departure, Forgotten, Review, ReviewedBoard
from bidsys.review.results import Result
from bidsys.scoring import imps
from bidsys.scoring.duplicate import BOOK
from bidsys.translations import N_

_MOST_WORDINGS, _LONGEST_NOTE = 2, 120
_SIDES = {"NS": N_("North-South"), "EW": N_("East-West")}
_TOTALS = {Kind.AGREEMENT: N_("Broken agreements"), Kind.JUDGEMENT: N_("Differences of judgement")}
_SKIPPED = {
    "fault": N_("The calls are not reviewed: the file has a fault on this board."),
    "no deal": N_("The calls are not reviewed: the file lacks the pair's hands."),
    "no auction": N_("The file has no auction for this board."),
}


class ReviewWords:
    """The words for one review in one language."""

    def __init__(self, review: Review, words: Words) -> None:
        self._review, self._words = review, words
        tables: dict[tuple[object, ...], list[ReviewedBoard]] = {}
        for board in review.boards:
            tables.setdefault((board.number, board.source.tags.get("Room")), []).append(board)
        self._labels = {
            board.place: str(board.number) + f" ({count})" * (len(alike) > 1)
            for alike in tables.values()
            for count, board in enumerate(alike, 1)
        }

    @property
    def title(self) -> str:
        """The pair's names, or else their side, or else the one player who had several partners."""
        words, review = self._words, self._review
        pairs = [list(map(shown_name, pair)) for pair in review.pairs]
        if len(pairs) == 1:
            who = words.listed(pairs[0])
        elif review.side:
            who = words(_SIDES[review.side])
        else:
            who = next((name for name in pairs[0] if all(name in pair for pair in pairs)), pairs[0][0])
        return words("Review for {}", who)

    def introduction(self) -> Iterator[str]:
        """The system and the number of boards, and a warning where a side was not one pair."""
        words, review = self._words, self._review
        reviewed = [board for board in review.boards if not board.skipped]
        yield words("System: {}.", review.system.name)
        yield words("Boards reviewed: {} of {}.", len(reviewed), len(review.boards))
        if reviewed:
            yield words(
                "Boards with no departure from the system: {}.",
                sum(not board.departures for board in reviewed),
            )
        if review.side and (count := len(review.pairs)) > 1:
            yield words("This side had {} different pairs, who are counted together.", count)

    def totals(self) -> Iterator[tuple[str, str, str]]:
        """For each kind of departure: its name, how many there were, and their expected cost."""
        for kind, name in _TOTALS.items():
            cases = self._review.cases(kind)
            yield (
                self._words(name),
                str(len(cases)),
                decimal(sum(each.imps for _, each in cases), self._words),
            )

    def notes(self) -> Iterator[str]:
        """How to read the costs, and par if any is estimated."""
        words = self._words
        yield words(
            "A cost is what a call loses to the system's on average, over deals that fit what the player "
            "could see. It is not what happened on this deal. Scores are from the pair's side."
        )
        yield words("The tricks behind a cost are estimated.")
        if any(board.par and board.par.source == "estimate" for board in self._review.boards):
            yield words("So are those of an estimated par, which may be a trick or two out.")

    def agreement(self, forgotten: Forgotten) -> str:
        """A rule's section, calls and words."""
        words, (first, *_) = self._words, forgotten.agreements
        said = [
            words("{}: {}", words.symbol(each.call), each.says) if each.says else words.symbol(each.call)
            for each in forgotten.agreements
        ]
        calls = " / ".join([*said[:_MOST_WORDINGS], *["..."] * (len(said) > _MOST_WORDINGS)])
        return f"{heading(first.rule, self._review.system, words)}. {calls}" if first.rule else calls

    def label(self, board: ReviewedBoard) -> str:
        """A board's number. Where that recurs, as over several sessions, its turn follows in brackets."""
        return self._labels[board.place]

    def heading(self, board: ReviewedBoard) -> str:
        """A board's number, with its room in a team match."""
        return board_title(self.label(board), board.source, self._words)

    def conditions(self, board: ReviewedBoard) -> list[str]:
        """The dealer and the vulnerability, where they are sure."""
        start = BRIDGE.auction((), board.source.dealer, board.source.vulnerable)
        return diagrams.conditions(start, self._words) if board.skipped != "fault" else []

    def seating(self, board: ReviewedBoard) -> str:
        """Where the pair sat, and against whom."""
        words, (other,) = self._words, SIDES.keys() - {board.side}
        ours, theirs = (
            [shown_name(name) for name in dict.fromkeys(players(board.source, side)) if name]
            for side in (board.side, other)
        )
        text = words("{}: {}", words(_SIDES[board.side]), words.listed(ours)) if ours else ""
        text = text or words("You were {}", words(_SIDES[board.side]))
        return words("{}, against {}", text, words.listed(theirs)) if theirs else text

    def scores(self, board: ReviewedBoard) -> Iterator[tuple[str, str]]:
        """The table's result, par and their difference, each after its label."""
        words, result, par = self._words, board.result, board.par
        if result:
            score = "" if result.score is None else f", {_signed(result.score)}"
            yield words("Result"), self._contract(result, result.declarer or "") + score
        if par:
            declarers: dict[Result, str] = {}
            for each in par.contracts:
                side = next(side for side in SIDES if each.declarer and each.declarer in side)
                key = each._replace(declarer=side)
                declarers[key] = side if key in declarers else each.declarer or ""
            contracts = [self._contract(*each) for each in declarers.items()] or [words("passed out")]
            label = words("Estimated par") if par.source == "estimate" else words("Par")
            yield label, f"{words.either(contracts)}, {_signed(par.score)}"
        if result and par and result.score is not None:
            gain = imps(result.score - par.score)
            sign = _signed(gain).rstrip("0123456789")
            label = words("Against estimated par") if par.source == "estimate" else words("Against par")
            yield label, sign + words.plural("{} IMP", "{} IMPs", abs(gain))

    def remark(self, board: ReviewedBoard) -> str:
        """Why a board has no departures, or that its auction breaks off."""
        words, auction = self._words, board.source.auction
        if board.skipped:
            return words(_SKIPPED[board.skipped])
        if auction and not auction.is_over:
            return words("The auction is unfinished, and is reviewed as far as it goes.")
        return "" if board.departures else words("Every call was the system's.")

    def choice(self, board: ReviewedBoard, departure: Departure) -> str:
        """Who chose what, and where in the auction."""
        words, seat = self._words, departure.seat
        name = shown_name(players(board.source, board.side)[board.side.index(seat)])
        who = f"{words.seat(seat)} ({name})" if name else words.seat(seat)
        calls = words.symbol(departure.mark.call), words.symbol(departure.mark.decision.call)
        return words("{} chose {}, and the system calls {}.", who, *calls)

    def meanings(self, departure: Departure) -> Iterator[tuple[str, str]]:
        """The player's call and the system's, each with what it means."""
        words, meaning, decision = self._words, departure.mark.meaning, departure.mark.decision
        if says := words.described(meaning.says, meaning):
            yield words.symbol(meaning.call), says
        yield words.symbol(decision.call), words.decided(decision)

    def rule(self, departure: Departure) -> str:
        """Where the system's call is found in the sheet, if it has a rule."""
        rule = departure.mark.decision.rule
        return heading(rule, self._review.system, self._words) if rule else ""

    def doubt(self, board: ReviewedBoard, departure: Departure) -> str:
        """A warning if the opponents may have meant a call otherwise than it was read."""
        words, notes, calls = self._words, board.source.notes, departure.auction.calls
        named = [
            words.symbol(calls[at]) + (f" ({notes[at][:_LONGEST_NOTE].strip()})" if notes.get(at) else "")
            for at in departure.unread
        ]
        if not named:
            return ""
        return words(
            "The cost is less sure: the opponents may play {} otherwise than was assumed.",
            words.listed(named),
        )

    def _contract(self, result: Result, by: str) -> str:
        """Such as `4♠X -1 by North`. `by` is a seat or a side."""
        words, contract = self._words, result.contract
        if contract is None:
            return words("passed out")
        over = None if result.tricks is None else result.tricks - BOOK - contract.level
        made = "" if over is None else f" {over:+}" if over else " ="
        declarer = words(_SIDES[by]) if by in _SIDES else words.seat(by)
        return words("{} by {}", words.contract(contract) + made, declarer)


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"
