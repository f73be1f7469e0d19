"""The reasons for and against each card with which a player can follow suit."""

from collections.abc import Iterator

from bidsys.games import SUITS
from bidsys.play.quick.knowledge import DECLARER, DUMMY, JACK, TEN
from bidsys.play.quick.odds import DealOdds
from bidsys.play.quick.options import CardOption, Reasons
from bidsys.play.quick.plan import Plan

_HANDS = ("", "second hand", "third hand", "fourth hand")
_HOLD_UP = 7  # the rule of seven: subtract our cards in the suit to get the number of rounds to duck


class Following:
    """Iterates over the plausible cards of a hand that follows suit. `plan` is None for a defender."""

    def __init__(self, suits: DealOdds, plan: Plan | None) -> None:
        self.suits, self.plan, self.known = suits, plan, suits.known
        self.led = self.known.trick[0]
        self.suit = self.led.suit
        self.odds = suits[self.suit]
        self.place = len(self.known.trick)
        self.ours = self.known.master.seat == self.known.partner

    def _ranks(self) -> list[int]:
        """The lowest card, those that beat the trick so far, and an honour that may block the suit."""
        known = self.known
        *higher, lowest = (group[-1] for group in known.sequences(self.suit))
        winning = [rank for rank in reversed(higher) if known.beats(self.suit, rank)]
        if self.place == 3:
            winning = [] if known.beats(self.suit, lowest) and not self.plan else winning[:1]
        if self._partners_honour_will_do():
            return [lowest]
        blocking = len(self.odds.mine) < min(4, self.odds.length(known.partner)) and self.ours
        return [lowest, *(winning or (higher[:1] if blocking and higher and higher[0] >= TEN else []))]

    def _partners_honour_will_do(self) -> bool:
        """Third hand does not overtake a sequence unless it has to, to unblock or to beat dummy."""
        known = self.known
        if self.plan or self.place != 2 or not self.ours or self.led.rank < JACK or len(self.odds.mine) < 3:
            return False
        dummy = known.hands[DUMMY][self.suit] if known.left == DUMMY else []
        return not known.is_master(self.suit, self.odds.mine[0]) and not (dummy and dummy[0] > self.led.rank)

    def __iter__(self) -> Iterator[CardOption]:
        known, ranks = self.known, self._ranks()
        ruffing = self.suits.trumps(DECLARER) + self.suits.trumps(DUMMY) > 0.2
        kind = "in trumps" if self.suit == known.trump else "in a side suit" if ruffing else "at notrump"
        occasion = f"{'declarer' if self.plan else 'defender'} follows {kind}"
        if len(ranks) == 1:
            yield CardOption(self.suit, ranks[0], occasion, {})
            return
        for rank in ranks:
            value, mine, partners = self.odds.play(known.me, rank)
            if known.master.suit != self.suit:
                mine, partners = 0, self.ours
            elif self.place == 1:
                partners = max(partners, self.suits.ruffs(known.partner, self.suit) * (1 - mine))
            reasons = self._for_anyone(rank, mine, partners) | {"keeps our tricks in the suit": value}
            if self.plan:
                more, sure = self._for_declarer(self.plan, rank, mine, partners)
            else:
                more, sure = self._for_a_defender(rank, mine, partners)
            yield CardOption(self.suit, rank, occasion, reasons | more, sure)

    def _for_anyone(self, rank: int, mine: float, partners: float) -> Reasons:
        known, suit, hand = self.known, self.suit, _HANDS[self.place]
        low, beats = rank == self.odds.mine[-1], known.beats(suit, rank)
        ruffed, ruffed_next = self.suits.ruffed(suit), self.suits.ruffed(suit, 1 + (self.place == 1))
        high = not low and beats
        return {
            f"{hand} plays low": low,
            f"{hand} wins the trick": (mine + partners) * (1 - ruffed),
            f"{hand} plays a master": high and known.is_master(suit, rank),
            "spends a high card": (rank - self.odds.mine[-1]) / 10,
            "covers an honour": high and self.place == 1 and self.led.rank >= TEN,
            "splits honours": high and self.place == 1 and rank + 1 in self.odds.mine and mine < 0.9,
            "overtakes partner": high and self.ours and known.is_master(suit, known.master.rank),
            "unblocks": not low and len(self.odds.mine) < self.odds.length(known.partner),
            "throws an honour": not low and not beats,
            "has a high card ruffed": high * ruffed,
            "wins before the suit is ruffed": (mine + partners) * (ruffed_next - ruffed),
        }

    def _for_declarer(self, plan: Plan, rank: int, mine: float, partners: float) -> tuple[Reasons, int]:
        known, suit, odds = self.known, self.suit, self.odds
        wins, loses = mine + partners, 1 - mine - partners
        theirs = self.led.seat != known.partner
        winner = known.partner if partners > mine else known.me
        after = plan.cashable_after(suit, rank, winner) if wins > 0.05 else 0
        tops = sum(plan.tops.values())
        cards = sum(plan.held(seat, suit) + len(known.gone[seat][suit]) for seat in (DECLARER, DUMMY))
        early = len(known.rounds(suit)) < _HOLD_UP - cards and plan.stoppers(suit) == 1
        work = min(1, sum(plan.slow_tricks.values()))
        stranded = len(odds.mine) - 1 > plan.held(known.partner, suit) and not plan.entries(known.me, suit)
        ruffs = min(1, plan.ruffs_wanted) if winner == plan.short else 0
        ruffable = self.suits.ruffs(known.partner, suit, int(self.place == 1))
        reasons = {
            "leaves winners to cash": wins * max(-3, min(3, 1 + after - tops)),
            "takes a finesse": mine * (not known.is_master(suit, rank)),
            "wins with the contract in hand": wins * (1 + after >= known.needed > 0),
            "loses the trick with winners in hand": loses * tops / known.tricks_left,
            "loses it and the contract": loses
            * (0 <= known.tricks_left - known.needed <= plan.side_suit_losers()),
            "wins with all the rest": wins * (after >= known.tricks_left - 1),
            "loses the lead with a suit wide open": loses * min(5, plan.side_suit_losers(suit)) / 3,
            "holds up the only stopper": loses * (theirs and early) * work,
            "holds up with another suit open": loses * (theirs and plan.side_suit_losers(suit) > 1),
            "takes their lead": wins * theirs,
            "ducks to keep a link": loses * (not theirs and stranded),
            "spends the last entry": wins
            * (plan.entries(winner, suit) == 0)
            * plan.tricks_needing_entries(winner, suit),
            "wins where the next lead should come from": wins
            * plan.tricks_needing_entries(DUMMY - winner, suit),
            "wins in the short trump hand": wins * ruffs,
            "loses a trick that could be ruffed": loses * ruffable,
            "loses one with a singleton": loses * (self.suits.ruffs(known.me, suit, 2) > 0),
        }
        if theirs:
            reasons["gives them tricks in the suit"] = odds.play(known.left, rank).tricks
        return reasons, 1 + after if wins > 0.999 and self.suits.ruffed(suit) < 0.2 else 0

    def _for_a_defender(self, rank: int, mine: float, partners: float) -> tuple[Reasons, int]:
        known, suit, suits = self.known, self.suit, self.suits
        wins, dummy = mine + partners, known.hands[DUMMY]
        others = [each for each in SUITS if each != suit]
        winners = sum(
            known.is_master(s, r) for s in others if suits.ruffed(s, 1) < 0.5 for r in known.mine[s]
        )
        entries = any(
            dummy[s] and dummy[s][0] > max(known.out[s][:1] + known.mine[s][:1], default=0) for s in others
        )
        cut_off = self.led.seat % 2 == 0 and not entries and len(dummy[suit]) > 2
        last_link = 1 - self.odds.short(DECLARER, 0 if known.has_played(DECLARER) else 1)
        ruff = max(suits.ruffs(known.partner, s) * bool(known.mine[s]) for s in others)
        reasons = {
            "gives declarer tricks in the suit": self.odds.play(DECLARER, rank).tricks,
            "wins with winners to cash": mine * min(winners, 3) / 3,
            "wins to give a ruff": mine * ruff,
            "holds up to cut dummy off": (1 - wins) * cut_off * last_link,
            "wins with the setting tricks": mine * (1 + winners >= known.needed > 0),
            "wins late in the play": wins * len(known.tricks) / 13,
        }
        sure = mine > 0.999 and suits.ruffed(suit) < 0.2 and not (self.ours and self.place == 3)
        return reasons, int(sure or partners > 0.999)
