"""Explanations of calls, and hints. These use the sheets and can be slow, so they run in the background."""

from typing import NamedTuple

from rich.text import Text

from bidsys.games import BRIDGE, PASS, Call, Card
from bidsys.play import Player, View, opening_lead, read_lead
from bidsys.render.decisions import heading, lead_says, objection
from bidsys.rules import Meaning
from bidsys.table import bridge_reasons, bridgeote_reasons
from bidsys.table.table_deal import Move, TableDeal
from bidsys.tui.canvas import DIM
from bidsys.tui.words import TableWords, text


class Explanation(NamedTuple):
    """The explanation of a call (made or only considered) or of an opening lead, and what it shows."""

    seat: str
    call: Move
    says: str
    shows: str
    alert: bool

    def lines(self, words: TableWords, lead: str | None = None) -> list[Text]:
        """The full explanation, headed by the seat or by `lead`, such as "Hint:"."""
        head = text(f"{lead or words.seat(self.seat)} {words.move(self.call)}", "bold")
        found = [Text("  ").join([head, text(self.says)])]
        return [*found, text(words("Shows: ") + self.shows, DIM)] if self.shows else found

    def line(self, words: TableWords) -> Text:
        """The explanation on one line."""
        head = text(f"{words.seat(self.seat):<5} {words.move(self.call):<5} {self.says}")
        return head + text(f"{'  ' * bool(self.says)}{self.shows}", DIM)


def _reading(meaning: Meaning, says: str, words: TableWords) -> Explanation:
    described = " ".join(words.described(says, meaning).split())
    return Explanation(meaning.seat, meaning.call, described, ", ".join(meaning.shows), meaning.alert)


def read(now: TableDeal, moves: tuple[Move, ...], words: TableWords) -> Explanation:
    """The meaning of the last of `moves`: a call that was made, a possible next one, or the lead."""
    calls = [move for move in moves if isinstance(move, Call)]
    if isinstance(card := moves[-1], Card) and now.play:
        system = now.systems(words.lang)[1 - now.game.seats.index(now.play.declarer) % 2]
        lead = read_lead(system, card, now.auction)
        return Explanation(lead.seat, card, lead_says(lead, words), ", ".join(lead.shows), False)
    meaning = now.meanings(words.lang, *calls[len(now.auction.calls) :])[len(calls) - 1]
    return _reading(meaning, meaning.says, words)


def _card_reason(now: TableDeal, view: View, card: Card, words: TableWords) -> str:
    """The reason for a card: the sheet's rule if it is the sheet's opening lead, or else what it does."""
    if now.game is not BRIDGE:
        return words(bridgeote_reasons.card_reason(view, card))
    if not view.cards:
        ours, theirs = view.systems[view.seat], view.systems[view.declarer]
        lead = opening_lead(ours, now.deal[view.seat], now.auction, opponents=theirs)
        if lead.card == card and (reasons := list(filter(None, (lead.suit_says, lead.says)))):
            return ". ".join(reasons) + "."
    return words(bridge_reasons.card_reason(view, card))


def hint(
    now: TableDeal, considered: Move | None, player: Player, words: TableWords
) -> tuple[Move, list[Text]]:
    """The move that the computer would make for the person, why, and why not the bid under the cursor."""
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
        other = now.meanings(words.lang, considered)[-1]
        why = text(words("Why not {}?", words.move(considered)), "bold")
        lines.append(why + text(" " + objection(decision, other, now.deal[decision.seat], words)))
    if rule := decision.rule:
        system = now.systems(words.lang)[now.game.seats.index(decision.seat) % 2]
        lines.append(text(words("Rule:  ") + heading(rule, system, words), DIM))
    return decision.call, lines
