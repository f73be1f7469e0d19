"""The reasons for and against each lead by a defender, after the opening lead."""

from collections.abc import Iterator

from bidsys.games import SUITS
from bidsys.play.quick.odds import Table
from bidsys.play.quick.options import CardOption, Reasons
from bidsys.play.quick.sight import DECLARER, DUMMY, RANKS, TEN, PlayedCard, Sight
from bidsys.play.signals import conventional_card, system_of


class DefendersLead:
    """Iterates over a defender's plausible leads."""

    def __init__(self, table: Table) -> None:
        self.table, self.sight = table, table.sight
        self.dummy = self.sight.hands[DUMMY]
        self.theirs = {suit: odds.tricks(DECLARER) for suit, odds in table.items()}
        self.winners = {suit: self._winners(suit) for suit in SUITS}

    def _winners(self, suit: str) -> int:
        """My tricks in a suit: the masters that will not be ruffed, and the small cards they set up."""
        sight, odds = self.sight, self.table[suit]
        masters = sum(sight.is_master(suit, rank) for rank in odds.mine)
        if masters >= max(len(self.dummy[suit]), len(odds.out)):
            masters = len(odds.mine)
        return sum(self.table.ruffed(suit, rounds) < 0.25 for rounds in range(masters))

    def _ranks(self, suit: str) -> list[int]:
        """The ranks worth leading from a suit: the sheet's usual card, the highest and the lowest."""
        sight, mine = self.sight, self.sight.mine[suit]
        returned = sight.gone[sight.me][suit] and len(mine) > 2
        usual = mine[-1] if returned else RANKS[conventional_card(sight.view, suit).rank]
        groups = sight.sequences(suit)
        high = [mine[0]] if mine[0] >= TEN or sight.is_master(suit, mine[0]) else []
        ranks = [usual, *high, *([mine[-1]] if usual >= TEN or sight.is_master(suit, usual) else [])]
        first = {next(group[0] for group in groups if rank in group): rank for rank in reversed(ranks)}
        return sorted(first.values())

    def __iter__(self) -> Iterator[CardOption]:
        sight = self.sight
        ruffing = self.table.trumps(DECLARER) + self.table.trumps(DUMMY) > 0.2
        for suit in (suit for suit in SUITS if sight.mine[suit]):
            for rank in self._ranks(suit):
                reasons = self._in_any_contract(suit, rank)
                sure = sum(self.winners.values()) if self.winners[suit] and sight.is_master(suit, rank) else 0
                if not ruffing:
                    yield CardOption(suit, rank, "defender leads at notrump", reasons, sure)
                elif suit == sight.trump:
                    yield CardOption(suit, rank, "defender leads a trump", reasons | self._trump(rank), sure)
                else:
                    reasons |= self._side_suit(suit, rank)
                    yield CardOption(suit, rank, "defender leads a side suit", reasons, sure)

    def _in_any_contract(self, suit: str, rank: int) -> Reasons:
        sight, odds, dummy = self.sight, self.table[suit], self.dummy[suit]
        ours, mine, partners = odds.play(sight.me, rank)
        master, through = sight.is_master(suit, rank), sight.left == DUMMY
        standing = 1 - self.table.ruffed(suit)
        leaders = [trick[0].seat for trick in sight.rounds(suit)][:1]
        masters = sum(sight.is_master(suit, each) for each in odds.mine)
        their_length = max(len(dummy), odds.length(DECLARER))
        hurry = min(1.5, (sum(self.theirs.values()) - self.theirs[suit]) / sight.tricks_left)
        honour = bool(dummy) and dummy[0] > TEN
        return {
            "any": 1,
            "gives declarer a trick": odds.play(DECLARER, rank).tricks - self.theirs[suit],
            "develops our tricks": min(ours - masters, 3) * standing,
            "has tricks in the suit": min(ours, 4) * standing,
            "cashes a master": master * standing,
            "cashes while there is time": (mine + partners) * standing * hurry,
            "runs the suit": master and self.winners[suit] == len(odds.mine),
            "sets up their suit": master * min(3, max(0, their_length - masters)),
            "underleads a master": masters > 0 and not master,
            "leads an unsupported honour": not master
            and rank != odds.mine[-1]
            and len(sight.sequences(suit)[0]) == 1,
            "leads from a sequence": not master and rank >= TEN and rank - 1 in odds.mine,
            "leads away from an honour": not masters and odds.mine[0] > TEN and rank < TEN,
            "puts partner in": partners * standing,
            "returns partner's suit": leaders == [sight.partner],
            "goes on with my suit": leaders == [sight.me],
            "leads declarer's suit": bool(leaders) and leaders[0] % 2 == 0,
            "follows partner's signal": encouragement(sight, suit),
            "leads partner's bid suit": sight.shown(sight.partner).lengths[suit][0] >= 4,
            "leads through dummy's strength": through and honour,
            "leads up to dummy's weakness": not through and not honour,
            "leads into their length": their_length / 4,
            "unblocks the short hand": rank == odds.mine[0] and len(odds.mine) < odds.length(sight.partner),
        }

    def _trump(self, rank: int) -> Reasons:
        sight, table = self.sight, self.table
        side_suits = [suit for suit in SUITS if suit != sight.trump]
        ruffs = any(len(self.dummy[s]) < min(2, table[s].length(DECLARER) - 0.5) for s in side_suits)
        cuts = ruffs and 0 < table.trumps(DUMMY) <= table.trumps(DECLARER)
        return {
            "cuts down dummy's ruffs": cuts,
            "draws two for one": sight.is_master(sight.trump, rank) and table.trumps(DUMMY) > 0,
            "draws their last trump": sight.is_master(sight.trump, rank)
            and max(table.trumps(DUMMY), table.trumps(DECLARER)) < 1.3,
            "gives up my ruff": table.trumps(sight.me) == 1 and any(not sight.mine[s] for s in side_suits),
            "gives up partner's ruff": max(table.ruffs(sight.partner, s) for s in side_suits),
        }

    def _side_suit(self, suit: str, rank: int) -> Reasons:
        sight, table, odds = self.sight, self.table, self.table[suit]
        declarer, dummy = table.ruffs(DECLARER, suit), table.ruffs(DUMMY, suit)
        long, short = (
            (declarer, dummy) if table.trumps(DECLARER) >= table.trumps(DUMMY) else (dummy, declarer)
        )
        partner, trumps = table.ruffs(sight.partner, suit), sight.mine[sight.trump]
        spare = bool(trumps) and not sight.is_master(sight.trump, trumps[-1])
        master = sight.is_master(suit, rank)
        return {
            "gives partner a ruff": partner * (1 - table.ruffed(suit)),
            "gives partner an overruff": partner * table.ruffs(sight.left, suit),
            "prepares partner's ruff": master * (table.ruffs(sight.partner, suit, 1) - partner),
            "prepares my ruff": spare and len(odds.mine) == 1,
            "gives a ruff and discard": max(declarer * odds.short(DUMMY), dummy * odds.short(DECLARER)),
            "forces the long trumps": long,
            "lets the short hand ruff": short,
            "has a master ruffed": master * table.ruffed(suit),
            "cashes before it is ruffed": master * (table.ruffed(suit, 1) - table.ruffed(suit)),
        }


