"""Finding the infoboxes in a page, whatever their templates are called."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice

from pipeline.read import shapes
from pipeline.read.box_names import says_infobox, says_other_template
from pipeline.read.call import Call, read_call, template_name
from pipeline.read.embedding import with_embedded
from pipeline.read.markup import MAX_PAGE_CHARACTERS, Unreadable, blank_out, mask, template_spans
from pipeline.read.table import read_table, table_spans

MAX_PARAMETERS = 2_000
MAX_BOXES = 40  # a list can have one for each entry; the rest are not read
MAX_CANDIDATES = 60  # an infobox is among a page's first calls
LEAD_CHARACTERS = 5_000
CACHED_PAGES = 512  # every stage of a scan looks at the same batch of pages again

_HEADING = re.compile(r"==(?<![^\n]==).*== *$", re.M)  # a pattern that starts with ^ is tried at every place
_PROSE = re.compile(r"^(?![:|!<\[ _])(?=.*\w).{60,}$|^ *'''.*$", re.M)
_BEFORE_A_BLOCK = re.compile(r"(?:\A|\n|\}\}|\{\|) *\Z")

Span = tuple[int, int]


def find_infobox(text: str, lang: str) -> Call | None:
    """The article's own box. One under a heading is about something else: a soundtrack, a sister ship."""
    search = _Search(text, lang)
    call = search.own_box() or next(search.boxes(search.lead), None)
    return search.completed(call) if call else None


@lru_cache(maxsize=CACHED_PAGES)
def find_infoboxes(text: str, lang: str) -> tuple[Call, ...]:
    """The article's own box, if it has one, and then the others from top to bottom."""
    search = _Search(text, lang)
    own = search.own_box()
    spans = [span for span in template_spans(search.masked) if not own or span != (own.start, own.end)]
    others = (call for call in search.boxes(spans) if not own or not own.start <= call.start < own.end)
    calls = [*([own] if own else []), *islice(others, MAX_BOXES - 1)]
    return tuple(map(search.completed, calls))


def box_at(text: str, start: int, lang: str) -> Call | None:
    """The call or the table that starts there."""
    if not text.startswith("{{", start):
        return next((call for call in find_infoboxes(text, lang) if call.start == start), None)
    masked = mask(text)
    spans = (span for span in template_spans(masked, start) if span[0] == start)
    call = next((read_call(text, masked, *span) for span in spans), None)
    return with_embedded(call, text, masked, lang) if call else None


def may_hide_infobox(text: str, lang: str) -> bool:
    """Whether an unknown template stands alone above the prose, where only rendering shows what it is."""
    masked = mask(text[:LEAD_CHARACTERS])
    spans = template_spans(masked)
    outline = blank_out(masked, spans)
    prose = _PROSE.search(outline)
    above = (span for span in spans if not prose or span[1] <= prose.start() + 1)
    return any(not says_other_template(template_name(text, masked, *span), lang) for span in above)


