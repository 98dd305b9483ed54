"""Names for what a card shows. Accepting and saving send them back, and anything else is refused."""

from editassist.storage import digest
from pipeline.suggestion import Suggestion


def change_digest(proposal: Suggestion) -> str:
    """Stands for all that saving would write."""
    return digest(proposal.changes, proposal.reference)


def seen_digest(proposal: Suggestion) -> str:
    """Stands for a whole card: its change, then its findings."""
    return change_digest(proposal) + digest(proposal.findings)


def names_change(seen: str, proposal: Suggestion) -> bool:
    """Whether a card showed this change, with whatever findings."""
    return seen.startswith(change_digest(proposal))
