"""A value is read whole: all that stands beside it has a known meaning, or is its remainder."""

from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.read.shown import shown
from pipeline.rendering import Rendering
from pipeline.values.base import Ambiguous, Date, Hints, Relation
from pipeline.values.compare import compare
from pipeline.values.locales import teach_months
from pipeline.values.read import parts_of, read_value
from pipeline.values.types import Items, Period, suits


def writable(lang, kind, wikitext):
    """The reading, unless something keeps it from being written by rule."""
    value = shown(wikitext, lang)
    reading = read_value(value.marked, lang, Hints(kind, in_wikitext=True))
    if kind == "date" and isinstance(reading.value, Items):
        reading = next(iter(parts_of(value.marked, lang, kind, named=False)), reading)
    is_stopped = value.computed or reading.remainder or isinstance(reading.value, Ambiguous)
    return reading if not is_stopped and suits(reading.value, kind) else None


STOPPED = {
    "lines": [
        ("en", "money", "$120 million<br>$45 million"), ("en", "mass", "80 kg<br>190 lb"), ("en", "mass", "80 kg 2 lb"),
        ("en", "money", "€5 million (2023)<br>US$4 million (2022)"), ("en", "count", "500 (2023)<br>400 (2023)"),
        ("en", "count", "500 (2023)<br>400"), ("en", "number", "1.2 million (2022), 1.3 (2023)"),
        ("en", "money", "$5 million (US$3.4 million)"), ("sv", "money", "5 [[Svensk krona|Mkr]]"),
        ("ja", "money", "2兆円（連結）<br>8000億円（単体）"),
        ("en", "count", "500 (worldwide, 2022)<br>40 (Germany, 2023)"), ("en", "money", "$2 billion $800 million"),
        ("fr", "money", "2 milliards € 800 millions €"), ("en", "time", "2 h<br>30 min"), ("en", "count", "12<br>million"), ("ko", "money", "3조 원\n5000억 원"),
        ("en", "money", "US$240,000<br>b"), ("en", "identifier", "AB<br>CD"), ("en", "date", "May 1984<br>3"),
        ("de", "date", "2. Mai 1820<br>Begräbnis"), ("zh", "date", "1851年3月4日<br>[[農曆]]"),
        ("en", "time", "1 hour<br>45 minutes"), ("en", "time", "1 hour<br>59 minutes"), ("en", "length", "1 mi<br>1,200 m"),
        ("en", "time", "2 hours<br>95 minutes"), ("en", "date", "2 May 1945<br>[[Missing in action]]"),
        ("en", "date", "331<br>[[Before Christ|BC]]"), ("en", "url", "a.example<br>b.example"),
    ],
    "digits": [
        ("en", "count", "312 (hardcover) 298 (paperback)"), ("fr", "count", "346 <small>120</small>"),
        ("fr", "count", "{{formatnum:346}} {{formatnum:120}}"), ("sv", "count", "346<ref>x</ref> 320"),
        ("sv", "count", "346{{efn|x}}&nbsp;320"), ("ru", "count", "[[346]] [[320]]"), ("ru", "count", "'''346''' 320"),
        ("en", "count", "{{val|850|120}}"), ("fr", "count", "{{unité|850|120}}"), ("en", "count", "346 {{increase}} 120"),
        ("pl", "count", "346 <!-- 2023 --> 320"), ("en", "date", "2 February 1700 [1701]"), ("en", "date", "5 [9] May 1880"),
        ("en", "count", "346 ▲ 120"), ("en", "count", "346<ref>x</ref>,120"), ("en", "count", "346 [1] 120"),
        ("en", "count", "346 [[File:Up.svg|9px]] 120"), ("en", "identifier", "0471<ref>x</ref>2"),
    ],
    "brackets": [
        ("de", "money", "240 Mio. Euro (Verlust, 2023)"), ("en", "money", "$240 (million)"), ("de", "area", "1250 (ha)"),
        ("en", "money", "(US$240 million)"), ("en", "money", "$45 million (2023 dollars)"), ("en", "count", "12 (thousands)"),
        ("en", "money", "$2.4 billion (AUD)"), ("en", "length", "500 m (20 m)"), ("en", "length", "500 m (20 ft)"),
        ("en", "count", "500 (2019) (2023)"), ("en", "date", "3 May 1571 (baptised)"), ("en", "date", "1571 (or 1572)"),
        ("en", "date", "1571 (?)"), ("en", "count", "Metro: 500"), ("en", "date", "1850 Augusta"), ("en", "date", "3 Junction 1900"),
        ("en", "money", "$45 million (US)"), ("en", "money", "$5 million (Q3 2024)"),
        ("en", "date", "1850 (approx.)"), ("en", "date", "1571 (age unknown)"), ("en", "url", "a.example (defunct)"),
        ("en", "identifier", "(030) 1234"), ("en", "period", "1990–2000 (intermittent)"), ("en", "length", "28 m (-)"),
        ("en", "coordinates", "{{coord|58|N|20|E}} (mouth)"), ("ko", "date", "1851년 3월 4일 (음력)"),
    ],
    "links": [
        ("cs", "date", "[[331 př. n. l.|331]]"), ("lt", "date", "[[331 m. pr. m. e.|331]]"), ("es", "date", "[[Años 1850|1850]]"),
        ("en", "date", "[[331 BC in poetry|331]]"), ("en", "date", "[[1850s in music|1850]]"), ("de", "date", "[[:en:331 BC|331]]"),
        ("ja", "date", "[[1850年代|1850年]]"), ("ja", "date", "[[紀元前331年|331年]]"), ("en", "date", "{{abbr|331|331 BC}}"),
        ("en", "date", "[[330s BC#331|331]]"), ("en", "length", "12 [[Nautical mile|miles]]"), ("en", "mass", "12 [[Short ton|t]]"),
        ("en", "money", "[[Nicaraguan córdoba|C$]]2 billion"), ("en", "money", "[[International dollar|$]]5"),
        ("en", "date", '<abbr title="before Christ">331</abbr>'), ("de", "date", "[[1850er|1850]]"),
    ],
    "calendars": [
        ("ru", "date", "5 (16) ноября 1880"), ("en", "date", "5 November 1880 (17)"),
        ("en", "date", "(17) 5 November 1880"), ("ar", "date", "1395 (1975م)"), ("ar", "date", "1395"), ("fa", "date", "۱۳۵۰"),
        ("th", "date", "2 พฤษภาคม 2012"), ("ne", "date", "२०१३-०१-१४"), ("de", "date", "1850er"), ("fr", "date", "1850e"),
        ("nl", "date", "jaren 1850"), ("ru", "date", "1850-е"), ("lv", "date", "1850. gadi"), ("en", "date", "1850th"),
        ("th", "date", "4 มีนาคม พ.ศ. 2474"), ("th", "date", "พ.ศ. 2474"), ("th", "date", "[[พ.ศ. 2012|2012]]"),
        ("zh", "date", "102年3月4日"), ("my", "date", "1350"),
        ("am", "count", "12,400 (2012)"), ("fr", "date", "{{date|5|novembre|1880|julien=oui}}"), ("de", "period", "1970er–1990er"),
    ],
    "superscripts and colours": [
        ("en", "money", "US$240,000<sup>b</sup>"), ("en", "money", "US$240,000ᵇ"), ("en", "money", "$240{{sup|m}}"),
        ("en", "length", "12<sup>m</sup>"), ("en", "identifier", "+999<sup>b</sup>"), ("fr", "identifier", "+999<sup>e</sup>"),
        ("en", "identifier", "AB¹"), ("en", "url", "www.a.example<sup>a</sup>"), ("en", "url", "www.a.example/b¹"),
        ("en", "count", "12<sub>4</sub>"), ("en", "count", "12<sup>4"), ("en", "money", '<font color="#b22">$5</font>'),
        ("en", "count", '<span style="text-decoration:line-through">5</span>'), ("en", "count", "<s>5</s>"),
    ],
    "parts of a year": [
        ("zh", "money", "人民币240亿元（2023年1-6月）"), ("ja", "money", "240億円（2023年4月 - 6月）"),
        ("ko", "date", "2023년 4월, 6월"), ("vi", "date", "tháng 1-6 năm 2023"), ("zh", "date", "2023年1/6月"),
    ],
    "copied decimal signs": [
        ("pt", "money", "R$ 1.234 bilhão"), ("es", "money", "US$ 1.234 millón"), ("de", "money", "2.456 Mrd. USD"),
        ("nso", "money", "$11,548 billion"), ("de", "money", "1.234 Bio. Yen"),
    ],
    "short figures": [("ja", "count", "3万5"), ("zh", "count", "3万50"), ("zh", "count", "1億2000"), ("ko", "count", "3억 5")],
    "arguments": [
        ("en", "date", "{{circa|1900}}"), ("en", "date", "{{circa}} 1900"), ("en", "date", "{{start date|1900|5|2|BC}}"),
        ("en", "count", "{{val|1.2|e=6}}"), ("en", "count", "{{nowrap|12|million}}"), ("en", "length", "{{convert|5|-|8|km}}"),
        ("en", "date", "{{birth date|1900|5|2|calendar=Julian}}"), ("fr", "date", "{{sp|XII|au|XIII}}"),
        ("en", "date", "{{film date|1999|5|2|Cannes|1999|9|1|US}}"), ("de", "date", "{{fecha|4|3|1971}}"),
        ("en", "coordinates", "{{coord|33||20|N|7||35|E}}"), ("en", "coordinates", "{{coord|133|N|7|E}}"),
    ],
}  # fmt: skip


