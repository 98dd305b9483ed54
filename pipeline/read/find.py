"""Finding the infobox in a page, whatever its template is called."""

import re
from dataclasses import replace
from functools import lru_cache, partial

from pipeline import glossary
from pipeline.marks import FILE_NAME
from pipeline.read.call import EMBEDDED, Call, read_call, template_name
from pipeline.read.markup import MAX_PAGE_CHARACTERS, Unreadable, blank_out, mask, template_spans
from pipeline.read.table import read_table, table_spans

MAX_PARAMETERS = 2_000
MAX_CANDIDATES = 60  # an infobox is among a page's first calls
LEAD_CHARACTERS = 5_000
MIN_PARAMETERS = 3  # of a call that only its shape marks as an infobox

_HEADING = re.compile(r"^==.*== *$", re.M)
_PROSE = re.compile(r"^(?![:|!<\[ _])(?=.*\w).{60,}$|^ *'''.*$", re.M)
_NUMBER = re.compile(r"[-−]?[\d.,]*")


@lru_cache(maxsize=64)
def find_infobox(text: str, lang: str) -> Call | None:
    """The first call whose name says so, else the likeliest call or table above the prose."""
    if len(text) > MAX_PAGE_CHARACTERS:
        raise Unreadable(f"The page is longer than {MAX_PAGE_CHARACTERS:,} characters.")
    masked = mask(text)
    # A box under a later heading is about something else: a soundtrack, a single, a sister ship.
    heading = _HEADING.search(masked)
    spans = [span for span in template_spans(masked) if not heading or span[0] < heading.start()]
    named = (span for span in spans if says_infobox(template_name(text, masked, *span), lang))
    call = next(filter(None, (read_call(text, masked, *span) for span in named)), None)
    call = call or _by_shape(text, masked, spans, heading.start() if heading else len(text), lang)
    if call and len(call.arguments) > MAX_PARAMETERS:
        raise Unreadable(f"The infobox has more than {MAX_PARAMETERS:,} parameters.")
    return call and _with_embedded(call, text, masked, lang)


def may_hide_infobox(text: str, lang: str) -> bool:
    """Whether an unknown template stands alone above the prose, where only rendering shows what it is."""
    masked = mask(text[:LEAD_CHARACTERS])
    spans = template_spans(masked)
    outline = blank_out(masked, spans)
    prose = _PROSE.search(outline)
    above = (span for span in spans if not prose or span[1] <= prose.start() + 1)
    return any(not _is_other_template(template_name(text, masked, *span), lang) for span in above)


def _is_other_template(name: str, lang: str) -> bool:
    return bool(_pattern("not_infobox", r"\b", lang).search(name.casefold()))


def says_infobox(template: str, lang: str) -> bool:
    return bool(_pattern("infobox", "", lang).search(template.casefold()))


@lru_cache(maxsize=1_024)
def _pattern(key: str, before: str, lang: str) -> re.Pattern[str]:
    names = glossary.listed(key, lang)
    return re.compile(f"{before}(?:{'|'.join(map(re.escape, names))})")


def _by_shape(text: str, masked: str, spans: list[tuple[int, int]], lead_end: int, lang: str) -> Call | None:
    outline = blank_out(masked, spans)[:lead_end]
    tables = table_spans(outline)
    prose = _PROSE.search(blank_out(outline, tables))
    top = prose.start() if prose else lead_end
    candidates = [read_table(text, masked, *span) for span in tables[:MAX_CANDIDATES] if span[0] <= top]
    for start, end in spans[:MAX_CANDIDATES]:
        in_table = any(first < start < last for first, last in tables)
        on_own_line = not outline[outline.rfind("\n", 0, start) + 1 : start].strip()
        call = read_call(text, masked, start, end) if on_own_line and not in_table else None
        # Below the first sentence a call has to prove itself by its parameters' names.
        if call and (start <= top or _known_names(call, lang) >= MIN_PARAMETERS):
            candidates.append(call)
    possible = (call for call in candidates if _could_be_infobox(call, lang))
    return max(possible, key=partial(_known_names, lang=lang), default=None)


def _known_names(call: Call, lang: str) -> int:
    return sum(bool(glossary.meanings(name, lang)) for name in call.fields)


def _could_be_infobox(call: Call, lang: str) -> bool:
    named = [argument.field for argument in call.arguments if argument.named]
    if len(named) < MIN_PARAMETERS or _is_other_template(call.template, lang):
        return False
    if _known_names(call, lang) >= MIN_PARAMETERS:
        return True
    values = [field.wikitext for field in named if field.wikitext]
    figures = sum(bool(_NUMBER.fullmatch(value)) for value in values)
    is_weather = figures >= 12 and figures > 0.7 * len(values)
    is_gallery = sum(bool(FILE_NAME.fullmatch(value)) for value in values) > 0.3 * len(named) > 1
    is_long = len(named) > MIN_PARAMETERS
    return not is_weather and not is_gallery and (is_long or _known_names(call, lang) > 0)


def _with_embedded(call: Call, text: str, masked: str, lang: str) -> Call:
    arguments = []
    for argument in call.arguments:
        field = argument.field
        spans = template_spans(masked, field.start, field.end) if "{{" in field.wikitext else []
        boxes = [span for span in spans if says_infobox(template_name(text, masked, *span), lang)]
        inner = read_call(text, masked, *boxes[0]) if boxes else None
        if not inner or not any(embedded.named for embedded in inner.arguments):
            arguments.append(argument)
            continue
        arguments += [
            replace(
                embedded, field=replace(embedded.field, name=f"{field.name}{EMBEDDED}{embedded.field.name}")
            )
            for embedded in inner.arguments
        ]
    return replace(call, arguments=tuple(arguments))
