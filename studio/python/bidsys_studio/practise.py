"""Practice: deals on a topic, the table as the pupil sees it, and the marks of the pupil's calls."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict

from bidsys import Auction, BidsysError, DealError, Hand, System
from bidsys.deals.questions import Question
from bidsys.marking import Kind, Mark, mark
from bidsys.quiz import Answer, Syllabus, recalled
from bidsys.quiz.misses import Miss, as_miss, position_of
from bidsys.quiz.whole_auctions import PupilsDeal, is_routine_pass, pupils_deals
from bidsys.render.marks import cost_text
from bidsys.render.quiz import alerts, consequence, hand_in_a_line, verdict, why_not, wrong_address
from bidsys.render.words import Words
from bidsys.sampling.shuffle import seed_or_new
from bidsys_studio.context import Context, Json
from bidsys_studio.views import auction_view, box_view, hand_view, meaning_view, rule_view, where_view


class Board(TypedDict):
    """What is to be bid. A miss that comes back has only the pupil's hand, and starts after some calls."""

    where: dict[str, str]
    seat: str
    hands: dict[str, str]


class Made(TypedDict):
    """A call of the pupil's. If it is not the system's, `goOn` says with which the auction goes on."""

    position: Miss
    call: str
    goOn: NotRequired[Literal["mine", "system"]]


def deal(context: Context, topic: str) -> Json | None:
    """The next board on a topic or on anything, or None if there is none to be found."""
    deals = _deals(context.system, topic)
    context.progress("searching")
    try:
        cards, start, seat = next(deals)
    except DealError:
        _deals.cache_clear()  # a generator that has failed gives no more
        return None
    return {
        "where": where_view(start),
        "seat": seat,
        "hands": {each: str(cards[each]) for each in cards.seats},
    }


@lru_cache(maxsize=2)
def _deals(system: System, topic: str) -> Iterator[PupilsDeal]:
    """Kept from one deal to the next, because it learns where a topic comes up, and varies its answers."""
    return pupils_deals(Syllabus(system, [topic] if topic else []).questions(seed_or_new(None)), system)


def table(context: Context, board: Board, made: list[Made]) -> Json:
    """Bid a board up to the pupil's next decision, or up to a wrong call that has no `goOn` yet.

    `turns` are the pupil's calls on the way. Those that an edit of the system has left behind are not.
    """
    here, words, seat = context.position(**board["where"]), context.words, board["seat"]
    hands = {each: here.auction.game.hand(text) for each, text in board["hands"].items()}
    answers = {each["position"]["auction"]: each for each in made}
    turns: list[Json] = []
    asked = None
    while not here.auction.is_over and (hand := hands.get(here.auction.turn)):
        question = Question(hand, here.auction, here.bid(hand))
        call = question.decision.call.text
        if here.auction.turn == seat:
            if answer := answers.get(as_miss(question)["auction"]):
                turns.append({**answer, "isRight": answer["call"] == call})
                if answer["call"] != call and "goOn" not in answer:
                    break
                call = answer["call"] if answer.get("goOn") == "mine" else call
            elif len(hands) == 1 or not is_routine_pass(here, hand):
                asked = question
                break
        here = here.after(call)
    shown = hands if here.auction.is_over else {seat: hands[seat]}
    return {
        "auction": auction_view(here.auction, words),
        "meanings": [meaning_view(each, words) for each in here.meanings],
        "hands": {each: hand_view(hand, words) for each, hand in shown.items()},
        "turns": turns,
        "asked": asked and as_miss(asked),
        "alerts": alerts(asked, context.system, None, words) if asked else [],
        "box": box_view(here.auction, words) if asked else [],
    }


def marked(context: Context, position: Miss, call: str, weigh: bool = False) -> Json:
    """The mark of a call, or of giving up if that is empty.

    The cost takes a second or more. Without `weigh` it is left out, and so is a credit that turns on it.
    """
    words = context.words
    answer = _answer(context.system, *position_of(position, words.game), call, weigh)
    decision, found = answer.question.decision, answer.mark
    return {
        "verdict": verdict(answer, words),
        "credit": None if answer.needs_cost else answer.credit,
        "system": meaning_view(decision.meaning, words, decision.says),
        "rule": rule_view(decision.rule, context),
        "difference": _difference(found, answer.question.hand, words)
        if found and not answer.is_the_systems
        else None,
    }


@lru_cache(maxsize=16)
def _answer(system: System, hand: Hand, auction: Auction, call: str, weigh: bool) -> Answer:
    here = system.position(auction)
    found = mark(here, hand, call, layouts=0) if call else None
    if weigh and found and found.kind is not Kind.SAME:
        found = mark(here, hand, call)
    return Answer(Question(hand, auction, here.bid(hand)), found)


def _difference(found: Mark, hand: Hand, words: Words) -> Json:
    ending = consequence(found, words)
    if found.kind is Kind.AGREEMENT and found.cost:
        ending += f" {cost_text(found.cost, words, found.unit)}."
    return {
        "meaning": meaning_view(found.meaning, words),
        "reason": wrong_address(found, words) or why_not(found, hand, words),
        "consequence": ending,
        "hasCost": found.kind is not Kind.SAME,
    }


def missed(context: Context, misses: list[Miss]) -> list[Json]:
    """Those of some misses that are still positions of the game, each as a board and in words."""
    words, found = context.words, list[Json]()
    for miss in misses:
        with suppress(BidsysError, KeyError):
            hand, auction = position_of(miss, words.game)
            board = {"where": where_view(auction), "seat": auction.turn, "hands": {auction.turn: str(hand)}}
            calls = " – ".join(map(words.symbol, auction.calls))
            found.append(
                {"position": miss, "board": board, "hand": hand_in_a_line(hand, words), "calls": calls}
            )
    return found


def on_topic(context: Context, misses: list[Miss], topic: str) -> list[Miss]:
    """Those of some misses whose call a topic decides."""
    syllabus = Syllabus(context.system, [topic])
    return [miss for miss in misses if any(recalled([miss], syllabus))]
