"""The reasons for and against each ruff or discard."""

from collections.abc import Iterator

from bidsys.play.quick.knowledge import DECLARER, DUMMY, TEN
from bidsys.play.quick.odds import DealOdds
from bidsys.play.quick.options import CardOption, Reasons
from bidsys.play.quick.plan import Plan


class Discarding:
    """Iterates over the plausible cards of a hand that cannot follow suit. `plan` is None for a defender."""

    def __init__(self, suits: DealOdds, plan: Plan | None) -> None:
        self.suits, self.plan, self.known = suits, plan, suits.known
        self.led = self.known.trick[0].suit
        self.role = "declarer" if plan else "defender"
        self.safe = self._chance_without_me()

    def _chance_without_me(self) -> float:
        """How likely partner is to win the trick."""
        known, suits, master = self.known, self.suits, self.known.master
        if len(known.trick) == 3:
            return master.seat == known.partner
        if len(known.trick) == 2 and master.seat != known.partner:
            return 0
        if master.suit != self.led:
            return 1 - suits.ruffs(known.left, self.led) / 2
        layouts = suits[self.led].layouts
        natural = sum(chance for layout, chance in layouts if self._is_partners(layout))
        ruff = suits.ruffs(known.partner, self.led) if len(known.trick) == 1 else 0
        return max(natural * (1 - suits.ruffed(self.led)), ruff)

    def _is_partners(self, layout: str) -> bool:
        """Whether partner has, or has played, the best of the cards that can fall to this trick."""
        known, odds = self.known, self.suits[self.led]
        played = {card.seat: odds.index(card.rank) for card in known.trick if card.suit == self.led}
        waiting = [seat for seat in range(4) if not known.has_played(seat) and str(seat) in layout]
        best = played | {seat: layout.index(str(seat)) for seat in waiting}
        return min(best, key=best.__getitem__) == known.partner

    def __iter__(self) -> Iterator[CardOption]:
        known = self.known
        kind = (
            "with trumps about"
            if self.suits.trumps(DECLARER) + self.suits.trumps(DUMMY) > 0.2
            else "at notrump"
        )
        for suit, ranks in known.mine.items():
            if ranks and suit != known.trump:
                yield self._option(suit, ranks[-1], f"{self.role} discards {kind}", self._discard(suit))
        for rank in self._ruffs():
            yield self._option(known.trump, rank, f"{self.role} ruffs", self._ruff(rank))

    def _option(self, suit: str, rank: int, occasion: str, reasons: Reasons) -> CardOption:
        known, plan = self.known, self.plan
        ruffs = suit == known.trump and known.beats(suit, rank)
        wins = self._holds(rank) if ruffs else self.safe
        reasons = {"any": 1, "wins the trick": wins} | reasons
        if plan is None:
            return CardOption(suit, rank, occasion, reasons, int(wins > 0.999))
        after = plan.cashable_after(suit, rank, known.me if ruffs else known.partner)
        return CardOption(suit, rank, occasion, reasons, 1 + after if wins > 0.999 else 0)

    def _ruffs(self) -> list[int]:
        """The cheapest ruff, and the higher ones if the next player may overruff."""
        known, trump = self.known, self.known.trump
        if not trump or not known.mine[trump]:
            return []
        ranks = [group[-1] for group in reversed(known.sequences(trump)) if known.beats(trump, group[-1])]
        if not ranks or self.safe > 0.999:
            lowest = [known.mine[trump][-1]]
            return lowest if len(known.mine[trump]) == known.tricks_left else ranks[:1]
        return ranks if len(known.trick) < 3 and self.suits.ruffs(known.left, self.led) > 0.05 else ranks[:1]

    def _holds(self, rank: int) -> float:
        """The chance that a ruff is not overruffed."""
        known, trumps = self.known, self.suits[self.known.trump]
        if len(known.trick) == 3:
            return 1
        higher = sum(
            chance for layout, chance in trumps.layouts if str(known.left) in layout[: trumps.index(rank)]
        )
        return 1 - self.suits[self.led].short(known.left) * higher

    def _costs(self, suit: str, rank: int) -> tuple[float, float]:
        """The cost of parting with a card: the tricks that we lose in its suit, and those that they gain."""
        odds, me, left = self.suits[suit], self.known.me, self.known.left
        return odds.tricks(me) - odds.tricks(me, rank), odds.tricks(left, rank) - odds.tricks(left)

    def _ruff(self, rank: int) -> Reasons:
        known, suits = self.known, self.suits
        ours, theirs = self._costs(known.trump, rank)
        mine = known.mine[known.trump]
        reasons = {
            "spends a trump trick": ours,
            "promotes their trumps": theirs,
            "ruffs high": rank != mine[-1],
            "ruffs with a master": known.is_master(known.trump, rank) and bool(known.out[known.trump]),
            "ruffs partner's winner": self.safe,
            "ruffs in second hand": len(known.trick) == 1,
            "overruffs": known.master.suit == known.trump,
            "ruffs in the short hand": len(mine) <= suits.trumps(known.partner),
            "ruffs with the last trump": len(mine) == 1,
        }
        if plan := self.plan:
            reasons["gives up control"] = known.me == plan.long and len(mine) <= suits[known.trump].longest
            reasons["ruffs with a sure loser to throw"] = plan.side_suit_losers(self.led) > 0
        return reasons

    def _discard(self, suit: str) -> Reasons:
        known, odds = self.known, self.suits[suit]
        mine, partners = odds.mine, odds.length(known.partner)
        ours, theirs = self._costs(suit, mine[-1])
        their_length = max(odds.length(known.left), odds.length(known.right))
        ruffing = self.suits.trumps(known.me) > 0
        reasons = {
            "throws a trick": ours,
            "unguards the suit": theirs,
            "throws a master": known.is_master(suit, mine[-1]),
            "throws an honour": mine[-1] >= TEN,
            "throws a high card": mine[-1] / 10,
            "throws from length": len(mine) / 4,
            "throws a card beyond their length": len(mine) > their_length + 0.5,
            "throws the last link with partner": len(mine) == 1 and partners >= 1.5,
            "bares an honour": len(mine) == 2 and mine[0] > TEN and not known.is_master(suit, mine[0]),
            "shortens a suit to ruff it": ruffing / len(mine),
        }
        if plan := self.plan:
            losers = len(mine) - plan.tops[suit]
            ruffable = bool(self.suits.trumps(known.partner)) and partners < len(mine)
            return reasons | {
                "throws a winner": len(mine) > partners and losers <= 0,
                "throws a quick loser": ruffing and plan.quick_losers(suit) >= len(mine),
                "throws a loser": ruffing and losers > 0 and len(mine) <= partners,
                "throws a card that could be ruffed": ruffable and losers > 0,
                "throws a trick that cannot be reached": ours * (plan.entries(known.me) == 0),
                "throws from the shorter holding": len(mine) <= partners,
            }
        dummy = known.hands[DUMMY][suit]
        return reasons | {
            "throws a trick with no entry": ours
            * (not any(rs and known.is_master(s, rs[0]) for s, rs in known.mine.items())),
            "throws a trick that would be ruffed": ours * self.suits.ruffed(suit, len(mine) - 1),
            "gives up equal length with dummy": len(mine) == len(dummy) and mine[0] > dummy[-1],
            "throws from a suit that they lack": odds.short(DECLARER) * (not dummy),
        }
