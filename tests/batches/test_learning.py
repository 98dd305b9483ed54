"""Scans learn from other articles, from the request to the rendered row, on an empty database."""

import time
from dataclasses import replace
from xml.sax.saxutils import escape

import pytest
from django.urls import reverse
from lxml import html

from benchmarks.farm import ScriptedFarm
from benchmarks.proxy import Fault
from editassist.batches import importing, work
from editassist.learning.models import Note, Specimen
from editassist.learning.store import Scope, StoredSpecimens
from editassist.practice import articles
from editassist.realms import Realm
from editassist.review import preview
from editassist.review.models import Article, Suggestion
from editassist.scanning import comparing, operations
from pipeline.jsonlines import read_records
from pipeline.learn import specimens
from pipeline.learn.collecting import links_in
from pipeline.learn.kept import Family
from pipeline.learn.specimens import Titles, own_box
from pipeline.page import Page
from pipeline.wiki.dumps import DumpIndex
from pipeline.write.patch import build_patch
from tests.batches.steps import drain, results
from tests.learn.worlds import NAMES, SOURCE, TARGET, World, word
from tests.research import research_file

KINDS = ("link", "file", "code", "date")


def quick_check(client, editor, lang, title, source):
    client.force_login(editor)
    data = {"title": title, "target_lang": lang, "source_langs": source}
    assert client.post(reverse("review:quick-check"), data).status_code == 302
    drain()


def offered():
    changes = (row.proposal.changes[0] for row in Suggestion.objects.filter(state="open"))
    return {change.parameter: change.new for change in changes}


def rendered_rows(farm, page, parameters):
    """The HTML of each row, once the wiki has passed those suggestions and they are all applied."""
    preview.prepare(Article.objects.get(title=page.title))
    proposals = [row.proposal for row in Suggestion.objects.filter(state="open")]
    chosen = [one for one in proposals if one.changes[0].parameter in parameters]
    assert [(one.rendered, one.blocked) for one in chosen] == [(True, False)] * len(parameters)
    text = build_patch(page, chosen).apply(page.wikitext)
    rows = html.fromstring(farm.wikis[page.lang].parse(text, page.title).html).iter("tr")
    return [html.tostring(row, encoding="unicode") for row in rows if row.find(".//tr") is None]


def has_row(rows, *parts):
    return any(all(part in row for part in parts) for row in rows)


@pytest.fixture
def world(farm):
    """Forty towns, of which the first lacks four values on the target wiki."""
    made = World.new()
    pages = [*made.furniture(), *made.towns(range(40)), made.town(TARGET, 0, blank=KINDS)]
    farm.load(pages)
    farm.share_files(articles.files_in(pages))
    return made


def restored(world):
    return {NAMES[TARGET][kind]: world.values(TARGET, 0)[kind] for kind in KINDS}


def test_a_quick_check_restores_a_link_a_file_a_code_and_a_date(farm, world, client, editor):
    title, before = world.title(TARGET, 0), farm.requests
    quick_check(client, editor, TARGET, title, SOURCE)
    first = farm.requests - before
    assert offered() == restored(world)
    rows = rendered_rows(farm, farm.page(TARGET, title), restored(world))
    for kind in KINDS:
        assert has_row(rows, word(TARGET, kind), world.values(TARGET, 0)[kind].strip("[]"))
    before = farm.requests
    quick_check(client, editor, TARGET, world.title(TARGET, 1), SOURCE)
    assert first <= 22 and farm.requests - before <= 3


def test_a_sample_that_the_wiki_interrupts_costs_a_wait_and_no_article(proxy, world, editor):
    proxy.on_answer = lambda params: params.get("generator") and proxy.fail_next(Fault.HALF_REPLY)
    batch = work.start_batch(editor, TARGET, [SOURCE], [world.title(TARGET, 0)])
    drain()
    assert batch.lines.values_list("stage", "attempts").get() == ("compare", 0)
    work.resume(batch)
    drain()
    assert offered() == restored(world)
    assert sum("generator" in params for params, _ in proxy.seen) == 1


def test_a_scan_forgets_a_deleted_page_and_one_without_its_box(farm, world, editor):
    store, family = StoredSpecimens(Scope(Realm.REAL)), Family(TARGET, world.template(TARGET))
    work.start_batch(editor, TARGET, [SOURCE], [world.title(TARGET, 0)])
    drain()
    assert store.count(family) == 40
    deleted, emptied = (world.title(TARGET, town) for town in (1, 2))
    farm.act(TARGET, "delete", title=deleted)
    farm.edit(TARGET, emptied, "Only prose.")
    batch = work.start_batch(editor, TARGET, [SOURCE], [deleted, emptied])
    drain()
    assert (results(batch), store.count(family)) == ({deleted: "missing", emptied: "no_infobox"}, 38)


