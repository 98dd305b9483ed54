"""Small pages, scanned by the real pipeline."""

from dataclasses import replace

import msgspec

from pipeline.align.methods import load_aligner
from pipeline.checks import Context, best_of
from pipeline.facts import facts_of
from pipeline.learn.given import GivenPages
from pipeline.page import Page
from pipeline.policy import Policies
from pipeline.rules.relating import relate
from pipeline.scan import Scanner, Subject
from pipeline.suggestion import Comparison, Suggestion
from pipeline.values.base import Relation
from pipeline.write.patch import build_patch

NEW = "<ref>[https://example.org/new New]</ref>"
OLD = "<ref>[https://example.org/old Old]</ref>"


def page(lang, *lines, body="Text.", template="Infobox thing", title="Arvo", **details):
    wikitext = f"{{{{{template}\n" + "".join(f"| {line}\n" for line in lines) + f"}}}}\n{body}"
    return Page(lang, title, wikitext, **details)


def scan(target, *sources, **options):
    """With every source's suggestions, withheld ones too."""
    if "library" in options:
        options["library"] = GivenPages(options["library"], commons=options.pop("commons", ()))
    (comparison,) = Scanner(load_aligner(), **options).compare([Subject(target, sources)])
    assert not comparison.error
    return comparison


def compare(target, *sources, **options):
    """With only what would be offered."""
    comparison = scan(target, *sources, **options)
    offered, passed_over = best_of(comparison.suggestions)
    return replace(comparison, suggestions=tuple(offered), left_out=(*comparison.left_out, *passed_over))


def review(target, *sources, **options):
    """The only suggestion, after its context, both as the app gets them back from its database."""
    comparison = msgspec.json.decode(
        msgspec.json.encode(compare(target, *sources, **options)), type=Comparison
    )
    (suggestion,) = comparison.suggestions
    policy = options.get("policies", Policies())[target.lang]
    return Context(target, comparison.target, comparison.sources[suggestion.origin.lang], policy), suggestion


def as_released(suggestion):
    """Without the fields that the first release did not store."""
    later = (
        "weakest_match",
        "attributes",
        "aliases",
        "free_text",
        "split",
        "year",
        "unusable_reference",
        "mark",
        "template_revisions",
        "usually_cited",
    )
    stored = {name: value for name, value in msgspec.to_builtins(suggestion).items() if name not in later}
    del stored["origin"]["box"]
    return msgspec.convert(stored, Suggestion)


def only(target, *sources, **options):
    (suggestion,) = compare(target, *sources, **options).suggestions
    return suggestion


def patched(target, *sources, **options):
    return build_patch(target, compare(target, *sources, **options).suggestions).apply(target.wikitext)


def checks(suggestion):
    return {finding.check for finding in suggestion.findings}


def left_out(target, *sources, **options):
    comparison = compare(target, *sources, **options)
    assert not comparison.suggestions
    return {row.check for row in comparison.left_out}


def no_difference(target, source):
    """Why the first rows of two boxes give neither a suggestion nor a left-out row: "equal" or "older"."""
    comparison = compare(target, source)
    assert not comparison.suggestions and not comparison.left_out
    assert (0, 0) in [(match.a, match.b) for match in comparison.matches[source.lang]]
    new, old = facts_of(comparison.sources[source.lang])[0], facts_of(comparison.target)[0]
    if relate(new.beside(old), old.beside(new)) == Relation.EQUAL:
        return "equal"
    assert old.as_of.after(new.as_of)
    return "older"


def linked(lang, target_lang, *pairs):
    """Articles on two wikis, joined by language links."""
    for here, there in (pair if isinstance(pair, tuple) else (pair, pair) for pair in pairs):
        yield Page(lang, here, "Text.", langlinks={target_lang: there})
        yield Page(target_lang, there, "Text.")


def example(lang, *lines):
    return [page(lang, *lines, title="Other")]
