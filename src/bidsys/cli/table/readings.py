"""What calls mean, and hints, in words. All of this uses the sheets, and so runs in the background."""

from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from bidsys.cli import phrases
from bidsys.cli.table.canvas import DIM
from bidsys.cli.table.words import Words, text
from bidsys.cli.verdicts import objections
from bidsys.games import BRIDGE, PASS, Call, Card
from bidsys.play import Player, View, opening_lead, read_lead
from bidsys.rules.engine.meaning import Meaning
from bidsys.table import bridge_reasons, bridgeote_reasons
from bidsys.table.round import Move, Round


class Reading(NamedTuple):
    """A call, made or only considered, or an opening lead, with its words and what it shows."""

    seat: str
    call: Move
    says: str
    shows: str
    artificial: bool

    def lines(self, words: Words, lead: str | None = None) -> list[Text]:
        """The call in full, after its seat or another word."""
        head = text(f"{lead or words.seat(self.seat)} {words.move(self.call)}", "bold")
        found = [Text("  ").join([head, text(self.says)])]
        return [*found, text(words("Shows: ") + self.shows, DIM)] if self.shows else found

    def line(self, words: Words) -> Text:
        """The call on one line."""
        head = text(f"{words.seat(self.seat):<5} {words.move(self.call):<5} {self.says}")
        return head + text(f"{'  ' * bool(self.says)}{self.shows}", DIM)


def _reading(meaning: Meaning, says: str, words: Words) -> Reading:
    described = " ".join(phrases.described(says, meaning, words.lang).split())
    return Reading(meaning.seat, meaning.call, described, ", ".join(meaning.shows), meaning.artificial)


def read(now: Round, moves: tuple[Move, ...], words: Words) -> Reading:
    """The last of some moves: calls that begin the auction or go one beyond it, or the opening lead."""
    calls = [move for move in moves if isinstance(move, Call)]
    if isinstance(card := moves[-1], Card) and now.play:
        system = now.systems(words.lang)[1 - now.game.seats.index(now.play.declarer) % 2]
        lead = read_lead(system, card, now.auction)
        says = f"[{words('outside the system')}]" if lead.outside else lead.says
        return Reading(lead.seat, card, says, ", ".join(lead.shows), False)
    meaning = now.meanings(words.lang, *calls[len(now.auction.calls) :])[len(calls) - 1]
    return _reading(meaning, meaning.says, words)


def _card_reason(now: Round, view: View, card: Card, words: Words) -> str:
    """The sheet's words for an opening lead that is the sheet's, and otherwise what the card does."""
    if now.game is not BRIDGE:
        return words(bridgeote_reasons.purpose(view, card))
    if not view.cards:
        ours, theirs = view.systems[view.seat], view.systems[view.declarer]
        lead = opening_lead(ours, now.deal[view.seat], now.auction, opponents=theirs)
        if lead.card == card and (reasons := list(filter(None, (lead.suit_says, lead.says)))):
            return ". ".join(reasons) + "."
    return words(bridge_reasons.purpose(view, card))


def hint(now: Round, considered: Move | None, player: Player, words: Words) -> tuple[Move, list[Text]]:
    """The computer's choice in the person's place, and why. It also says why not the bid under the cursor."""
    if now.play:
        view = now.view(words.lang)
        card = player(view)
        head = text(f"{words('Hint:')} {words.move(card)}", "bold")
        return card, [head, text(_card_reason(now, view, card, words))]
    decision = now.decision(words.lang)
    says = decision.says if decision.rule else words("No rule covers this hand here")
    says = says or words("No other call of the system fits your hand") * (decision.call == PASS)
    lines = _reading(decision.meaning, says, words).lines(words, words("Hint:"))
    if isinstance(considered, Call) and considered not in (PASS, decision.call):
        why = text(words("Why not {}?", words.move(considered)), "bold")
        lines.append(why + text(" " + ". ".join(objections(decision, considered, words.lang))))
    if rule := decision.rule:
        place = f"{'/'.join(Path(rule.file).parts[-2:])}:{rule.line}"
        lines.append(text(words("Rule:  ") + place, DIM))
    return decision.call, lines