@pytest.mark.parametrize(("lang", "kind", "wikitext"), [case for cases in STOPPED.values() for case in cases])
def test_what_is_not_read_whole_is_stopped(lang, kind, wikitext):
    assert writable(lang, kind, wikitext) is None


@pytest.mark.parametrize(
    ("lang", "wikitext", "amount", "measure", "year"),
    [
        ("fr", "190 millions € (2022)<br>240 millions € (2023)", "240e6", "EUR", 2023),
        ("en", "{{ubl|{{increase}} 346 (2023)|320 (2020)}}", "346", "", 2023), ("en", "346 (2023), 320 (2020)", "346", "", 2023),
        ("en", "2020: 320<br>2023: 346", "346", "", 2023), ("en", "80 kg<br>176 lb", "80", "kilogram", None),
        ("en", "100 km<sup>2</sup> (38.6 sq mi)", "100", "kilometer**2", None), ("en", "1 h 57 min", "117", "minute", None),
        ("en", "{{flagicon|DE}} {{decrease}} €5 million (US$5.4 million) (2023)", "5e6", "EUR", 2023),
        ("en", "346 ([[List of towns|5th]]; [[2020 census|2020]])", "346", "", 2020), ("en", "346 (+3%)", "346", "", None),
        ("en", "346<br><small>as of May 2023</small>", "346", "", 2023), ("en", "[[List of Arvo episodes|52]]", "52", "", None),
        ("en", "₹45 crore ($5 million)", "45e7", "INR", None),
        ("en", "1.81 m (5 ft 11+1/2 in)", "1.81", "meter", None), ("en", "80 kg (176 lb; 12 st 8 lb)", "80", "kilogram", None),
        ("en", "118 minutes (1 h 58 min)", "118", "minute", None), ("zh", "3万5", "35000", "", None), ("zh", "1億2美元", "1.2e8", "USD", None), ("zh", "24亿元人民币", "24e8", "CNY", None),
        ("ko", "1조 2천345억 원", "12345e8", "KRW", None), ("ko", "2천5백억 원", "2500e8", "KRW", None),
        ("ja", "1兆2千500億円", "12500e8", "JPY", None), ("ja", "1万2345人", "12345", "", None), ("ja", "1万234人", "10234", "", None),
        ("ko", "1만 2천 3백 명", "12300", "", None), ("hi", "1 करोड़ 20 लाख", "1.2e7", "", None),
        ("en", "{{INR}}45 crore", "45e7", "INR", None), ("en", "{{INR|45}} [[crore]]", "45e7", "INR", None),
        ("en", "{{INRConvert|45|c}}", "45e7", "INR", None), ("en", "{{currency|2.4 billion|code=EUR}}", "24e8", "EUR", None),
        ("ru", "2,4 млрд [[Канадский доллар|долларов]]", "24e8", "CAD", None), ("en", "[[Japanese yen|¥]]24 billion", "24e9", "JPY", None),
        ("sv", "24 miljarder [[Svensk krona|kr]]", "24e9", "SEK", None), ("en", "$5 [[1,000,000,000|billion]]", "5e9", "$", None),
        ("de", "2,4 Mrd. [[US-Dollar|US$]]", "24e8", "USD", None), ("fr", "12 [[Mètre|m]]", "12", "meter", None),
        ("fr", "{{taille|m=1.81}}", "1.81", "meter", None), ("fr", "{{unité|12.5|km|2}}", "12.5", "kilometer**2", None),
        ("en", "{{height|ft=5|in=11}}", "71", "inch", None), ("en", "{{convert|31|m|ft|0|abbr=on}}", "31", "meter", None),
        ("hu", "2,4 milliárd Ft", "24e8", "HUF", None), ("en", "12,400[1] (2023)", "12400", "", 2023),
        ("fr", "1 h 45", "105", "minute", None), ("en", "2 m (7 ft)", "2", "meter", None), ("en", "1 mi (1.6 km)", "1", "mile", None),
        ("pl", "240 mln złotych", "24e7", "PLN", None), ("pt", "240 milhões de reais", "24e7", "BRL", None),
        ("de", "2.456 Mio. Euro", "2456e6", "EUR", None), ("vi", "4.927 tỷ đồng", "4927e9", "VND", None),
        ("fr", "12,5 km{{2}}", "12.5", "kilometer**2", None), ("de", "24 Mrd. Yen", "24e9", "JPY", None),
        ("th", "12,400 (2023)", "12400", "", 2023), ("ja", "1兆2345億円（2023年3月31日現在）", "12345e8", "JPY", 2023),
    ],
)  # fmt: skip
def test_ordinary_figures_are_read(lang, wikitext, amount, measure, year):
    reading = writable(lang, "number", wikitext)
    assert (reading.value.amount, reading.value.unit or reading.value.currency) == (Decimal(amount), measure)
    assert (reading.as_of and reading.as_of.year, reading.remark) == (year, "")