def write_dump(folder, pages, lang):
    def entry(page):
        links = "".join(f"\n[[{other}:{title}]]" for other, title in page.langlinks.items())
        namespace = 10 if page.title.startswith("Template:") else 0
        text = f"<revision><text>{escape(page.wikitext + links)}</text></revision>"
        return f"<page><title>{page.title}</title><ns>{namespace}</ns>{text}</page>"

    entries = "".join(entry(page) for page in pages if page.lang == lang)
    (path := folder / f"{lang}.xml").write_text(f'<mediawiki xml:lang="{lang}">{entries}</mediawiki>')
    return path


def test_a_dump_s_scan_learns_from_articles_outside_it_and_teaches_no_live_wiki(editor, tmp_path):
    world = World.new()
    redirect = Page(TARGET, "Template:Infobox oud", f"#REDIRECT [[Template:{world.template(TARGET)}]]")
    # The only article that is scanned leaves the parameters out, and calls a redirect.
    bare = world.town(TARGET, 0, names={"figure": "ukka", "other file": "fyr"}, template="Infobox oud")
    pages = [*world.furniture(), redirect, *world.towns(range(1, 300)), world.town(SOURCE, 0), bare]
    (tmp_path / "titles").write_text(bare.title)
    with DumpIndex() as index:
        for lang in (TARGET, SOURCE):
            list(index.add_export(write_dump(tmp_path, pages, lang)))
        index.choose(tmp_path / "titles", TARGET)
        batch = importing.new_offline_batch(editor, "Dump", Realm.REAL, TARGET, [SOURCE])
        assert list(importing.import_subjects(batch, index)) == [1]
    drain()
    # A dump does not tell what is on Commons.
    assert offered() == {name: text for name, text in restored(world).items() if name != "qirax"}
    family = Family(TARGET, world.template(TARGET))
    assert 90 < StoredSpecimens(Scope(Realm.REAL, batch.pk)).count(family) <= 100
    assert StoredSpecimens(Scope(Realm.REAL)).count(family) == 0
    operations.delete(batch)
    assert not (Specimen.objects.exists() or Note.objects.exists())


def without_values(page, names):
    text = page.wikitext
    for field in reversed(own_box(page).fields.values()):
        text = text[: field.start] + text[field.end :] if field.name in names else text
    return replace(page, wikitext=text)


@pytest.fixture
def real_farm(farm, monkeypatch):
    """As `practice` loads it, and apart from the other tests' pages. Only stubs that a box links to are made."""
    languages = ("pap", "ltg", "en")
    records = [
        record
        for record in read_records(research_file("wikis/pages.jsonl.gz"), articles.ArticleRecord)
        if record.lang in languages
    ]
    templates = read_records(research_file("wikis/templates.jsonl.gz"), articles.TemplateRecord)
    linked = {
        (record.lang, link)
        for record in records
        if record.lang != "en" and (call := own_box(page := Page(record.lang, record.title, record.wikitext)))
        for link in links_in(specimens.Specimen.of(page, call))
    }
    subjects = [
        subject
        for subject in read_records(research_file("wikis/subjects.jsonl.gz"), Titles)
        if not linked.isdisjoint(subject.titles.items())
    ]
    pages = articles.article_pages(records, subjects)
    with ScriptedFarm() as real:
        real.load([*articles.template_pages(one for one in templates if one.lang in languages), *pages])
        real.share_files(articles.files_in(pages))
        monkeypatch.setenv("EDITASSIST_WIKI_API", real.api_pattern)
        yield real


def test_with_real_templates(real_farm, client, editor, record_property):
    def check(lang, title, names):
        real_farm.load([without_values(real_farm.page(lang, title), names)])
        before, start = real_farm.requests, time.monotonic()
        quick_check(client, editor, lang, title, "en")
        record_property(title, f"{real_farm.requests - before} requests, {time.monotonic() - start:.1f} s")
        return real_farm.requests - before, rendered_rows(real_farm, real_farm.page(lang, title), names)

    comparing.load_models()
    requests, rows = check(
        "pap", "Angola", {"kapital", "imagen_bandera", "kodigo_tld", "fechanan_di_fundashon"}
    )
    assert has_row(rows, "Kapital", 'title="Luanda')
    assert has_row(rows, "<img", "Flag_of_Angola.svg")
    assert has_row(rows, "TLD", ".ao")
    assert has_row(rows, "Independensia", "11 ", "1975")
    assert requests <= 35
    Suggestion.objects.update(state="retired")
    requests, rows = check("pap", "Canada", {"kapital", "kodigo_tld"})
    assert has_row(rows, "Kapital", "Ottawa") and requests <= 12
    Suggestion.objects.update(state="retired")
    _, rows = check("ltg", "Moskova", {"atvaiga_pasauka", "teiklavīta"})
    assert has_row(rows, "<img", "Moscow_collage") and has_row(rows, "Teiklavīta", "www.mos.ru")
