"""A scan's look-ups, answered by the wikis."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

from pipeline.infobox import Infobox
from pipeline.learn.answers import Answer, Question, checksum
from pipeline.learn.collecting import Boxed
from pipeline.learn.corpora import Corpora
from pipeline.learn.corpus import Corpus
from pipeline.learn.families import note_parameters
from pipeline.learn.kept import MemorySpecimens
from pipeline.learn.lessons import Lessons
from pipeline.learn.library import LinkTarget
from pipeline.learn.schemas import changed_templates, learn_schemas
from pipeline.learn.sites import learn_site
from pipeline.learn.specimens import Template, Titles
from pipeline.learn.store import KEEP_SECONDS, Store
from pipeline.learn.studies import Studies, templates_by_language
from pipeline.learn.suppliers import WikiSupplier
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.html import read_html
from pipeline.rendering import Rendering
from pipeline.schema import Schema
from pipeline.wiki import history, templates
from pipeline.wiki.client import Wikis, link_parameters, links_of
from pipeline.wiki.errors import ApiError
from pipeline.wiki.wikidata import Wikidata


class WikiLibrary:
    def __init__(
        self, wikis: Wikis, store: Store, corpora: Corpora | None = None, wikidata: Wikidata | None = None
    ) -> None:
        self.wikis, self.store = wikis, store
        self.studies = Studies(corpora or Corpora(MemorySpecimens()), WikiSupplier(wikis), wikidata)
        self.answers: dict[Question, str] = {}
        self.edited: set[Template] = set()  # since their schemas were learned

    def learn_site(self, lang: str) -> None:
        learn_site(self.wikis[lang], self.store)

    def renderings(self, lang: str, calls: Collection[str]) -> dict[str, Rendering]:
        lessons = Lessons(self.wikis[lang], self.store)
        renderings = lessons.renderings(calls)
        self.answers |= lessons.answers
        return renderings

    def renderings_on(self, page: Page, values: Iterable[Collection[str]]) -> dict[str, Rendering]:
        lessons = Lessons(self.wikis[page.lang], self.store)
        renderings = lessons.renderings_on(page.title, values)
        self.answers |= lessons.answers
        return renderings

    def study(self, subjects: Sequence[Boxed], pages: Iterable[Page]) -> None:
        changed = {
            Template(lang, name)
            for lang, names in templates_by_language(subjects).items()
            for name in changed_templates(self.wikis[lang], names, self.store)
        }
        self.edited |= changed
        self.studies.study(subjects, pages, changed)

    def corpus(self, subjects: Sequence[Boxed]) -> Corpus:
        return self.studies.corpora.corpus(subjects)

    def schemas(self, lang: str, calls: Mapping[str, Sequence[Call]]) -> dict[str, Schema]:
        schemas = learn_schemas(self.wikis[lang], calls, self.store, self.studies)
        for name, schema in schemas.items():
            note_parameters(self.studies.store, Template(lang, name), schema)
        return schemas

    def articles(self, lang: str, titles: Collection[str], other_lang: str = "") -> dict[str, LinkTarget]:
        links = link_parameters([other_lang]) if other_lang else {}
        props = ["pageprops", "langlinks"] if other_lang else ["pageprops"]
        entries = self.wikis[lang].query_pages(
            titles, prop=props, ppprop=("disambiguation", "wikibase_item"), **links
        )
        found = {
            title: LinkTarget(
                entry["title"],
                links_of(entry).get(other_lang, ""),
                "disambiguation" in entry.get("pageprops", {}),
                entry.get("pageprops", {}).get("wikibase_item", ""),
            )
            for title, entry in entries.items()
            if entry and entry.get("ns") == 0 and "tofragment" not in entry
        }
        linked = {
            title: Titles({lang: article.title, other_lang: article.counterpart})
            for title, article in found.items()
            if article.counterpart
        }
        self.studies.note_links(lang, linked)
        return found

    def vacant(self, lang: str, titles: Collection[str]) -> set[str]:
        entries = self.wikis[lang].query_pages(titles, redirects=False)
        return {title for title, entry in entries.items() if entry is None}

    def on_commons(self, lang: str, files: Collection[str]) -> set[str]:
        """A local file of the same name hides the one on Commons, and so does not count."""
        entries = self.wikis[lang].query_pages(
            (f"File:{name}" for name in files), prop="imageinfo", iiprop=""
        )
        return {name for name in files if (entries[f"File:{name}"] or {}).get("imagerepository") == "shared"}

    def has_template(self, lang: str, name: str) -> bool:
        key = f"citation-template:{lang}"
        if (known := self.store.get(key)) is None or known[0] != name:
            known = name, any(templates.revisions(self.wikis[lang], [templates.title_of(name)]).values())
            self.store.set(key, known, KEEP_SECONDS)
        return known[1]

    def as_of(self, page: Page, moment: datetime) -> str | None:
        reply = self.wikis[page.lang].call(
            "query",
            titles=page.title,
            prop="revisions",
            rvprop="content",
            rvslots="main",
            rvstart=moment.strftime("%Y-%m-%dT%H:%M:%SZ"),
            rvlimit=1,
        )
        revisions = reply["query"]["pages"][0].get("revisions")
        return revisions[0]["slots"]["main"].get("content") if revisions else ""

    def histories(self, lang: str, pages: Collection[Page]) -> dict[Page, list[Page]]:
        return history.earlier_leads(self.wikis[lang], [page for page in pages if page.page_id])

    def rendered(self, page: Page) -> Infobox | None:
        try:
            reply = self.wikis[page.lang].call("parse", oldid=page.revision, prop="text", parser="legacy")
        except ApiError:  # deleted since it was fetched
            return None
        if box := read_html(reply["parse"]["text"], page.lang):
            self.answers[Question(page.lang, title=page.title, revision=page.revision)] = checksum(box)
        return box


def changed_answers(wikis: Wikis, store: Store, answers: Collection[Answer]) -> set[Answer]:
    """Those that the wikis no longer give. Outdated lessons are learned again, for the next scan to use."""
    library = WikiLibrary(wikis, store)
    calls: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))  # by language and title
    questions = dict.fromkeys(question for question, _ in answers)
    for lang in {question.lang for question in questions}:
        library.learn_site(lang)
    for question in questions:
        if question.call:
            calls[question.lang][question.title].append(question.call)
        else:
            library.rendered(Page(question.lang, question.title, "", revision=question.revision))
    for lang, by_title in calls.items():
        lessons = Lessons(wikis[lang], store, trusting=False)
        lessons.renderings(by_title.pop("", []))
        for title, texts in by_title.items():
            lessons.renderings_on(title, [[text] for text in texts])
        library.answers |= lessons.answers
    return {(question, answer) for question, answer in answers if library.answers.get(question) != answer}