@pytest.mark.parametrize(
    ("lang", "wikitext"),
    [
        ("ru", "5 [18] октября 1956"), ("pl", "18 X 1956"),
        ("ru", "5 (18) октября 1956"), ("bg", "5 октомври 1956 (18 октомври 1956)"),
        ("sl", "18. oktobra 1956"), ("mn", "1956 оны 10-р сарын 18"), ("fa", "۱۸ اکتبر ۱۹۵۶ (میلادی)"),
        ("en", "{{date|1956-10-18|dmy}}"), ("fr", "{{date de décès|18 octobre 1956|4 mars 1900}}"),
        ("lv", "1956. gada 18. oktobrī"), ("eu", "1956ko urriaren 18a"), ("eu", "[[1956]]ko [[urriaren 18]]an"),
        ("eo", "la 18-an de oktobro 1956"), ("ar", "18 تشرين الأول 1956"), ("ar", "18 تشرين الاول/أكتوبر 1956 م"),
        ("hu", "1956. október 18-án"), ("he", "18 באוקטובר 1956"), ("th", "18 ตุลาคม พ.ศ. 2499"),
        ("th", "18 ตุลาคม ค.ศ. 1956"), ("vi", "18 tháng 10 năm 1956"),
        ("ja", "昭和31年（1956年）10月18日"), ("kk", "1956 жылғы 18 қазан"),
        ("kk", "1956 жылы 18 қазанда"), ("az", "18 oktyabr 1956-cı il"), ("ka", "18 ოქტომბერი, 1956"), ("bn", "১৮ই অক্টোবর ১৯৫৬"),
        ("ur", "18 اکتوبر 1956ء"), ("cy", "18fed Hydref 1956"), ("ca", "18 d'octubre de 1956"), ("mk", "18 октомври 1956 г."),
        ("ja", "[[1956年の日本|1956年]]（[[昭和]]31年）[[10月18日]]"), ("en", "18<sup>th</sup> October [[1956 in film|1956]]"),
        ("de", "[[18. Oktober]] [[Filmjahr 1956|1956]]"), ("ru", "[[18 октября]] [[1956 год в кино|1956 года]] (70 лет)"),
        ("en", "18 October 1956 (aged 69–70)"), ("en", "October 18, 1956; 70 years ago (1956-10-18)"),
        ("en", "18 October 1956 in [[Berlin]]"), ("en", "18 October 1956, [[Berlin]]"),
        ("en", "18 October 1956<br>Berlin, Germany"),
        ("en", "{{birth date|year=1956|month=10|day=18|df=y}}"), ("en", "{{birth date and age|df=yes|1956|October|18}}"),
        ("en", "{{death-date and age|18 October 1956|4 March 1900}}"), ("en", "{{OldStyleDate|18 October|1956|5 October}}"),
        ("en", "{{start date|1956|10|18|14|30|0|Z}}"), ("ne", "{{birth date|1956|10|18}}"),
        ("ja", "{{死亡年月日と没年齢|1956|3|4|1956|10|18}}"), ("en", "{{death date and age|1956|10|18|1956|3|4}}"),
        ("ja", "{{死亡年月日と没年齢|1900|0|0|1956|10|18}}"), ("ja", "{{死亡年月日と没年齢|1956|0|0|1956|10|18}}"),
        ("fr", "{{date de décès|18|octobre|1956|4|mars|1900}}"), ("fr", "{{date|18|octobre|1956|au cinéma}}"),
        ("ru", "{{ДатаСмерти|18|10|1956|5}}"), ("cs", "{{datum narození a věk|1956|10|18}}"), ("pt", "{{dni|18|10|1956|si}}"),
    ],
)  # fmt: skip
def test_ordinary_dates_are_read(lang, wikitext):
    assert writable(lang, "date", wikitext).value == Date(1956, 10, 18)


