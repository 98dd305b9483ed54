"""Schemas from a wiki, cached on the revisions of everything that each template uses."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from pipeline.learn.collecting import EXAMPLES
from pipeline.learn.gather import gather
from pipeline.learn.probe import TITLE, probe
from pipeline.learn.specimens import Template
from pipeline.learn.store import TRUST_SECONDS, Store, keep, key_of, still_valid
from pipeline.learn.studies import Studies
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.variants import Variant, join_variants, split_variants
from pipeline.schema import Schema
from pipeline.wiki import templates
from pipeline.wiki.client import Wiki, chunks

STORED_TOGETHER = 5  # templates; if the wiki interrupts, the work on at most this many is lost


def changed_templates(wiki: Wiki, names: Iterable[str], store: Store) -> list[str]:
    """Those that have been edited since their schemas were learned. Each is reported once."""
    known = [name for name in names if store.get(key_of(wiki, name, "schema"))]
    valid = still_valid(wiki, known, store, "schema", Schema)
    return [name for name in known if name not in valid]


def learn_schemas(
    wiki: Wiki, calls: Mapping[str, Sequence[Call]], store: Store, studies: Studies
) -> dict[str, Schema]:
    """`calls` has, for each template, its calls in the articles at hand."""
    schemas = {
        name: schema
        for name, schema in still_valid(wiki, calls, store, "schema", Schema).items()
        if not _is_outgrown(schema, Template(wiki.lang, name), studies)
    }
    new = [name for name in calls if name not in schemas]
    if not new:
        return schemas
    studies.fetch_examples(wiki.lang, {name: calls[name] for name in new})
    sources = templates.sources(wiki, [name for name in new if not store.get(key_of(wiki, name, "missing"))])
    documented = templates.templatedata(
        wiki, [source.title for source in sources.values() if _may_be_documented(source)]
    )
    for name in set(new) - set(sources):
        schemas[name] = gather(studies.examples(Template(wiki.lang, name), calls[name]), wiki.lang)
        if not store.get(key_of(wiki, name, "missing")):
            store.set(key_of(wiki, name, "missing"), True, TRUST_SECONDS)
    revisions = {page.title: page.revision or 0 for page in sources.values()}
    for group in chunks(list(sources.items()), STORED_TOGETHER):
        uses = {name: {source.title} for name, source in group}
        for name, source in group:
            examples = studies.examples(Template(wiki.lang, name), calls[name])
            schema = gather(examples, wiki.lang, source.wikitext, documented.get(source.title))
            schemas[name] = _probed(wiki, name, schema, uses[name])
        revisions |= templates.revisions(wiki, set().union(*uses.values()) - set(revisions))
        for name, used in uses.items():
            schemas[name] = replace(schemas[name], revisions={title: revisions[title] for title in used})
            keep(wiki, name, store, "schema", schemas[name])
    return schemas


def _may_be_documented(template: Page) -> bool:
    """Whether the template could have TemplateData: in its source, or in a documentation subpage."""
    return bool(re.search("<(?:templatedata|noinclude|includeonly|onlyinclude)", template.wikitext, re.I))


def _is_outgrown(schema: Schema, template: Template, studies: Studies) -> bool:
    """Whether there are now far more examples than it was learned from. This can happen a few times only."""
    wanted = 2 * len(schema.usages) + 2
    return (
        wanted <= EXAMPLES
        and wanted <= studies.count(template)
        and wanted <= len(studies.examples(template, ()))
    )


def _probed(wiki: Wiki, name: str, schema: Schema, uses: set[str]) -> Schema:
    def render(calls: Sequence[str]) -> list[Variant | None]:
        rendering = wiki.parse(join_variants(calls), TITLE)
        uses.update(rendering.templates)
        return split_variants(rendering.html, len(calls))

    return probe(schema, name, wiki.lang, render)
