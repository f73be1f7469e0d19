"""What the bridge deals of a sitting score: on the rubber's sheet, or at duplicate."""

from collections.abc import Iterable

from bidsys.play import Play
from bidsys.scoring import Rubber, score
from bidsys.table.table_deal import TableDeal


def rubbers(rounds: Iterable[TableDeal]) -> list[Rubber]:
    """Each rubber that the deals make up. There is always one, and only the last can be unfinished."""
    found = [Rubber()]
    for each in rounds:
        if each.part_scores is None or each.replayed:
            continue
        if found[-1].is_over:
            found.append(Rubber())
        if each.play and each.play.result is not None:
            play = each.play
            points, holder = honours(play)
            found[-1] = found[-1].then(
                play.contract, play.declarer, each.play.result, honours=points, held_by=holder
            )
    return found


def part_scores(rubber: Rubber) -> tuple[int, int]:
    """The points of North-South and of East-West toward the game in progress."""
    return rubber._partscore(0), rubber._partscore(1)


def honours(play: Play) -> tuple[int, str | None]:
    """The points for honours in one hand, and the seat that was dealt them."""
    strain = play.contract.strain
    for seat in play.game.seats:
        hand = play.deal[seat]
        if strain == "NT":
            points = 150 * all("A" in holding for holding in hand.holdings)
        else:
            points = {4: 100, 5: 150}.get(sum(rank in "AKQJT" for rank in hand[strain]), 0)
        if points:
            return points, seat
    return 0, None


def duplicate(finished: TableDeal) -> int:
    """North-South's duplicate score on a deal."""
    play = finished.play
    if play is None or play.result is None:
        return 0
    points = score(play.contract, play.result, finished.auction.is_vulnerable(play.declarer))
    return -points if finished.game.seats.index(play.declarer) % 2 else points
