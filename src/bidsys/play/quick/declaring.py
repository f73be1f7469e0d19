"""The reasons for and against each lead by declarer."""

from collections.abc import Iterator

from bidsys.play.quick.knowledge import DECLARER, DUMMY, TEN
from bidsys.play.quick.options import CardOption, Reasons
from bidsys.play.quick.plan import Plan


class DeclarersLead:
    """Iterates over declarer's plausible leads, from hand or from dummy."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.suits, self.known = plan, plan.suits, plan.known
        self.plays = {
            suit: {rank: odds.play(DECLARER, rank) for rank in self._ranks(suit)}
            for suit, odds in self.suits.items()
        }
        self.best = {suit: plan.tops[suit] + plan.slow_tricks[suit] for suit in self.suits}
        self.from_here = {
            suit: max((play.tricks for play in plays.values()), default=0)
            for suit, plays in self.plays.items()
        }
        # What each suit loses by being led from this hand and not from the other.
        self.wrong_hand = {
            suit: min(plan.slow_tricks[suit], self.best[suit] - self.from_here[suit]) for suit in self.suits
        }

    def _ranks(self, suit: str) -> list[int]:
        """The lowest card, the highest, and an honour between them that may be run."""
        groups = self.known.sequences(suit)
        if len(groups) < 2:
            return [group[0] for group in groups]
        inner = [group[0] for group in groups[1:-1] if group[0] >= TEN - 1][:1]
        return [groups[-1][-1], *inner, groups[0][0]]

    def __iter__(self) -> Iterator[CardOption]:
        plan = self.plan
        for suit, rank in ((suit, rank) for suit, plays in self.plays.items() for rank in plays):
            winner = self._sure_winner(suit, rank)
            sure = 0 if winner is None else 1 + plan.cashable_after(suit, rank, winner)
            reasons = self._developing(suit, rank)
            if winner is not None:
                reasons |= self._cashing(suit, rank, winner, sure)
            elif plan.held(self.known.partner, suit) or not self.suits.trumps(self.known.partner):
                reasons |= self._losing_the_lead(suit, rank)
            if not (self.suits.trumps(plan.long) or plan.enemy_trumps):
                yield CardOption(suit, rank, "declarer leads at notrump", reasons, sure)
            elif suit == self.known.trump:
                yield CardOption(suit, rank, "declarer leads a trump", reasons | self._trump(rank), sure)
            else:
                reasons |= self._side_suit(suit, rank) | self._ruff(suit, rank)
                yield CardOption(suit, rank, "declarer leads a side suit", reasons, sure)

    def _sure_winner(self, suit: str, rank: int) -> int | None:
        """The hand that can win this lead with a master, if either can."""
        known = self.known
        opposite = known.hands[known.partner][suit]
        if known.is_master(suit, rank) and not (opposite and opposite[-1] > rank):
            return known.me
        return known.partner if opposite and known.is_master(suit, opposite[0]) else None

    def _developing(self, suit: str, rank: int) -> Reasons:
        plan, known, odds, play = self.plan, self.known, self.suits[suit], self.plays[suit][rank]
        mine, opposite = odds.mine, known.hands[known.partner][suit]
        longer = known.me if len(mine) > len(opposite) else known.partner
        slow, high = min(plan.slow_tricks[suit], 2), rank != mine[-1]
        cut_off = slow * (plan.entries(longer, suit) == 0)
        supported = known.is_master(suit, rank) or rank - 1 in mine + opposite
        elsewhere = min(1, sum(self.wrong_hand.values()) - self.wrong_hand[suit])
        return {
            "any": 1,
            "gives up tricks in the suit": max(0, self.best[suit] - play.tricks),
            "is the wrong way to play the suit": self.from_here[suit] - play.tricks,
            "plays high from the long hand": high and len(mine) > len(opposite) > 0,
            "leads an unsupported honour": high and not supported,
            "develops tricks": slow,
            "develops tricks that are needed": max(0, min(slow, known.needed - plan.cashable)),
            "develops them without losing the lead": min(slow, 1) * play.ours,
            "develops a hand with no entry": cut_off,
            "ducks to keep a link": cut_off * (not high),
            "plays the longest fit": (len(mine) + len(opposite) - len(odds.out)) / 4,
            "crosses to lead from the right hand": play.partners * elsewhere,
        }

    def _cashing(self, suit: str, rank: int, winner: int, sure: int) -> Reasons:
        plan, known, odds = self.plan, self.known, self.suits[suit]
        solid, idle = plan.tops[suit] == plan.length(suit), plan.slow_tricks[suit] < 0.2
        opens = odds.longest > 1 and plan.stoppers(suit) <= 1 and not solid
        work = max(plan.slow_tricks[other] for other in self.suits if other != suit)
        return {
            "cashes a master": winner == known.me,
            "leads to a master": winner != known.me,
            "runs a solid suit": solid,
            "cashes before the work is done": idle * min(work, 1),
            "cashes the last stopper": opens,
            "sets up their suit": opens * max(0, odds.longest - self.best[suit]),
            "strands winners": max(0, plan.cashable - sure),
            "wins in the short hand first": plan.held(winner, suit) < plan.held(DUMMY - winner, suit),
            "spends the last entry": (plan.entries(winner, suit) == 0)
            * plan.tricks_needing_entries(winner, suit),
        }

    def _losing_the_lead(self, suit: str, rank: int) -> Reasons:
        plan, known = self.plan, self.known
        loses, losers = 1 - self.plays[suit][rank].ours, plan.side_suit_losers()
        squeezed = max(0, plan.cashable + losers - known.tricks_left + 1)
        return {
            "loses the lead": loses,
            "loses it with a suit wide open": loses * min(plan.side_suit_losers(suit), 5) / 3,
            "loses it and the contract": loses * (0 <= known.tricks_left - known.needed <= losers),
            "loses it before cashing": loses * squeezed / 2,
            "loses it with winners in hand": loses * plan.cashable / known.tricks_left,
            "loses it for nothing": loses * (plan.slow_tricks[suit] < 0.1),
            "leaves winners behind": (plan.entries(known.me) == 0) * min(plan.cashable, 3),
            "sets up their suit": max(0, self.suits[suit].longest - plan.length(suit)),
        }

    def _trump(self, rank: int) -> Reasons:
        plan, suits, trump = self.plan, self.suits, self.known.trump
        out, long, short = suits[trump].out, suits.trumps(plan.long), suits.trumps(plan.short)
        loses = 1 - self.plays[trump][rank].ours
        ours = not out or plan.stoppers(trump) > 0
        threat = max(
            suits.ruffed(suit, max(0, plan.tops[suit] - 1)) * (plan.tops[suit] > 0)
            for suit in plan.side_suits
        )
        side = sum(self.best[suit] for suit in plan.side_suits)
        spare, work = long - suits[trump].longest, min(1, sum(plan.slow_tricks[s] for s in plan.side_suits))
        spoiled = max(0, plan.ruffs_wanted - max(0, short - suits[trump].longest)) if out else 0
        return {
            "draws trumps": bool(out),
            "draws them all with top cards": 0 < suits[trump].longest <= plan.stoppers(trump),
            "draws the last one": len(out) == 1 and ours,
            "draws two for one": suits[trump].short(1) < 0.5 and suits[trump].short(3) < 0.5,
            "draws them before a winner is ruffed": threat,
            "draws them to enjoy the side suits": bool(out) * side / self.known.tricks_left,
            "drives out a master that can wait": len(out) == 1 and not ours,
            "uses a trump of each hand": short > 0,
            "takes away a ruff": max(0, plan.ruffs_wanted - max(0, short - 1)),
            "will take away a ruff": spoiled,
            "lets them draw the ruffing trumps": loses * min(1, plan.ruffs_wanted),
            "gives up control": bool(out) and spare <= 0,
            "spends the last trump": long == 1,
            "runs out of trumps with work to do": (spare <= 1) * work,
            "loses the lead before a discard": loses * min(2, max(map(plan.discards, plan.side_suits))),
        }

    def _side_suit(self, suit: str, rank: int) -> Reasons:
        plan, suits, known = self.plan, self.suits, self.known
        wins = self.plays[suit][rank].ours
        master, ruffed = known.is_master(suit, rank), suits.ruffed(suit)
        drawable = bool(plan.enemy_trumps) and plan.stoppers(known.trump) > 0
        prepares = plan.held(plan.short, suit) > 0 and plan.ruffs(suit, plan.short) > 0
        ruffs = min(2, plan.ruffs(suit, plan.short)) / plan.held(plan.short, suit) if prepares else 0
        in_long = plan.held(plan.long, suit) > 0 and plan.ruffs(suit, plan.long) > 0
        return {
            "has a winner ruffed": wins * ruffed,
            "has one ruffed with trumps not drawn": wins * ruffed * drawable,
            "plays winners with trumps out": wins * bool(plan.enemy_trumps),
            "forces the master trump": wins * ruffed * (plan.stoppers(known.trump) == 0),
            "opens a ruff for them": suits.ruffed(suit, 1) - ruffed,
            "plays for a quick discard": wins * min(2, plan.discards(suit)),
            "takes a discard": master
            and not plan.held(known.partner, suit)
            and plan.side_suit_losers(suit) > 0,
            "prepares a ruff in the short hand": ruffs,
            "prepares it with a winner": prepares * wins,
            "prepares a ruff in the long hand": in_long,
        }

    def _ruff(self, suit: str, rank: int) -> Reasons:
        plan, suits, known = self.plan, self.suits, self.known
        if plan.held(known.partner, suit) or not suits.trumps(known.partner) or known.is_master(suit, rank):
            return {}
        odds, trumps = suits[suit], known.hands[known.partner][known.trump]
        in_short = suits.trumps(known.partner) <= suits.trumps(known.me)
        spare = len(trumps) - suits[known.trump].longest
        long_cards = len(odds.mine) - odds.longest
        highest, lowest = (known.is_master(known.trump, trump) for trump in (trumps[0], trumps[-1]))
        returns = any(not known.mine[s] and plan.held(known.partner, s) for s in plan.side_suits)
        winners = min(2, sum(plan.tops[s] for s in plan.side_suits))
        return {
            "ruffs in the short hand": in_short,
            "ruffs in the long hand": not in_short,
            "ruffs with a trump that would lose": not lowest,
            "shortens the long trumps too far": not in_short and spare <= 1,
            "risks an overruff": suits.ruffs(known.right, suit) * (not highest),
            "ruffs a long suit good": max(0, min(2, long_cards)) * min(2, plan.entries(known.me, suit)) / 2,
            "crossruffs": returns and suits.trumps(known.me) > 0,
            "ruffs before cashing": bool(plan.enemy_trumps) * winners,
            "leads high for a ruffing finesse": rank != odds.mine[-1] and rank - 1 in odds.mine,
        }