@pytest.mark.parametrize(
    ("lang", "kind", "wikitext", "value"),
    [
        ("en", "date", "{{death year and age|1920|1850}}", Date(1920)),
        ("en", "date", "{{birth date|1920||3}}", Date(1920)),
        ("fr", "date", "{{date de décès|||1920|4|3|1850}}", Date(1920)),
        ("fa", "date", "۱۹۵۱ میلادی", Date(1951)),
        ("ar", "date", "1395م", Date(1395)),
        ("en", "period", "[[1918]]–[[1922|22]]", Period(Date(1918), Date(1922))),
    ],
)
def test_years_are_read(lang, kind, wikitext, value):
    assert writable(lang, kind, wikitext).value == value


@pytest.mark.parametrize(
    ("kind", "wikitext", "remark"),
    [("money", "$5 million (worldwide)", "worldwide"), ("date", "2 May 1999 (France)", "France")],
)
def test_a_known_qualifier_is_a_remark(kind, wikitext, remark):
    assert writable("en", kind, wikitext).remark == remark


def test_a_rendering_stands_in_for_an_unknown_call():
    wikitext = "{{nowrap|{{Einwohner|7}}}} (2020)"
    (call,) = shown(wikitext, "de").unknown
    value = shown(wikitext, "de", (Rendering(call, "12.400"),))
    assert (value.text, value.computed) == ("12.400 (2020)", False)


