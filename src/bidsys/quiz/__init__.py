"""Bidding practice as plain state: the questions, their marks, and the misses that come back."""

from bidsys.quiz.files import question_boards, read_questions
from bidsys.quiz.misses import recalled, remembered
from bidsys.quiz.sitting import Answer, Quiz
from bidsys.quiz.syllabus import Syllabus

__all__ = ["Answer", "Quiz", "Syllabus", "question_boards", "read_questions", "recalled", "remembered"]
