"""Small pages, scanned by the real pipeline."""

from pipeline.align.methods import load_aligner
from pipeline.page import Page
from pipeline.scan import Scanner, Subject
from pipeline.write.patch import build_patch

NEW = "<ref>[https://example.org/new New]</ref>"
OLD = "<ref>[https://example.org/old Old]</ref>"


def page(lang, *lines, body="Text.", template="Infobox thing", title="Arvo", **details):
    wikitext = f"{{{{{template}\n" + "".join(f"| {line}\n" for line in lines) + f"}}}}\n{body}"
    return Page(lang, title, wikitext, **details)


def compare(target, *sources, **options):
    (comparison,) = Scanner(load_aligner(), **options).compare([Subject(target, sources)])
    assert not comparison.error
    return comparison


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
    return {it.check for it in comparison.left_out}


def linked(lang, target_lang, *pairs):
    """Articles on two wikis, joined by language links."""
    for here, there in (pair if isinstance(pair, tuple) else (pair, pair) for pair in pairs):
        yield Page(lang, here, "Text.", langlinks={target_lang: there})
        yield Page(target_lang, there, "Text.")


def example(lang, *lines):
    return [page(lang, *lines, title="Other")]