def test_a_wiki_can_teach_its_months():
    assert writable("xx-taught", "date", "18 jmonth 1956") is None
    teach_months("xx-taught", (tuple(f"{letter}month" for letter in "abcdefghijkl"),))
    assert writable("xx-taught", "date", "18 jmonth 1956").value == Date(1956, 10, 18)


# Each has a place for a link round its figure, and one for a further argument.
VALUES = [
    ("en", "money", "US$‹240› million", "{{US$|240 million‸}}"),
    ("de", "money", "‹2,4› Mrd. Euro (2023)", "{{nowrap|2,4 Mrd. Euro‸}} (2023)"),
    ("ja", "money", "‹24›億円", "{{JPY|24億‸}}"),
    ("fr", "count", "‹346›", "{{formatnum:346‸}}"),
    ("en", "mass", "‹80› kg", "{{convert|80|kg|lb‸}}"),
    ("ru", "area", "‹125› км²", "{{число|125|км²‸}}"),
    ("en", "date", "3 May ‹1871›", "{{birth date|1871|5|3‸}}"),
    ("es", "date", "‹331›", "{{nowrap|331‸}}"),
    ("zh", "date", "‹1851年›3月4日", "{{death date and age|1851|3|4|1800|1|2‸}}"),
    ("en", "period", "‹1990›–2000", "{{nowrap|1990–2000‸}}"),
    ("en", "identifier", "‹+41›", "{{nowrap|+41‸}}"),
]
WORDS = ["loss", "Verlust", "b", "m", "e", "BC", "v. Chr.", "er", "million", "ha", "lb", "kg", "万", "€", "in", "旧暦", "-", "?"]  # fmt: skip
ADDITIONS = st.lists(
    st.sampled_from(WORDS) | st.integers(0, 1799).map(str) | st.text("abkz", min_size=1, max_size=3),
    min_size=1,
    max_size=3,
).map(" ".join)
FORMS = ["V<br>X", "X<br>V", "{{ubl|V|X}}", "V (X)", "(X) V", "V<sup>X</sup>", "<sup>X</sup>V", "V<br>(X)"]


