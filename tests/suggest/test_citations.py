import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.checks import revise
from pipeline.citations.citation import Citation
from pipeline.citations.reading import read_citation
from tests.suggest.helpers import checks, only, page, review

URL = "https://example.org/a"
COPY = f"https://web.archive.org/web/20200503000000/{URL}"


def address(lang, body):
    citation = read_citation(body.replace("URL", URL).replace("COPY", COPY), lang)
    return citation and citation.url


@pytest.mark.parametrize(
    ("lang", "body"),
    [
        ("en", "[URL A], Bank of England. Retrieved 3rd May 2020 (PDF; in German).{{cbignore}}"),
        ("en", "Lee, A. (2020). [URL A]. ''The daily paper'', p. 4."),
        ("de", "[URL A] (englisch), Amt für Statistik, abgerufen am 3. Mai 2020."),
        ("ru", "[URL A]{{ref-en}} (англ.). Росстат. Проверено 3 мая 2020."),
        ("ja", "[URL 年報] 総務省、2020年5月3日閲覧。"),
        ("he", "[URL דוח], באתר [[הארץ]], 3 במאי 2020"),
        ("he", "{{קישור כללי|כתובת=URL|כותרת=דוח|אתר=הארץ|תאריך_וידוא=2020-05-03}}"),
        ("ka", "{{ვებგვერდი|ბმული=URL|სათაური=წლიური ანგარიში|ენა=en}}"),
        ("lv", "{{Tīmekļa atsauce|saite=URL|virsraksts=Gada pārskats|skatīts=2020-05-03}}"),
        ("ka", "{{ვებგვერდი|ბმული=URL|სათაური=ანგარიში}}"),
        ("yi", "{{ציטירן וועב|אדרעס=URL|קעפל=דוח}}"),
        ("ja", "{{Cite web|和書|url=URL|title=年報}}"),
        ("it", "{{cita web|URL|Bilancio annuale|3 maggio 2020}}"),
        ("nl", "{{Citeer web|url=URL|titel=A|archiefurl=COPY|dodeurl=nee}}"),
        ("en", "[URL Dead Sea levels]"),
        ("en", "{{cite web|url=URL|title=A}} {{cite web|url=https://b.example/|title=B|url-status=dead}}"),
    ],
)
def test_what_is_accounted_for_leaves_the_address_live(lang, body):
    assert address(lang, body) == URL


DOUBTED = [
    ("hu", "[URL A]{{halott link|url=URL}}"),
    ("sw", "[URL A]{{Kiungo kibovu|date=2020}}"),
    ("sw", "[URL A] (kiungo hakifanyi kazi)"),
    ("sw", "[URL A]. Hakipatikani."),
    ("sw", "{{Kiungo kibovu|url=URL|date=2020}}"),
    ("sw", "{{Taja tovuti|url=URL|title=A|hali=imekufa}}"),
    ("sw", "{{Taja tovuti|url=URL|title=A|kimekufa=1}}"),
    ("sw", "(kiungo kibovu) [URL A]"),
    ("sw", "[URL A] ''kiungo kibovu''"),
    ("sw", "[URL A] [[Wikipedia:Viungo|kiungo kibovu]]"),
    ("sw", "{{Kiungo|url=URL|hali=imekufa}}"),
    ("am", "[URL A] አይሰራም"),
    ("de", "[URL A] – Seite nicht mehr abrufbar."),
    ("de", "[URL A], Toter Link"),
    ("es", "[URL A (enlace roto)]"),
    ("zh", "[URL 年报] 打不开"),
    ("fa", "{{یادکرد وب|نشانی=URL|عنوان=گزارش|پیوند مرده=بله}}"),
    ("fi", "{{Verkkoviite|Osoite=URL|Nimeke=A|Vanhentunut=kyllä}}"),
    ("lv", "{{Atsauce|url=URL|title=A|nestrādā=jā}}"),
    ("en", "{{cite web|url=URL|title=A|url-status=deviated}}"),
    ("en", "{{cite web|url=URL|title=A{{dead link}}}}"),
    ("en", "{{cite web|url=URL|title=A|format=dead link}}"),
    ("en", "[URL A]<!-- dead link -->"),
    ("en", "[URL A]. Archived from the original on 3 May 2020."),
]


@pytest.mark.parametrize(("lang", "body"), DOUBTED)
def test_a_remainder_keeps_an_address_from_being_carried(lang, body):
    assert address(lang, body) is None


@pytest.mark.parametrize(("lang", "body"), DOUBTED)
def test_a_doubted_address_gives_way_to_its_archived_copy(lang, body):
    assert address(lang, body + " {{Nakala|url=COPY}}") == COPY


