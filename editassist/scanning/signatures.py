"""What a line's result depends on, so that a rescan can skip a line for which none of it has changed."""

from collections.abc import Sequence

from editassist import config
from editassist.batches.models import Batch
from editassist.review import mappings
from editassist.storage import digest
from pipeline.page import Page
from pipeline.policy import Policies


class Signer:
    def __init__(self, batch: Batch, policies: Policies) -> None:
        marks = mappings.verdicts_for(batch.realm, batch.target_lang)
        self._rulings = digest(config.VERSION, policies[batch.target_lang], marks)

    def sign(self, pages: Sequence[Page]) -> str:
        """`pages` are the target, then its sources."""
        return digest(
            self._rulings, pages[0].protected, [(page.lang, page.title, page.revision) for page in pages]
        )
