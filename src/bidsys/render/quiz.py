"""A quiz as text: a question, the mark of an answer, and the score."""

from bidsys.deals.questions import Question
from bidsys.games import Hand
from bidsys.games.names import number
from bidsys.marking import Kind, Mark, Reason
from bidsys.quiz import Answer, Quiz
from bidsys.render import diagrams
from bidsys.render.decisions import objection, show_decision
from bidsys.render.marks import cost_text, reason_text
from bidsys.render.text import TextPage
from bidsys.render.words import Words
from bidsys.system import System
from bidsys.translations import N_

_VULNERABLE = {
    "None": N_("Nobody is vulnerable."),
    "NS": N_("North-South are vulnerable."),
    "EW": N_("East-West are vulnerable."),
    "All": N_("Both sides are vulnerable."),
}


def hand_in_a_line(hand: Hand, words: Words) -> str:
    """The four suits, each after its symbol.

    >>> hand_in_a_line(Hand("AKT32.Q5432..J82"), Words())
    '♠AK1032 ♥Q5432 ♦- ♣J82'
    """
    return " ".join(line.replace(" ", "") for line in diagrams.hand_lines(hand, words))


def alerts(question: Question, system: System, opponents: System | None, words: Words) -> list[str]:
    """The opponents' alerted and announced calls, each with what a player at the table would be told."""
    if not system.game.fixed_sides:
        return []
    theirs = system.position(question.auction, opponents=opponents).meanings[::-2][::-1]
    told = (each for each in theirs if each.alert or each.announcement)
    return [
        f"{words.symbol(each.call)} = {text}"
        for each in told
        if (text := each.says or each.announcement or ", ".join(each.shows))
    ]


def show_question(page: TextPage, words: Words, quiz: Quiz, question: Question, length: int) -> None:
    """Add the next question of a quiz of some length."""
    auction = question.auction
    head = [
        words("Question {} of {}.", len(quiz.answers) + 1, length),
        words("Dealer {}", words.seat(auction.dealer)) + ".",
        words(_VULNERABLE[auction.vulnerable]) * auction.game.has_vulnerability,
    ]
    held = [
        words("You are {}, with", words.seat(auction.turn)),
        *diagrams.hand_lines(question.hand, words, " "),
    ]
    page.line()
    page.wrap(" ".join(head), style="bold")
    if question.caption:
        page.wrap(question.caption)
    page.line()
    for line in diagrams.beside(held, diagrams.auction_lines(auction, words, "?"), 30):
        page.line(f"  {line}")
    if auction.exposed:
        page.line(f"  {diagrams.exposed_line(auction.exposed, words)}")
    for alert in alerts(question, quiz.system, quiz.opponents, words):
        page.wrap(alert, "  ")
    page.line()


def verdict(answer: Answer, words: Words) -> str:
    """The credit that a call earned, with the system's call if that is another."""
    if answer.is_the_systems:
        return words("Right.")
    calls = words("The system calls {}.", words.call(answer.question.decision.call))
    if not answer.is_missed:
        return f"{words('Reasonable: full credit.')} {calls}"
    return f"{words('Not the best: half credit.')} {calls}" if answer.credit else calls


def wrong_address(mark: Mark, words: Words) -> str:
    """A sentence if a bid is the system's but for the player to whom it is addressed, and otherwise none."""
    call, right = mark.call, mark.decision.call
    if call == right or not call.is_bid or call.rank != right.rank:
        return ""
    return words("The bid is right, but it is for {}.", right.to or words("everybody"))


def why_not(mark: Mark, hand: Hand, words: Words) -> str:
    """Why the system does not make the pupil's call with a hand."""
    if mark.reason is not Reason.FORCING and (mark.misfits or mark.meaning.outside):
        return objection(mark.decision, mark.meaning, hand, words)
    return reason_text(mark, words)


def consequence(mark: Mark, words: Words) -> str:
    """That a call breaks an agreement, or else what the difference of judgement costs, if that is known."""
    if mark.kind is Kind.AGREEMENT:
        return words("That breaks an agreement, so it earns nothing.")
    return words("A matter of judgement. {}.", cost_text(mark.cost, words, mark.unit)) if mark.cost else ""


def show_answer(page: TextPage, words: Words, system: System, answer: Answer) -> None:
    """Add the credit that a call earned, the system's call with its rule, and how the two differ."""
    question, mark = answer.question, answer.mark
    colour = " green" if not answer.is_missed else " yellow" if answer.credit else ""
    page.wrap(verdict(answer, words), style=f"bold{colour}")
    show_decision(page, words, question.decision, question.auction, pupil_of=system)
    if mark and not answer.is_the_systems:
        _show_difference(page, words, mark, question.hand)


def _show_difference(page: TextPage, words: Words, mark: Mark, hand: Hand) -> None:
    call, other = mark.call, mark.meaning
    if address := wrong_address(mark, words):
        page.line(address, "bold")
        return
    page.line(words("Why not {}?", words.call(call)), "bold")
    if not other.outside and (says := words.described(other.says, other)):
        page.wrap(words("{} would mean: {}", words.call(call), says), "  ")
    page.wrap(why_not(mark, hand, words), "  ")
    if ending := consequence(mark, words):
        page.wrap(ending, "  ")


def show_score(page: TextPage, words: Words, quiz: Quiz) -> None:
    """Add the score, and each question that earned less than full credit with its answer."""
    page.line()
    page.line(words("Score: {} of {}.", number(quiz.score), len(quiz.answers)), "bold")
    rows = [_row(place, each.question, words) for place, each in enumerate(quiz.answers, 1) if each.is_missed]
    if rows:
        page.line(words("To look at again:"))
        page.table(rows)


def _row(place: int, question: Question, words: Words) -> tuple[str, ...]:
    decision, calls = question.decision, " ".join(map(words.call, question.auction.calls))
    says = words.decided(decision)
    return (
        f"{place}.",
        hand_in_a_line(question.hand, words),
        words.call(decision.call),
        words("After {}: {}", calls, says) if calls else says,
    )