@pytest.mark.parametrize(
    ("body", "carried"),
    [
        ("{{Atsauce|saite=URL|virsraksts=Gada pārskats|kopija=COPY}}", COPY),
        ("[URL A] {{Wayback|url=URL|date=20200503000000}}", COPY),
        ("{{cite journal|url=URL|title=A|doi=10.1000/x}}{{dead link}}", "https://doi.org/10.1000/x"),
        ("[URL A]{{dead link}} [https://web.archive.org/web/2020/https://b.example/ B]", None),
        ("[URL A] {{webarchive|url=COPY}}{{failed verification}}", None),
        ("{{Atsauce|viens=URL|otrs=https://b.example/|virsraksts=Gada pārskats}}", None),
        ("[URL A] {{webarchive|url=COPY}}. Retrieved 1 May 2020.", COPY),
        ("[URL A] {{webarchive|url=COPY}}. Retrieved June 3, 2020.", URL),
        ("[URL A] {{webarchive|url=COPY}}{{dead link}}. Retrieved June 3, 2020.", COPY),
        ("{{webarchive|url=URL|title=A}}", None),
        ("[URL?b{{=}}1 A]", f"{URL}?b=1"),
        ("[URL{{PAGENAME}} A]", None),
    ],
)
def test_the_address_carried_is_that_of_the_source(body, carried):
    assert address("lv", body) == carried


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.sampled_from(["en", "de", "ru", "ja", "he", "sw"]),
    st.sampled_from(["[URL A] {}", "{{{{cite web|url=URL|title=A}}}}{}"]),
    st.sampled_from(["{{{{{}}}}}", "({})", "{}", "<small>{}</small>", "{{{{{}|url=URL}}}}"]),
    st.one_of(st.text(letters, min_size=6, max_size=9) for letters in ("qxzj", "жщъы", "צץקך", "龘靐齉")),
)
def test_no_unknown_word_or_template_after_a_link_leaves_it_live(lang, citation, frame, word):
    assert address(lang, citation.format(frame.format(word))) is None


@pytest.mark.parametrize(
    ("lang", "written", "carried"),
    [
        ("fa", "۹ آوریل ۲۰۱۵", "2015-04-09"),
        ("fa", "۱۶ آذر ۱۳۹۶", ""),
        ("fa", "۱۳۹۶/۰۹/۱۶", ""),
        ("ar", "1440", ""),
        ("he", "ה׳ באייר תש״ף", ""),
        ("th", "3 พฤษภาคม 2563", ""),
        ("zh", "109年5月3日", ""),
        ("en", "01/02/2020", ""),
    ],
)
def test_a_date_is_carried_only_if_it_is_plainly_gregorian(lang, written, carried):
    assert read_citation(f"{{{{cite web|url={URL}|title=A|date={written}}}}}", lang).date == carried


def test_a_date_under_an_unknown_name_may_be_that_of_the_visit():
    body = f"{{{{Atsauce|saite={URL}|virsraksts=Pārskats|kad=2020. gada 3. maijā}}}}"
    assert read_citation(body, "lv") == Citation(URL, "Pārskats")


def test_what_a_bot_took_from_an_archive_is_not_carried():
    body = f"{{{{cite web|url={COPY}|title=Archived copy|website=web.archive.org|date=2020-05-03|page=top}}}}"
    assert read_citation(body, "en") == Citation(COPY)


@pytest.mark.parametrize(
    ("link", "found"),
    [
        (f"[{URL} A] as I saw today", set()),
        (f"[{URL} A]{{{{dead link}}}}", {"no-reference"}),
        ("[https://de.wikipedia.org/wiki/A A] as I saw today", {"no-reference", "bad-reference"}),
    ],
)
def test_an_editor_s_own_words_do_not_count_against_a_link(link, found):
    context, suggestion = review(page("en", "employees ="), page("de", "Mitarbeiterzahl = 500 (2023)"))
    assert checks(revise(context, suggestion, {"employees": f"500 (2023)<ref>{link}</ref>"})) == found


def test_a_value_for_several_years_carries_the_latest_years_reference():
    lines = f"400 (2022)<ref>[https://example.org/b B]</ref><br>500 (2023)<ref>[{URL} A]</ref>"
    assert only(page("de", "Mitarbeiterzahl ="), page("en", f"employees = {lines}")).reference.url == URL


@pytest.mark.parametrize("piece", ["<ref ", "a <b ", "{{a|", "[[", "[http://a.b ", "(", "''a", "{{efn|"])
def test_tangled_markup_is_no_citation_of_its_own(piece):
    assert address("en", "[URL A] " + piece * (19_500 // len(piece))) is None