class _Search:
    def __init__(self, text: str, lang: str) -> None:
        if len(text) > MAX_PAGE_CHARACTERS:
            raise Unreadable(f"The page is longer than {MAX_PAGE_CHARACTERS:,} characters.")
        self.text, self.lang, self.masked = text, lang, mask(text)
        self.lead_end = heading.start() if (heading := _HEADING.search(self.masked)) else len(text)
        self.lead = template_spans(self.masked, 0, self.lead_end)
        if "{{" in blank_out(self.masked[: self.lead_end], self.lead):  # a call may hold the heading
            self.lead = [span for span in template_spans(self.masked) if span[0] < self.lead_end]
        self._calls: dict[Span, Call | None] = {}

    @cached_property
    def headings(self) -> list[re.Match[str]]:
        return list(_HEADING.finditer(self.masked))

    def own_box(self) -> Call | None:
        """The first call whose name and content say so, else the likeliest call or table above the prose."""
        bare = None
        for call in (call for span in self.lead for call in self._named(span)):
            if shapes.has_substance(call, self.text, self.lang):
                return call
            if not bare and not shapes.is_banner(call, self.lang):
                bare = call
        shaped = self._by_shape()
        # A bare call may be a banner in words that no list has, or a box that Wikidata fills.
        return shaped if shaped and (not bare or shapes.known_names(shaped, self.lang) > 1) else bare

    def completed(self, call: Call) -> Call:
        if len(call.arguments) > MAX_PARAMETERS:
            raise Unreadable(f"The infobox has more than {MAX_PARAMETERS:,} parameters.")
        return with_embedded(call, self.text, self.masked, self.lang)

    def boxes(self, spans: list[Span]) -> Iterator[Call]:
        """Each of these calls that stands by itself and has facts in it."""
        for start, end in spans:
            before = self.masked[max(0, start - 20) : start]
            if self.masked.find("=", start, end) < 0 or not (
                start < self.lead_end or _BEFORE_A_BLOCK.search(before)
            ):
                continue
            named = (
                call for call in self._named((start, end)) if shapes.has_substance(call, self.text, self.lang)
            )
            for call in [*named] or self._unnamed((start, end)):
                if not self._is_of_another_kind(call) or shapes.known_names(call, self.lang) > 1:
                    yield replace(call, heading=self._heading_above(start))

    def _is_of_another_kind(self, call: Call) -> bool:
        return says_other_template(call.template, self.lang) or shapes.is_table_of_figures(call)

    def _named(self, span: Span) -> list[Call]:
        """The call if its name says "infobox", else those that it only wraps, as {{stack}} does."""
        if self._says_infobox(span):
            return [call] if (call := self._read(span)) else []
        start, end = span
        if self.masked.find("{{", start + 2, end) < 0:
            return []
        inner = template_spans(self.masked, start + 2, end - 2)
        if not (wrapped := [span for span in inner if self._says_infobox(span)]):
            return []
        wrapper = self._read(span)
        if not wrapper or sum(argument.named for argument in wrapper.arguments) >= shapes.MIN_PARAMETERS:
            return []
        return [call for span in wrapped if (call := self._read(span))]

    def _unnamed(self, span: Span) -> list[Call]:
        """Beside another box, or below a heading, a call has to be laid out like an infobox too."""
        is_laid_out = self.masked.count("\n", *span) >= shapes.MIN_PARAMETERS
        if not is_laid_out or says_other_template(template_name(self.text, self.masked, *span), self.lang):
            return []
        return [call] if (call := self._read(span)) and shapes.states_facts(call, self.lang) else []

    def _by_shape(self) -> Call | None:
        outline = blank_out(self.masked[: self.lead_end], self.lead)
        tables = table_spans(outline) if "{|" in outline else []
        prose = _PROSE.search(blank_out(outline, tables))
        top = prose.start() if prose else self.lead_end
        known_names = partial(shapes.known_names, lang=self.lang)
        candidates = [
            read_table(self.text, self.masked, *span, self.lang)
            for span in tables[:MAX_CANDIDATES]
            if span[0] <= top
        ]
        for start, end in self.lead[:MAX_CANDIDATES]:
            in_table = any(first < start < last for first, last in tables)
            on_own_line = not outline[outline.rfind("\n", 0, start) + 1 : start].strip()
            has_names = self.masked.count("=", start, end) >= shapes.MIN_PARAMETERS
            call = self._read((start, end)) if on_own_line and has_names and not in_table else None
            # Below the first sentence a call has to prove itself by its parameters' names.
            if call and (start <= top or known_names(call) >= shapes.MIN_PARAMETERS):
                candidates.append(call)
        possible = [
            call
            for call in candidates
            if shapes.could_be_infobox(call, self.lang) and not self._is_bare_banner(call)
        ]
        return possible[0] if len(possible) == 1 else max(possible, key=known_names, default=None)

    def _is_bare_banner(self, call: Call) -> bool:
        return says_infobox(call.template, self.lang) and not shapes.has_substance(call, self.text, self.lang)

    def _says_infobox(self, span: Span) -> bool:
        return says_infobox(template_name(self.text, self.masked, *span), self.lang)

    def _read(self, span: Span) -> Call | None:
        if span not in self._calls:
            self._calls[span] = read_call(self.text, self.masked, *span)
        return self._calls[span]

    def _heading_above(self, position: int) -> str:
        above = bisect_left(self.headings, position, key=lambda heading: heading.start())
        return self.headings[above - 1][0].strip("= ") or "=" if above else ""
