"""The reasons for and against each lead by a defender, after the opening lead."""

from collections.abc import Iterator

from bidsys.games import SUITS
from bidsys.play.quick.knowledge import DECLARER, DUMMY, RANKS, TEN, Knowledge, PlayedCard
from bidsys.play.quick.odds import DealOdds
from bidsys.play.quick.options import CardOption, Reasons
from bidsys.play.signals import conventional_card, system_of


class DefendersLead:
    """Iterates over a defender's plausible leads."""

    def __init__(self, suits: DealOdds) -> None:
        self.suits, self.known = suits, suits.known
        self.dummy = self.known.hands[DUMMY]
        self.theirs = {suit: odds.tricks(DECLARER) for suit, odds in suits.items()}
        self.winners = {suit: self._winners(suit) for suit in SUITS}

    def _winners(self, suit: str) -> int:
        """My tricks in a suit: the masters that will not be ruffed, and the small cards they set up."""
        known, odds = self.known, self.suits[suit]
        masters = sum(known.is_master(suit, rank) for rank in odds.mine)
        if masters >= max(len(self.dummy[suit]), len(odds.out)):
            masters = len(odds.mine)
        return sum(self.suits.ruffed(suit, rounds) < 0.25 for rounds in range(masters))

    def _ranks(self, suit: str) -> list[int]:
        """The ranks worth leading from a suit: the sheet's usual card, the highest and the lowest."""
        known, mine = self.known, self.known.mine[suit]
        returned = known.gone[known.me][suit] and len(mine) > 2
        usual = mine[-1] if returned else RANKS[conventional_card(known.view, suit).rank]
        groups = known.sequences(suit)
        high = [mine[0]] if mine[0] >= TEN or known.is_master(suit, mine[0]) else []
        ranks = [usual, *high, *([mine[-1]] if usual >= TEN or known.is_master(suit, usual) else [])]
        first = {next(group[0] for group in groups if rank in group): rank for rank in reversed(ranks)}
        return sorted(first.values())

    def __iter__(self) -> Iterator[CardOption]:
        known = self.known
        ruffing = self.suits.trumps(DECLARER) + self.suits.trumps(DUMMY) > 0.2
        for suit in (suit for suit in SUITS if known.mine[suit]):
            for rank in self._ranks(suit):
                reasons = self._in_any_contract(suit, rank)
                sure = sum(self.winners.values()) if self.winners[suit] and known.is_master(suit, rank) else 0
                if not ruffing:
                    yield CardOption(suit, rank, "defender leads at notrump", reasons, sure)
                elif suit == known.trump:
                    yield CardOption(suit, rank, "defender leads a trump", reasons | self._trump(rank), sure)
                else:
                    reasons |= self._side_suit(suit, rank)
                    yield CardOption(suit, rank, "defender leads a side suit", reasons, sure)

    def _in_any_contract(self, suit: str, rank: int) -> Reasons:
        known, odds, dummy = self.known, self.suits[suit], self.dummy[suit]
        ours, mine, partners = odds.play(known.me, rank)
        master, through = known.is_master(suit, rank), known.left == DUMMY
        standing = 1 - self.suits.ruffed(suit)
        leaders = [trick[0].seat for trick in known.rounds(suit)][:1]
        masters = sum(known.is_master(suit, each) for each in odds.mine)
        their_length = max(len(dummy), odds.length(DECLARER))
        hurry = min(1.5, (sum(self.theirs.values()) - self.theirs[suit]) / known.tricks_left)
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
            and len(known.sequences(suit)[0]) == 1,
            "leads from a sequence": not master and rank >= TEN and rank - 1 in odds.mine,
            "leads away from an honour": not masters and odds.mine[0] > TEN and rank < TEN,
            "puts partner in": partners * standing,
            "returns partner's suit": leaders == [known.partner],
            "goes on with my suit": leaders == [known.me],
            "leads declarer's suit": bool(leaders) and leaders[0] % 2 == 0,
            "follows partner's signal": encouragement(known, suit),
            "leads partner's bid suit": known.shown(known.partner).lengths[suit][0] >= 4,
            "leads through dummy's strength": through and honour,
            "leads up to dummy's weakness": not through and not honour,
            "leads into their length": their_length / 4,
            "unblocks the short hand": rank == odds.mine[0] and len(odds.mine) < odds.length(known.partner),
        }

    def _trump(self, rank: int) -> Reasons:
        known, suits = self.known, self.suits
        side_suits = [suit for suit in SUITS if suit != known.trump]
        ruffs = any(len(self.dummy[s]) < min(2, suits[s].length(DECLARER) - 0.5) for s in side_suits)
        cuts = ruffs and 0 < suits.trumps(DUMMY) <= suits.trumps(DECLARER)
        return {
            "cuts down dummy's ruffs": cuts,
            "draws two for one": known.is_master(known.trump, rank) and suits.trumps(DUMMY) > 0,
            "draws their last trump": known.is_master(known.trump, rank)
            and max(suits.trumps(DUMMY), suits.trumps(DECLARER)) < 1.3,
            "gives up my ruff": suits.trumps(known.me) == 1 and any(not known.mine[s] for s in side_suits),
            "gives up partner's ruff": max(suits.ruffs(known.partner, s) for s in side_suits),
        }

    def _side_suit(self, suit: str, rank: int) -> Reasons:
        known, suits, odds = self.known, self.suits, self.suits[suit]
        declarer, dummy = suits.ruffs(DECLARER, suit), suits.ruffs(DUMMY, suit)
        long, short = (
            (declarer, dummy) if suits.trumps(DECLARER) >= suits.trumps(DUMMY) else (dummy, declarer)
        )
        partner, trumps = suits.ruffs(known.partner, suit), known.mine[known.trump]
        spare = bool(trumps) and not known.is_master(known.trump, trumps[-1])
        master = known.is_master(suit, rank)
        return {
            "gives partner a ruff": partner * (1 - suits.ruffed(suit)),
            "gives partner an overruff": partner * suits.ruffs(known.left, suit),
            "prepares partner's ruff": master * (suits.ruffs(known.partner, suit, 1) - partner),
            "prepares my ruff": spare and len(odds.mine) == 1,
            "gives a ruff and discard": max(declarer * odds.short(DUMMY), dummy * odds.short(DECLARER)),
            "forces the long trumps": long,
            "lets the short hand ruff": short,
            "has a master ruffed": master * suits.ruffed(suit),
            "cashes before it is ruffed": master * (suits.ruffed(suit, 1) - suits.ruffed(suit)),
        }


