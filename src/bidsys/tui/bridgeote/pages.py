"""The texts that are only for Bridgeote: who plays with whom, what a call undertakes, and the scores."""

from collections.abc import Sequence

from rich.text import Text

from bidsys.games import Auction, Call
from bidsys.games.bridgeote import bid_value, is_capot
from bidsys.play import Play
from bidsys.render.scores import BRIDGEOTE_LABELS, why_made
from bidsys.render.words import capitalised
from bidsys.scoring.bridgeote import Standings
from bidsys.table.sitting import Sitting
from bidsys.table.standings import standings, teams
from bidsys.table.table_deal import Move, TableDeal
from bidsys.translations import N_
from bidsys.tui.canvas import DIM, HIGHLIGHT
from bidsys.tui.words import TableWords, text


def roles(now: TableDeal, seat: str) -> dict[str, str]:
    """Each seat's side once the auction is over, and before that the person's partners, if they are fixed."""
    if now.play:
        return {each: N_("taker" if each in now.play.takers else "defence") for each in now.game.seats}
    team = next(team for team in teams(now.game) if seat in team)
    return dict.fromkeys(team, N_("partner")) | {seat: N_("you")}


def title(sitting: Sitting, words: TableWords) -> list[str]:
    """The total of each team or player."""
    totals = standings(sitting.rounds)[-1].totals
    return [f"{words.initials(team)} {totals[team[0]]}" for team in teams(sitting.game)]


def stake(bid: Call, words: TableWords) -> str:
    """What a bid undertakes."""
    return words("every trick") if is_capot(bid) else words("{} points", bid_value(bid))


def remarks(sitting: Sitting, words: TableWords, at: Move | None) -> list[Text]:
    """What the call under the cursor commits the player to or, during the play, the sides and belotes."""
    now = sitting.now
    if now.play:
        said = [f"{words.seat(seat)} {word} {words.move(card)}" for seat, card, word in now.play.announced]
        return [
            text(_sides_sentence(now.play, sitting.seat, words)),
            *[text(" · ".join(said), HIGHLIGHT)] * bool(said),
        ]
    if not isinstance(at, Call):
        return []
    lines = [text(law, DIM)] if (law := _consequence(now.auction, at, words)) else []
    if now.auction.is_closing:
        last = words("The others have passed: play alone, or call a partner.")
        if any(call.is_bid for call in now.auction.legal_calls()):
            last = words("The others have passed: play alone, call a partner, or change your bid.")
        lines.append(text(last, HIGHLIGHT))
    return lines


def _consequence(auction: Auction, call: Call, words: TableWords) -> str:
    if call.is_bid:
        step = auction.game.step(auction.last_bid, call)
        law = words("{}: it undertakes {}.", f"+{step}" if step else "Capot", stake(call, words))
        return f"{law} {words('It is addressed to {}.', call.to)}" if call.to else law
    if not auction.is_closing:
        return ""
    bid = words.move(auction.last_bid)
    law = words("You play {} with {}.", bid, call.to) if call.to else words("You play {} alone.", bid)
    return f"{law} {words('The double lapses.')}" if auction.then(call).doubled < auction.doubled else law


def _sides_sentence(play: Play, seat: str, words: TableWords) -> str:
    taking = seat in play.takers
    ours = [each for each in play.game.seats if (each in play.takers) == taking]
    theirs = _names([each for each in play.game.seats if each not in ours], words)
    friends = _names([each for each in ours if each != seat], words)
    partners = words("with {}", friends) if friends else words("alone")
    return words("You take {}, against {}." if taking else "You defend {}, against {}.", partners, theirs)


def _names(seats: Sequence[str], words: TableWords) -> str:
    return words.listed(list(map(words.seat, seats))) if seats else ""


def result(sitting: Sitting, words: TableWords) -> list[Text]:
    """Why the contract is made or not, each side's score with its parts, and the end of the game."""
    play = sitting.now.play
    if play is None:
        return [text(words("Nobody scores, and the deal passes to the left."))]
    score = play.score()
    lines = [text(capitalised(why_made(score, words)))]
    defenders = [seat for seat in play.game.seats if seat not in play.takers]
    for seats, (side, parts) in zip((play.takers, defenders), score.breakdown.items(), strict=True):
        detail = " + ".join(
            f"{words(BRIDGEOTE_LABELS[name]).lower()} {value}" for name, value in parts.items()
        )
        head = f"{words(BRIDGEOTE_LABELS[side]):<10}{words.initials(seats):<5}{sum(parts.values()):>5}"
        lines.append(text(head, "bold") + text(f"  {detail}", DIM))
    if (now := standings(sitting.rounds)[-1]).winners:
        you = words("You win!") + " " if sitting.seat in now.winners else ""
        lines += [text(you + _victory(now, words), HIGHLIGHT), text(words("Enter begins a new game."))]
    return lines


def _victory(end: Standings, words: TableWords) -> str:
    return words("The game goes to {}, with {}.", _names(end.winners, words), end.totals[end.winners[0]])


def score_sheet(sitting: Sitting, words: TableWords) -> list[Text]:
    """A line for each deal, with the totals after it, and one for the end of each game."""
    sides, finished = teams(sitting.game), sitting.finished
    if not finished:
        return []
    room = 68 - 5 * len(sides)
    lines = [text(" " * (room + 5) + "".join(f"{words.initials(team):>5}" for team in sides), "bold")]
    for number, (each, after) in enumerate(zip(finished, standings(finished), strict=True), 1):
        name = words.result(each)
        totals = "".join(f"{after.totals[team[0]]:>5}" for team in sides)
        if each.replayed:
            name, totals = words("{} (replay)", name), ""
        lines.append(text(f"{number:>3}. {name:<{room}}{totals}".rstrip()))
        if after.winners and not each.replayed:
            lines.append(text(f"     {_victory(after, words)}", HIGHLIGHT))
    return lines