def encouragement(sight: Sight, suit: str) -> int:
    """1 if partner's signals ask for a suit, -1 if they refuse it, and 0 if they say nothing."""
    return _attitude(sight, suit) or _preference(sight, suit)


def _attitude(sight: Sight, suit: str) -> int:
    for trick in sight.tricks:
        for card in (card for card in trick if (card.seat, card.suit) == (sight.partner, suit)):
            occasion = "discard" if trick[0].suit != suit else "partners_lead"
            if (
                card.rank >= TEN
                or suit == sight.trump
                or (trick[0].suit == suit and trick[0].seat != sight.me)
            ):
                return 0
            with_king, without = (_is_agreed_high(sight, occasion, holding) for holding in ("K83", "853"))
            return 0 if with_king == without else 1 if _is_high(sight, card) == with_king else -1
    return 0


def _preference(sight: Sight, suit: str) -> int:
    """1 if partner's card, which I have just ruffed, was a suit-preference signal for `suit`, or else 0."""
    led, _, mine, _ = sight.tricks[-1]
    if led.seat != sight.partner or mine.suit != sight.trump or sight.trump in (led.suit, suit):
        return 0
    higher, lower = (_is_agreed_high(sight, "giving_a_ruff", "853", entry) for entry in ("higher", "lower"))
    others = [each for each in SUITS if each not in (led.suit, sight.trump)]
    return int(higher != lower and suit == others[_is_high(sight, led) != higher])


def _is_agreed_high(sight: Sight, occasion: str, holding: str, entry: str | None = None) -> bool:
    carding = system_of(sight.view, sight.view.turn)._program.carding
    return carding.signals_high(occasion, holding, sight.view.contract.strain, entry)


def _is_high(sight: Sight, card: PlayedCard) -> bool:
    """Whether partner's card was a high one, judged by partner's next card or the unseen small cards."""
    first, *later = sight.gone[card.seat][card.suit]
    if later and card.rank == first:
        return first > later[0]
    small = [rank for rank in sight.out[card.suit] if rank < TEN]
    return 2 * sum(rank < card.rank for rank in small) > len(small) or card.rank >= 7
