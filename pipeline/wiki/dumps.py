"""Pairs the articles of XML dumps across languages. An index on disk keeps memory flat."""

import heapq
import re
import sqlite3
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Self

import msgspec

from pipeline.namespaces import Namespace, split_title, teach_namespaces
from pipeline.page import Page
from pipeline.wiki.dump_lists import read_langlinks, read_title_list
from pipeline.wiki.exports import NAMESPACES_TITLE, namespaces_in, read_with_namespaces
from pipeline.wiki.languages import is_counterpart
from pipeline.wiki.templates import MAX_REDIRECTS

ARTICLES, TEMPLATES = Namespace.ARTICLE.value, Namespace.TEMPLATE.value
_LEAD = 20_000  # characters from the start of a page in which to look for what its infobox uses
_SHORT = 200
_LINK = re.compile(r"\[\[([^\[\]|#\n]{1,255})")
_CALL = re.compile(r"(?<!\{)\{\{\s*([^{}|#<\n]{1,255})")
# A call that has a named parameter and does not end with it, as an infobox does and a banner does not.
_CALL_WITH_FIELDS = re.compile(r"\{\{\s*+([^{}|#<\n]{1,255}+)[^{}=]{0,500}+=(?![^{}=]{0,60}+\}\})")
_FIRST_CALLS = 8
_USERS_TRIED, _USERS_ENOUGH = 20_000, 500
_REDIRECT = re.compile(r"\s*#[^\s\[]{1,30}\s*+:?\s*+\[\[([^\[\]|#\n]+)[|\]]")

