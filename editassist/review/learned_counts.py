"""How the two rows of a mapping compare in the articles that scans have learned from, as cards count it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from editassist.learning.store import Scope, StoredSpecimens
from editassist.review.models import Mapping
from pipeline.learn.corpora import load_corpus
from pipeline.learn.corpus import tally
from pipeline.learn.families import family_of
from pipeline.learn.specimens import Template


class Counts(NamedTuple):
    agreed: int
    differed: int


def counts_of(mappings: Iterable[Mapping]) -> dict[Mapping, Counts]:
    """Where the sampled articles show nothing, as after a dump's scan, the scanned ones are counted."""
    counts, by_templates = {}, defaultdict(list)
    for mapping in mappings:
        counts[mapping] = Counts(mapping.agreed, mapping.differed)
        templates = Template(mapping.a_lang, mapping.a_template), Template(mapping.b_lang, mapping.b_template)
        by_templates[mapping.realm, templates].append(mapping)
    for (realm, templates), of_templates in by_templates.items():
        store = StoredSpecimens(Scope(realm))
        a, b = (family_of(store, template) for template in templates)
        corpus = load_corpus(store, a, [b], witnesses=0)
        for mapping in of_templates:
            one, other = corpus.column(a.template, mapping.a_key), corpus.column(b.template, mapping.b_key)
            if one and other:
                found = tally(one, other)
                learned = Counts(found.agreed, found.near + found.differed)
                counts[mapping] = learned if any(learned) else counts[mapping]
    return counts
