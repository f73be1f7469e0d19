"""How a sheet and its base system share the hands: calls that one swallows, and hands that both let go."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bidsys.authoring.check.findings import Finding
from bidsys.authoring.check.walk import Made, Spot, Walk
from bidsys.games import PASS, Hand
from bidsys.rules import Candidate, Kind, Position

_HANDS, _NEARLY_ALL, _MANY = 30, 0.9, 0.25


class Swallowing:
    """Deals hands for each rule of the sheet and of its base, and sees what is called with them."""

    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self._found: dict[Made, Finding] = {}
        self._counts: Counter[Made] = Counter()  # of the random hands that were taken from each
        self._tried: set[Made] = set()

    def search(self) -> Iterator[None]:
        """Look at each spot where the author has rules. It pauses after each."""
        walk = self.walk
        for spot in walk.by_frequency() if walk.changes.base and walk.system.game.fixed_sides else ():
            position = walk.position(spot)
            if any(walk.changes.wrote(block.rules[0]) for block in position.blocks(gated=True)):
                self._look_at(spot, position)
                yield

    def findings(self) -> Iterator[Finding]:
        """The commonest first. Of those that no random deal met, the lowest call."""
        for made in sorted(self._found, key=lambda made: made.call.rank):
            found, share = self._found[made], min(self._counts[made] / self.walk.deals, 1)
            yield replace(found, frequency=share) if found.kind == "swallowed" else found

    def _look_at(self, spot: Spot, position: Position) -> None:
        wrote = self.walk.changes.wrote
        ours = position.meanings[::-1][1::2]
        if any(each.artificial and wrote(each.candidates[0].rule) for each in ours if each.candidates):
            return  # the base's rules were written for another sense of that call
        offers = position.offers
        candidates = [each for each, barred in offers if not barred]
        taken = {PASS, *(each.call for each, _ in offers if wrote(each.rule))}
        general = {
            rule for block in position.blocks() if block.gate and block.gate.anywhere for rule in block.rules
        }
        of_the_base = position.candidates_without(self.walk.changes.files)
        for made, outcome in spot.outcomes.items():
            for hand in outcome.at_random if wrote(made.rule) else ():
                if loser := position.first_fitting(of_the_base, hand):
                    self._counts[Made(loser.call, loser.rule)] += 1
        order = [Made(each.call, each.rule) for each in of_the_base]
        kept = [Made(each.call, each.rule) for each in candidates]
        is_used = any(wrote(made.rule) for made in spot.outcomes)
        for index, (candidate, made) in enumerate(zip(candidates, kept, strict=True)):
            ahead = candidates[:index]
            if made in self._tried:
                continue
            if wrote(made.rule):
                self._try_outranked(spot, position, candidate, ahead)
            elif is_used and made in order and not (made.call in taken or made.rule in general):
                own = [each for each in ahead if wrote(each.rule)]
                self._try_swallowed(spot, position, candidate, of_the_base[: order.index(made)], own)
        for index, made in enumerate(order if any(each.call.is_bid for each in ours) else ()):
            game = made.call.is_bid and position.auction.game.goal("game", made.call.strain)
            if game and made.call.rank >= game.rank and made not in kept and made not in self._found:
                self._try_dropped(spot, position, of_the_base[index], of_the_base[:index])

    def _calls(self, candidates: Iterable[Candidate]) -> str:
        return ", ".join(dict.fromkeys(self.walk.words.call(each.call) for each in candidates))

    def _hands(self, spot: Spot, candidate: Candidate, earlier: Sequence[Candidate]) -> list[Hand]:
        return self.walk.hands(
            spot.auction, candidate.condition, [each.condition for each in earlier], _HANDS
        )

    def _takers(
        self,
        spot: Spot,
        position: Position,
        candidate: Candidate,
        earlier: Sequence[Candidate],
        rivals: list[Candidate],
    ) -> list[tuple[Candidate, float, Hand]]:
        """Of the hands that `earlier` leave to a candidate, the share of each rival, the largest first."""
        denied = [each.condition for each in earlier]
        hands = position.hands.narrowed(candidate.condition, denied) if rivals else None
        if not hands or not any(hands.may(each.condition) for each in rivals):
            return []
        made = Made(candidate.call, candidate.rule)
        self._tried.add(made)
        is_the_bases = not self.walk.changes.wrote(made.rule)
        if is_the_bases and made in spot.outcomes and spot.outcomes[made].count > self._counts[made]:
            return []
        dealt = self._hands(spot, candidate, earlier)
        takers: dict[Candidate, list[Hand]] = {}
        for hand in dealt:
            if taker := position.first_fitting(rivals, hand):
                takers.setdefault(taker, []).append(hand)
        shares = ((taker, len(some) / len(dealt), some[0]) for taker, some in takers.items())
        return sorted(shares, key=lambda each: -each[1])

    def _try_swallowed(
        self,
        spot: Spot,
        position: Position,
        candidate: Candidate,
        earlier: list[Candidate],
        ahead: list[Candidate],
    ) -> None:
        """Whether the author's rules take a base's candidate's hands. `earlier` are those of the base."""
        takers = self._takers(spot, position, candidate, earlier, ahead)
        if sum(share for _, share, _ in takers) >= _NEARLY_ALL:
            (taker, _, hand), *others = takers
            words = self.walk.words
            lost, taken = words.call(candidate.call), words.call(taker.call)
            place = words.cite(candidate.rule.ref)
            message = words("{} ({}) is swallowed: its hands call {} by this rule", lost, place, taken)
            if rest := self._calls(each for each, _, _ in others if each.call is not taker.call):
                message = words("{}, or else {}", message, rest)
            self._found[Made(candidate.call, candidate.rule)] = self.walk.finding(
                "swallowed", message, taker.rule.ref, spot.auction, proved=False, hand=hand
            )

    def _try_outranked(
        self, spot: Spot, position: Position, candidate: Candidate, ahead: list[Candidate]
    ) -> None:
        """Whether the base's rules take many hands of the author's candidate, which may well be right."""
        own = [each for each in ahead if self.walk.program.layers[each.rule.layer] != Kind.SYSTEM]
        takers = self._takers(spot, position, candidate, own, [each for each in ahead if each not in own])
        if (share := sum(share for _, share, _ in takers)) >= _MANY:
            calls = self._calls([candidate]), self._calls(each for each, _, _ in takers)
            percent = round(100 * round(share, 1))
            message = self.walk.words("about {}% of the hands that fit your {} call {}", percent, *calls)
            self._found[Made(candidate.call, candidate.rule)] = self.walk.finding(
                "outranked",
                message,
                candidate.rule.ref,
                spot.auction,
                proved=False,
                fault=False,
                hand=takers[0][2],
            )

    def _try_dropped(
        self, spot: Spot, position: Position, candidate: Candidate, earlier: list[Candidate]
    ) -> None:
        """Whether hands pass with which a rule of the base, now replaced, would have bid game."""
        dealt = self._hands(spot, candidate, earlier)
        passing = [hand for hand in dealt if position.bid(hand).call is PASS]
        if passing and (base := self.walk.changes.base):
            passing = [hand for hand in passing if base.bid(hand, spot.auction).call is candidate.call]
        if passing and len(passing) >= _MANY * len(dealt):
            call = self.walk.words.call(candidate.call)
            message = self.walk.words(
                "no rule covers this hand, so it passes. The base system calls {}", call
            )
            own = [each.rule for each, _ in position.offers if self.walk.changes.wrote(each.rule)]
            self._found[Made(candidate.call, candidate.rule)] = self.walk.finding(
                "gap", message, own[0].ref if own else None, spot.auction, proved=False, hand=passing[0]
            )
