"""The real pages of the research data, and a scanner that knows them as a scan knows the wikis."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from benchmarks.common import data_file
from editassist.practice.articles import ArticleRecord
from pipeline.align.methods import load_aligner
from pipeline.jsonlines import read_records
from pipeline.learn.given import GivenPages
from pipeline.page import Page
from pipeline.scan import Scanner

_FILE_NAME = re.compile(r"[^=:|\[\]{}\n]+\.(?:svg|png|jpe?g|gif|ogg)", re.I)


@dataclass(frozen=True)
class Titles:
    titles: dict[str, str]
    redirects: dict[str, list[str]]


class RealPages(GivenPages):
    """The data has no list of Commons, so a file that two wikis use is taken to be there."""

    def __init__(self, articles: Sequence[Page], others: Sequence[Page]) -> None:
        super().__init__([*others, *articles])
        self.users: dict[str, set[str]] = defaultdict(set)
        for page in articles:
            for name in _FILE_NAME.findall(page.wikitext):
                self.users[name.strip().replace("_", " ")].add(page.lang)

    def on_commons(self, lang: str, files: Collection[str]) -> set[str]:
        return {name for name in files if len(self.users[name]) > 1}


def pairs_and_scanner() -> tuple[list[tuple[Page, Page]], Scanner]:
    """Every source and target that share a subject, in both directions, and each older text as a target."""
    known = {(page.lang, page.title): page for page in _linked_pages()}
    by_subject = defaultdict(list)
    for record in read_records(data_file("wikis/pages.jsonl.gz"), ArticleRecord):
        links = known[record.lang, record.title].langlinks if (record.lang, record.title) in known else {}
        by_subject[record.entity].append(Page(record.lang, record.title, record.wikitext, langlinks=links))
    templates = list(read_records(data_file("wikis/templates.jsonl.gz"), _Template))
    scanner = Scanner(load_aligner())
    scanner.library = RealPages(
        [page for pages in by_subject.values() for page in pages],
        [*known.values(), *(Page(page.lang, page.title, page.wikitext) for page in templates)],
    )
    pairs = [pair for pages in by_subject.values() for pair in permutations(pages, 2)]
    for old in read_records(data_file("wikis/older-revisions.jsonl.gz"), ArticleRecord):
        pairs += [(source, Page(old.lang, old.title, old.wikitext)) for source in by_subject[old.entity]]
    return [(source, target) for source, target in pairs if source.lang != target.lang], scanner


@dataclass(frozen=True)
class _Template:
    lang: str
    title: str
    wikitext: str


def _linked_pages() -> Iterator[Page]:
    for subject in read_records(data_file("wikis/subjects.jsonl.gz"), Titles):
        for lang, title in subject.titles.items():
            yield Page(lang, title, "", langlinks=subject.titles)
            yield from (
                Page(lang, name, f"#REDIRECT [[{title}]]") for name in subject.redirects.get(lang, ())
            )
