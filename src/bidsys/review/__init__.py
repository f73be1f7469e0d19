"""Reviews a pair's session: where their calls left their sheet, what that cost, and what they forget most."""

from bidsys.review.report import Departure, Forgotten, Review, ReviewedBoard
from bidsys.review.results import ParResult, Result
from bidsys.review.session import review_session

__all__ = ["Departure", "Forgotten", "ParResult", "Result", "Review", "ReviewedBoard", "review_session"]
