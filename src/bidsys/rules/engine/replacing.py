"""Applies a section's `replaces`: the base's rules give way, and the new ones take their places."""

from collections.abc import Container
from dataclasses import dataclass
from functools import partial
from typing import Any

from bidsys.rules.codegen.code import Function
from bidsys.rules.engine.candidates import Candidate, Situation
from bidsys.rules.engine.index import BlockCode, MatchedBlock
from bidsys.rules.engine.views import View
from bidsys.rules.program import Block, CompiledRule
from bidsys.threads import cached_property


class _OneOffer(BlockCode):
    """Stands for a block, and offers just one of its candidates."""

    def __init__(self, block: Block, candidate: Candidate) -> None:
        self.block, self.bindings, self._candidate = block, None, candidate

    @cached_property
    def offers(self) -> Function:
        return partial(_offer, self._candidate, False)

    @cached_property
    def all_offers(self) -> Function:
        return partial(_offer, self._candidate, True)


def _offer(each: Candidate, every: bool, _state: Any, _view: View, legal: Container[str], _rows: Any) -> Any:
    wanted = each.call.text in legal and (every or each.condition is not False)
    return [(each.rule, each.call, each.values, each.condition, each.replaced)] if wanted else []


@dataclass(eq=False)
class _Slot:
    """One place in the order: a whole block, or one of its candidates."""

    fit: MatchedBlock
    view: View
    candidate: Candidate | None = None

    @property
    def block(self) -> Block:
        return self.fit[0].block


def with_replacements(
    state: Situation, fits: list[MatchedBlock], views: list[View]
) -> tuple[list[MatchedBlock], list[View]]:
    """The blocks that apply in an auction and their views, once those that replace others have done so."""
    replacing = [code.block for code, bound in fits if code.block.replaces and _rows(state, (code, bound))]
    if not replacing:
        return fits, views
    giving_way = frozenset().union(*(block.replaces for block in replacing))
    slots = []
    for fit, view in zip(fits, views, strict=True):
        if fit[0].block in replacing or fit[0].block.source in giving_way:
            offers = fit[0].all_offers(state, view, state.legal, rows) if (rows := _rows(state, fit)) else ()
            slots += [_Slot(fit, view, Candidate(*offer)) for offer in offers]
        else:
            slots.append(_Slot(fit, view))
    for source in sorted({block.source for block in replacing}, reverse=True):
        slots = _replaced(slots, [block for block in replacing if block.source == source])
    placed = [(_OneOffer(slot.block, slot.candidate), ()) if slot.candidate else slot.fit for slot in slots]
    return placed, [slot.view for slot in slots]


def _rows(state: Situation, fit: MatchedBlock) -> Any:
    code, bound = fit
    return code.bindings(state, bound) if code.bindings else (bound,)


def _replaced(slots: list[_Slot], blocks: list[Block]) -> list[_Slot]:
    """The order after some blocks of one source have replaced the rules below them."""
    new = {slot: slot.candidate for slot in slots if slot.candidate and slot.block in blocks}
    calls = {candidate.call for candidate in new.values()}
    replaces_all = any(block.replaces_all for block in blocks)
    old = {
        slot: slot.candidate
        for slot in slots
        if slot.candidate
        and slot not in new
        and slot.block.source in blocks[0].replaces
        and (slot.candidate.call in calls or (replaces_all and not _is_general(slot.block)))
    }
    # A place is counted by the slots that stay, so that new rules with none of those between them tie.
    places, staying = {}, 0
    for slot in slots:
        places[slot] = staying
        staying += (
            slot not in old and slot not in new and not (slot.candidate and slot.candidate.condition is False)
        )
    latest = 0  # of the places that the new rules so far have got
    for slot, candidate in new.items():
        same_call = [each for each in old if old[each].call is candidate.call]
        alike = [each for each in same_call if _is_alike(old[each].rule, candidate.rule)]
        alike.sort(key=lambda each: old[each].condition is False)
        if alike and candidate.rule.inherits:
            candidate.replaced = old[alike[0]]
        if same_call and not slot.block.replaces_all:
            former = (alike or same_call)[0]
            if slot.block.priority <= max(former.block.priority, 0):
                is_new_convention = candidate.rule.artificial and not alike
                early = max(places[slot], latest) if is_new_convention else places[former]
                places[slot] = min(early, places[former])
        if candidate.condition is not False:
            latest = max(latest, places[slot])
    return sorted(
        (slot for slot in slots if slot not in old), key=lambda slot: (places[slot], slot not in new)
    )


def _is_general(block: Block) -> bool:
    """Whether a block is for any auction, as Blackwood is, and so is none of the base's answers to a call."""
    return block.gate is not None and block.gate.anywhere


def _is_alike(one: CompiledRule, other: CompiledRule) -> bool:
    """A Multi 2♦ or a strong two must not be answered like the weak two that it replaces."""
    return (one.artificial, one.forcing is None) == (other.artificial, other.forcing is None)