def encouragement(known: Knowledge, suit: str) -> int:
    """1 if partner's signals ask for a suit, -1 if they refuse it, and 0 if they say nothing."""
    return _attitude(known, suit) or _preference(known, suit)


def _attitude(known: Knowledge, suit: str) -> int:
    for trick in known.tricks:
        for card in (card for card in trick if (card.seat, card.suit) == (known.partner, suit)):
            occasion = "discard" if trick[0].suit != suit else "partners_lead"
            if (
                card.rank >= TEN
                or suit == known.trump
                or (trick[0].suit == suit and trick[0].seat != known.me)
            ):
                return 0
            with_king, without = (_is_agreed_high(known, occasion, holding) for holding in ("K83", "853"))
            return 0 if with_king == without else 1 if _is_high(known, card) == with_king else -1
    return 0


def _preference(known: Knowledge, suit: str) -> int:
    """1 if partner's card, which I have just ruffed, was a suit-preference signal for `suit`, or else 0."""
    led, _, mine, _ = known.tricks[-1]
    if led.seat != known.partner or mine.suit != known.trump or known.trump in (led.suit, suit):
        return 0
    higher, lower = (_is_agreed_high(known, "giving_a_ruff", "853", entry) for entry in ("higher", "lower"))
    others = [each for each in SUITS if each not in (led.suit, known.trump)]
    return int(higher != lower and suit == others[_is_high(known, led) != higher])


def _is_agreed_high(known: Knowledge, occasion: str, holding: str, entry: str | None = None) -> bool:
    carding = system_of(known.view, known.view.turn).program.carding
    return carding.signals_high(occasion, holding, known.view.contract.strain, entry)


def _is_high(known: Knowledge, card: PlayedCard) -> bool:
    """Whether partner's card was a high one, judged by partner's next card or the unseen small cards."""
    first, *later = known.gone[card.seat][card.suit]
    if later and card.rank == first:
        return first > later[0]
    small = [rank for rank in known.out[card.suit] if rank < TEN]
    return 2 * sum(rank < card.rank for rank in small) > len(small) or card.rank >= 7
