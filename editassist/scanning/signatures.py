"""What a comparison depends on, so that a rescan can skip an article for which none of it has changed."""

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
        self._languages = batch.source_langs
        self._rulings = digest(config.VERSION, policies[batch.target_lang], marks)

    def sign(self, pages: Sequence[Page]) -> dict[str, str]:
        """One signature for each of the batch's languages. `pages` are the target, then its sources."""
        target, *sources = pages
        revisions = {page.lang: (page.title, page.revision) for page in sources}
        shared = (self._rulings, target.title, target.revision, target.protected)
        return {lang: digest(shared, revisions.get(lang)) for lang in self._languages}
