"""Reviews a pair's session: where their calls left their sheet, what that cost, and what they forget most."""

from bidsys.review.report import Departure, Review, ReviewedBoard
from bidsys.review.session import review_session

__all__ = ["Departure", "Review", "ReviewedBoard", "review_session"]
