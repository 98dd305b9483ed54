"""What scans found and what editors decided. `standing.py` derives what is open from these."""

from editassist.review.models.articles import Article, Found, Pair, Snapshot
from editassist.review.models.decisions import PENDING, Decision, Edit, Mark
from editassist.review.models.suggestions import (
    AppliedPolicy,
    Classified,
    Mapping,
    Outdated,
    Skip,
    Suggestion,
    Weight,
)

__all__ = [
    "PENDING",
    "AppliedPolicy",
    "Article",
    "Classified",
    "Decision",
    "Edit",
    "Found",
    "Mapping",
    "Mark",
    "Outdated",
    "Pair",
    "Skip",
    "Snapshot",
    "Suggestion",
    "Weight",
]
