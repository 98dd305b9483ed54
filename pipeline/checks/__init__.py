"""Every check, and what runs them on a stored suggestion. Importing this loads no model.

A module with checks is listed here, which puts them into the registry of `pipeline.findings`.
"""

from pipeline.checks import (  # noqa: F401
    cited,
    history,
    learned,
    placeholders,
    plausible,
    precedence,
    prose,
    rendered,
    screen_embedded,
    screen_offices,
    screen_remainders,
    screen_rows,
    screen_values,
    screen_whole_box,
    screen_with_corpus,
    screen_worth,
    surroundings,
    template_edits,
    unusual,
    witnesses,
    wording,
)
from pipeline.checks.choosing import are_rivals, best_of, merit
from pipeline.checks.history import still_states
from pipeline.checks.revising import Context, recheck, revise, search_links
from pipeline.checks.rulings import under_rulings
from pipeline.checks.verifying import Verification, verify
from pipeline.pairing import boxes  # noqa: F401
from pipeline.read.reread import reread

__all__ = [
    "Context",
    "Verification",
    "are_rivals",
    "best_of",
    "merit",
    "recheck",
    "reread",
    "revise",
    "search_links",
    "still_states",
    "under_rulings",
    "verify",
]
