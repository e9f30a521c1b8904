"""No-limit hold'em training drills, with equity, ICM, a solver and hand review.

Each function takes and gives plain data, and raises DrillError on bad input. The results' types are in
poker_drill.types. The interpreter lock is released while a function works.
"""

from . import types
from ._analysis import equity, icm, review, solve
from ._drills import Request, batch, deal, grade, question, redeal, solution, ticket, topics
from ._native import DrillError

__all__ = [
    "DrillError",
    "Request",
    "batch",
    "deal",
    "equity",
    "grade",
    "icm",
    "question",
    "redeal",
    "review",
    "solution",
    "solve",
    "ticket",
    "topics",
    "types",
]