_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE page (lang, namespace, name, page_id, redirect, data, UNIQUE (lang, namespace, name));
CREATE INDEX page_by_id ON page (lang, page_id);
CREATE TABLE link (lang, name, other_lang, other_name, PRIMARY KEY (lang, name, other_lang)) WITHOUT ROWID;
CREATE INDEX link_back ON link (other_lang, other_name, lang);
CREATE INDEX page_by_redirect ON page (lang, redirect) WHERE namespace = 10 AND redirect IS NOT NULL;
CREATE TABLE use (lang, template, shuffle, name, PRIMARY KEY (lang, template, shuffle, name)) WITHOUT ROWID;
CREATE TABLE chosen (name PRIMARY KEY);
"""


class DumpIndex:
    """Add exports first, then the links that their text lacks, then ask for `subjects`."""

    def __init__(self, folder: Path | None = None) -> None:
        self._scratch = tempfile.TemporaryDirectory(dir=folder, prefix="dump-index-")
        self._db = sqlite3.connect(Path(self._scratch.name, "index.sqlite3"))
        self._db.executescript(_SCHEMA)
        self.languages: list[str] = []  # in the order first seen
        self._headers: dict[str, Page] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._db.close()
        self._scratch.cleanup()

    def add_export(self, path: Path) -> Iterator[Page]:
        """Yields each page as it is stored, for a progress bar."""
        for namespace, page in read_with_namespaces(path):
            if page.title == NAMESPACES_TITLE:
                self._headers[page.lang] = page
                teach_namespaces(page.lang, namespaces_in(page))
                continue
            if page.lang not in self.languages:
                self.languages.append(page.lang)
            if namespace in (ARTICLES, TEMPLATES):
                self._add(namespace, page)
            yield page

    def add_langlinks(self, path: Path, lang: str) -> None:
        """Wikipedia's langlinks.sql dump of one wiki."""
        sql = "INSERT OR IGNORE INTO link SELECT lang, name, ?, ? FROM page WHERE lang = ? AND page_id = ?"
        self._db.executemany(
            sql + " AND namespace = 0",
            (
                (other, _name(title), lang, page_id)
                for page_id, other, title in read_langlinks(path, self.languages)
            ),
        )

    def choose(self, path: Path, target: str) -> None:
        """Limits the scan to a list of titles, each followed by tab-separated counterparts such as en:Title.

        A subject with no counterpart named and no language link is paired with the same title elsewhere.
        """
        for entries in read_title_list(path, target):
            name = _name(entries.pop(target))
            self._db.execute("INSERT OR IGNORE INTO chosen VALUES (?)", [name])
            if not entries and not self._links(target, name):
                entries = {lang: name for lang in self.languages if lang != target}
            links = [(target, name, lang, _name(title)) for lang, title in entries.items()]
            self._db.executemany("INSERT OR REPLACE INTO link VALUES (?, ?, ?, ?)", links)

    def subjects(self, target: str, sources: Sequence[str]) -> Iterator[list[Page]]:
        """Each target article that could hold an infobox, followed by its counterparts."""
        names = self._db.execute(
            "SELECT name FROM page WHERE lang = ? AND namespace = 0 AND redirect IS NULL"
            " AND (name IN chosen OR NOT EXISTS (SELECT 1 FROM chosen))",
            [target],
        )
        for (name,) in names:
            *_, page = self._follow(target, ARTICLES, name)
            if "{{" in page.wikitext or "{|" in page.wikitext:
                linked = [(lang, page.langlinks[lang]) for lang in sources if lang in page.langlinks]
                found = (self._follow(lang, ARTICLES, title) for lang, title in linked)
                yield [page, *(path[-1] for path in found if path and is_counterpart(page, path[-1]))]

    def library(self, pages: Iterable[Page]) -> list[Page]:
        """The templates that these pages call, the pages that they link to, and each wiki's namespaces."""
        found: dict[tuple[str, int, str], list[Page]] = {}

        def take(lang: str, namespace: int, title: str) -> list[Page]:
            if (key := (lang, namespace, _name(title))) not in found:
                found[key] = [_without_prose(page, namespace) for page in self._follow(*key)]
            return found[key]

        for page in pages:
            for name in dict.fromkeys(_CALL.findall(page.wikitext[:_LEAD])):
                # A short template may hand its arguments on to another.
                for template in take(page.lang, TEMPLATES, name):
                    for inner in dict.fromkeys(_CALL.findall(template.wikitext[:_SHORT])):
                        take(page.lang, TEMPLATES, inner.strip())
            for title in dict.fromkeys(_LINK.findall(page.wikitext[:_LEAD])):
                for linked in take(page.lang, ARTICLES, title):
                    for lang, other_title in linked.langlinks.items():
                        take(lang, ARTICLES, other_title)
        taken = {(page.lang, page.title): page for path in found.values() for page in path}
        return [*taken.values(), *self._headers.values()]

    def article(self, lang: str, title: str) -> Page | None:
        return next(reversed(self._follow(lang, ARTICLES, title)), None)

    def with_redirects(self, lang: str, template: str) -> list[str]:
        """The template that the name leads to, and then that template's redirects."""
        path = self._follow(lang, TEMPLATES, template)
        name = _name(path[-1].title.partition(":")[2]) if path else template
        sql = "SELECT name FROM page WHERE lang = ? AND namespace = 10 AND redirect = ? LIMIT ?"
        redirects = [row[0] for row in self._db.execute(sql, (lang, name, MAX_REDIRECTS))]
        return list(dict.fromkeys([name, *redirects, template]))

    def articles_using(self, lang: str, templates: Sequence[str], other_lang: str) -> dict[str, str]:
        """Articles from all over the dump that call these, each with its counterpart's title or ""."""
        sql = "SELECT shuffle, name FROM use WHERE lang = ? AND template = ? ORDER BY shuffle"
        users = heapq.merge(*(self._db.execute(sql, (lang, _name(template))) for template in templates))
        paired: dict[str, str] = {}
        alone: dict[str, str] = {}
        for _, name in islice(users, _USERS_TRIED if other_lang else _USERS_ENOUGH):
            if (title := self._links(lang, name).get(other_lang)) and self._has(other_lang, title):
                paired[name] = title
            elif len(alone) < _USERS_ENOUGH:
                alone[name] = ""
            if len(paired) == _USERS_ENOUGH:
                break
        return paired | alone

    def _has(self, lang: str, name: str) -> bool:
        sql = "SELECT 1 FROM page WHERE lang = ? AND namespace = 0 AND name = ?"
        return bool(self._db.execute(sql, (lang, name)).fetchone())

    def _add(self, namespace: int, page: Page) -> None:
        redirect = _REDIRECT.match(page.wikitext)
        name, target = page.title, redirect[1] if redirect else None
        if namespace == TEMPLATES:
            name, target = name.partition(":")[2], target and _name(target.split(":", 1)[-1])
            page = replace(page, title=f"Template:{name}")
        data = zlib.compress(msgspec.json.encode(page), 1)
        row = (page.lang, namespace, _name(name), page.page_id, target, data)
        self._db.execute("INSERT OR REPLACE INTO page VALUES (?, ?, ?, ?, ?, ?)", row)
        if namespace == ARTICLES:
            links = [(page.lang, _name(name), lang, _name(title)) for lang, title in page.langlinks.items()]
            self._db.executemany("INSERT OR IGNORE INTO link VALUES (?, ?, ?, ?)", links)
            called = list(dict.fromkeys(_CALL_WITH_FIELDS.findall(page.wikitext[:_LEAD])))[:_FIRST_CALLS]
            shuffle = zlib.crc32(name.encode())
            uses = [
                (page.lang, _name(split_title(one, page.lang)[1]), shuffle, _name(name)) for one in called
            ]
            self._db.executemany("INSERT OR IGNORE INTO use VALUES (?, ?, ?, ?)", uses)

    def _follow(self, lang: str, namespace: int, title: str, hops: int = 2) -> list[Page]:
        """The redirects on the way and then the page, or nothing."""
        name = _name(title)
        sql = "SELECT redirect, data FROM page WHERE lang = ? AND namespace = ? AND name = ?"
        if not (row := self._db.execute(sql, (lang, namespace, name)).fetchone()):
            return []
        page = msgspec.json.decode(zlib.decompress(row[1]), type=Page)
        if row[0] is None:
            return [replace(page, langlinks=self._links(lang, name) if namespace == ARTICLES else {})]
        rest = self._follow(lang, namespace, row[0], hops - 1) if hops else []
        return [page, *rest] if rest else []

    def _links(self, lang: str, name: str) -> dict[str, str]:
        """A page's own links, and those that other wikis have to it."""
        inward = "SELECT lang, min(name) FROM link WHERE other_lang = ? AND other_name = ? GROUP BY lang"
        outward = "SELECT other_lang, other_name FROM link WHERE lang = ? AND name = ?"
        links = dict(self._db.execute(inward + " HAVING count(*) = 1", (lang, name)))
        links.update(self._db.execute(outward, (lang, name)))
        return {other: title for other, title in links.items() if other in self.languages and other != lang}


def _name(title: str) -> str:
    name = " ".join(title.replace("_", " ").split())
    return name[:1].title() + name[1:]


def _without_prose(page: Page, namespace: int) -> Page:
    """Shrinks a linked page to the template calls that could mark it as a disambiguation page."""
    if namespace == TEMPLATES or _REDIRECT.match(page.wikitext):
        return page
    marks = re.findall(r"__DISAMBIG__|\{\{[^{}\n]{1,40}\}\}", page.wikitext)
    return replace(page, wikitext="\n".join(sorted(set(marks))[:40]))
