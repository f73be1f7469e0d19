"""What declarer weighs in choosing a lead."""

from collections.abc import Iterator

from bidsys.play.quick.options import Option, Reasons
from bidsys.play.quick.plan import Plan
from bidsys.play.quick.sight import DECLARER, TEN


class DeclarersLead:
    """The leads of one turn, from hand or from dummy."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.table, self.sight = plan, plan.table, plan.sight
        self.plays = {
            (suit, rank): odds.play(DECLARER, rank)
            for suit, odds in self.table.items()
            for rank in self._ranks(suit)
        }
        self.best = {suit: plan.tops[suit] + plan.slow_tricks[suit] for suit in self.table}
        # What each suit loses by being led from this hand and not from the other.
        self.wrong_hand = {
            suit: min(
                [
                    plan.slow_tricks[suit],
                    *(self.best[s] - play[0] for (s, _), play in self.plays.items() if s == suit),
                ]
            )
            for suit in self.table
        }

    def _ranks(self, suit: str) -> list[int]:
        """The lowest card, the highest, and an honour between them that may be run."""
        groups = self.sight.sequences(suit)
        inner = [group[0] for group in groups[1:-1] if group[0] >= TEN - 1][:1]
        if len(groups) < 2:
            return [group[0] for group in groups]
        return [groups[-1][-1], *inner, groups[0][0]]

    def __iter__(self) -> Iterator[Option]:
        trump = self.sight.trump
        for suit, rank in self.plays:
            reasons, keeps = self._in_any_contract(suit, rank)
            if not trump or not (self.table.trumps(self.plan.long) or self.plan.enemy_trumps):
                yield Option(suit, rank, "declarer leads at notrump", reasons, keeps)
            elif suit == trump:
                yield Option(suit, rank, "declarer leads a trump", reasons | self._trump(rank), keeps)
            else:
                reasons |= self._side_suit(suit, rank) | self._ruff(suit, rank)
                yield Option(suit, rank, "declarer leads a side suit", reasons, keeps)

    def _in_any_contract(self, suit: str, rank: int) -> tuple[Reasons, int]:
        plan, sight, odds = self.plan, self.sight, self.table[suit]
        value, stays, crosses = self.plays[suit, rank]
        mine, opposite = odds.mine, sight.hands[sight.partner][suit]
        master = sight.is_master(suit, rank) and not (opposite and opposite[-1] > rank)
        to_master = (
            not master and bool(opposite) and sight.is_master(suit, opposite[0]) and opposite[0] > rank
        )
        loses = 1 - stays - crosses
        slow, solid = plan.slow_tricks[suit], plan.tops[suit] == plan.length(suit)
        keeps = 1 + plan.cashable_after(suit, rank, partners=to_master) if master or to_master else 0
        guards = plan.stoppers(suit) - (master or to_master)
        opens = odds.longest > 1 and guards <= 0 and not solid
        idle = sum(plan.tops.values()) - plan.tops[suit]
        elsewhere = max(plan.slow_tricks[other] for other in self.table if other != suit)
        longer = sight.me if len(mine) > len(opposite) else sight.partner
        danger = min(plan.danger(suit), 5)
        ruffing = bool(self.table.trumps(sight.partner)) and not opposite
        reasons = {
            "any": 1,
            "gives up tricks in the suit": max(0, self.best[suit] - value),
            "is the wrong way to play the suit": max(p[0] for (s, _), p in self.plays.items() if s == suit)
            - value,
            "cashes a master": master,
            "leads to a master": to_master,
            "runs a solid suit": solid and keeps > 0,
            "cashes before the work is done": (keeps > 0 and slow < 0.2) * min(elsewhere, 1),
            "cashes the last stopper": keeps > 0 and opens,
            "sets up their suit": opens * max(0, odds.longest - value - 1),
            "strands winners": max(0, plan.cashable - keeps) if keeps else 0,
            "unblocks the short hand": master and len(mine) < len(opposite),
            "plays high from the long hand": rank != mine[-1] and len(mine) > len(opposite) > 0,
            "leads an unsupported honour": not master
            and rank != mine[-1]
            and rank - 1 not in mine + opposite,
            "develops tricks": min(slow, 2),
            "develops them without losing the lead": min(slow, 1) * (1 - loses),
            "develops a hand with no entry": min(slow, 2) * (plan.entries(longer, suit) == 0),
            "ducks to keep a link": min(slow, 1)
            * (plan.entries(longer, suit) == 0)
            * (rank == mine[-1])
            * (not master),
            "plays the longest fit": (len(mine) + len(opposite) - len(odds.out)) / 4,
            "crosses to lead from the right hand": crosses
            * min(1, sum(self.wrong_hand.values()) - self.wrong_hand[suit]),
            "spends the other hand's last entry": to_master
            * (plan.entries(sight.partner, suit) == 0)
            * plan.waiting(sight.partner, suit),
            "spends this hand's last entry": master
            * (plan.entries(sight.me, suit) == 0)
            * plan.waiting(sight.me, suit),
            "leaves winners behind": (not keeps and plan.entries(sight.me) == 0) * min(plan.cashable, 3),
        }
        if not ruffing:
            reasons |= {
                "loses the lead": loses,
                "loses it with a suit wide open": loses * danger / 3,
                "loses it before cashing": loses
                * max(0, plan.cashable + plan.danger() - sight.tricks_left + 1)
                / 2,
                "loses it with winners in hand": loses * idle / sight.tricks_left,
                "loses it for nothing": loses * (slow < 0.1),
            }
        return reasons, keeps

    def _trump(self, rank: int) -> Reasons:
        plan, table, trump = self.plan, self.table, self.sight.trump
        out, long, short = table[trump].out, table.trumps(plan.long), table.trumps(plan.short)
        loses = 1 - sum(self.plays[trump, rank][1:])
        ours = not out or plan.stoppers(trump) > 0
        threat = max(
            table.ruffed(suit, max(0, plan.tops[suit] - 1)) * (plan.tops[suit] > 0)
            for suit in plan.side_suits
        )
        side = sum(self.best[suit] for suit in plan.side_suits)
        return {
            "draws trumps": bool(out),
            "draws them all with top cards": 0 < table[trump].longest <= plan.stoppers(trump),
            "draws the last one": len(out) == 1 and ours,
            "draws two for one": table[trump].short(1) < 0.5 and table[trump].short(3) < 0.5,
            "draws them before a winner is ruffed": threat,
            "draws them to enjoy the side suits": bool(out) * side / self.sight.tricks_left,
            "drives out a master that can wait": len(out) == 1 and not ours,
            "uses a trump of each hand": short > 0,
            "takes away a ruff": max(0, plan.ruffs_wanted - max(0, short - 1)),
            "will take away a ruff": bool(out)
            * max(0, plan.ruffs_wanted - max(0, short - table[trump].longest)),
            "lets them draw the ruffing trumps": loses * min(1, plan.ruffs_wanted),
            "gives up control": bool(out) and long <= table[trump].longest,
            "spends the last trump": long == 1,
            "runs out of trumps with work to do": (long - table[trump].longest <= 1)
            * min(1, sum(plan.slow_tricks[s] for s in plan.side_suits)),
            "loses the lead before a discard": loses * min(2, max(map(plan.discards, plan.side_suits))),
        }

    def _side_suit(self, suit: str, rank: int) -> Reasons:
        plan, table, sight = self.plan, self.table, self.sight
        wins = sum(self.plays[suit, rank][1:])
        master, ruffed = sight.is_master(suit, rank), table.ruffed(suit)
        drawable = bool(plan.enemy_trumps) and plan.stoppers(sight.trump) > 0
        prepares = plan.held(plan.short, suit) > 0 and plan.ruffs(suit, plan.short) > 0
        return {
            "has a winner ruffed": wins * ruffed,
            "has one ruffed with trumps not drawn": wins * ruffed * drawable,
            "plays winners with trumps out": wins * bool(plan.enemy_trumps),
            "forces the master trump": wins * ruffed * (plan.stoppers(sight.trump) == 0),
            "opens a ruff for them": table.ruffed(suit, 1) - ruffed,
            "plays for a quick discard": wins * min(2, plan.discards(suit)),
            "takes a discard": master and not plan.held(sight.partner, suit) and plan.danger(suit) > 0,
            "prepares a ruff in the short hand": prepares
            * min(2, plan.ruffs(suit, plan.short))
            / max(1, plan.held(plan.short, suit)),
            "prepares it with a winner": prepares * wins,
            "prepares a ruff in the long hand": plan.held(plan.long, suit) > 0
            and plan.ruffs(suit, plan.long) > 0,
        }

    def _ruff(self, suit: str, rank: int) -> Reasons:
        plan, table, sight = self.plan, self.table, self.sight
        if plan.held(sight.partner, suit) or not table.trumps(sight.partner) or sight.is_master(suit, rank):
            return {}
        odds, trumps = table[suit], sight.hands[sight.partner][sight.trump]
        in_short = table.trumps(sight.partner) <= table.trumps(sight.me)
        spare = len(trumps) - table[sight.trump].longest
        long_cards = len(odds.mine) - odds.longest
        return {
            "ruffs in the short hand": in_short,
            "ruffs in the long hand": not in_short,
            "ruffs with a trump that would lose": bool(plan.enemy_trumps)
            and not sight.is_master(sight.trump, trumps[-1]),
            "shortens the long trumps too far": not in_short and spare <= 1,
            "risks an overruff": table.ruffs(sight.right, suit)
            * (not sight.is_master(sight.trump, trumps[0])),
            "ruffs a long suit good": max(0, min(2, long_cards)) * min(2, plan.entries(sight.me, suit)) / 2,
            "crossruffs": any(not sight.mine[s] and plan.held(sight.partner, s) for s in plan.side_suits)
            and table.trumps(sight.me) > 0,
            "ruffs before cashing": bool(plan.enemy_trumps)
            * min(2, sum(plan.tops[s] for s in plan.side_suits)),
            "leads high for a ruffing finesse": rank != odds.mine[-1] and rank - 1 in odds.mine,
        }