def assert_same_or_stopped(lang, kind, before, after):
    old, new = writable(lang, kind, before), writable(lang, kind, after)
    assert old
    assert new is None or (new.value, new.as_of) == (old.value, old.as_of)


def unlinked(template):
    return template.replace("‹", "").replace("›", "")


@settings(derandomize=True, max_examples=1500, deadline=None)
@given(st.sampled_from(VALUES), st.sampled_from(FORMS), ADDITIONS)
def test_a_further_line_bracket_or_superscript_changes_nothing_or_stops_the_value(case, form, addition):
    lang, kind, value, _ = case
    assert_same_or_stopped(
        lang, kind, unlinked(value), form.replace("V", unlinked(value)).replace("X", addition)
    )


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.sampled_from(VALUES), ADDITIONS)
def test_a_links_title_changes_nothing_or_stops_the_value(case, title):
    lang, kind, value, _ = case
    assert_same_or_stopped(lang, kind, unlinked(value), value.replace("‹", f"[[{title}|").replace("›", "]]"))


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.sampled_from(VALUES), st.sampled_from(["", "e=", "u=", "era=", "7="]), ADDITIONS)
def test_a_further_argument_changes_nothing_or_stops_the_value(case, name, addition):
    lang, kind, _, call = case
    assert_same_or_stopped(lang, kind, call.replace("‸", ""), call.replace("‸", f"|{name}{addition}"))


NAMES = ["convert", "val", "formatnum:", "birth date", "death date and age", "death year and age", "coord", "US$", "lang", "url", "abbr", "flag", "height", "currency", "INRConvert", "as of", "OldStyleDate", "d-da", "sup", "film date"]  # fmt: skip
PIECES = [*"0159.,-–()|= ²٣万$%°:/", "1984", "km", "May", "N", "<br>", "<sup>", "</sup>", "[[", "]]", "}}", "(0)", "99999"]  # fmt: skip


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(
    st.sampled_from(["X", *("{{" + name + "|X}}" for name in NAMES)]),
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.sampled_from(["en", "zh", "ru", "th", "unknown"]),
    st.sampled_from(["", "count", "date", "period", "money", "url", "identifier", "coordinates"]),
)
def test_any_markup_reads_and_never_differs_from_itself(frame, inside, lang, kind):
    reading = writable(lang, kind, frame.replace("X", inside))
    assert reading is None or compare(reading.value, reading.value) != Relation.DIFFERENT
