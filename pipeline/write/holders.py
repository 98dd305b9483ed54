"""A new office-holder in the old one's place: the name, the party and the term move together."""

import re

import regex

from pipeline.findings import Severity, writer_check
from pipeline.infobox import Field, Role
from pipeline.message import say
from pipeline.read.shown import shown
from pipeline.read.value_parts import bare
from pipeline.rules.holders import Holder
from pipeline.rules.offices import fields_beside
from pipeline.rules.terms import YEAR, Term
from pipeline.values.style import Slot
from pipeline.values.write_lists import write_link
from pipeline.values.writing import escape
from pipeline.write.changes import FieldEdits

PARTY_DROPPED = writer_check("party-dropped", Severity.WARNS)
OF_OLD_HOLDER = writer_check("of-old-holder", Severity.WARNS)

_DATED_ASIDE = regex.compile(rf"\[\[[^\]]*\]\](*SKIP)(*FAIL)|\s*\(([^()]*{YEAR.pattern}[^()]*)\)")
_PLAIN_WORDS_AND_YEARS = re.compile(r"(?:[^\d\[\]{}<>]|\d{4}(?!\d)|&ndash;)*")


def replace_holder(name: str, source: Holder, target: Holder, slot: Slot, edits: FieldEdits) -> None:
    """`name` is the new holder's, as wikitext. A party or a term is written where the target had one."""
    text, dated = name + _party(source, target, edits), target.term_field
    if target.prefix:
        text = f"{escape(target.prefix)} {text}"
        doubt = say("The title “%(title)s” stays. Check that it fits the new holder.", title=target.prefix)
        edits.findings.append(OF_OLD_HOLDER.finding(doubt))
    if dated and dated.name == edits.value_field.name:
        old = _DATED_ASIDE.search(bare(dated.wikitext, slot.lang))
        text += f" ({_term(source.term, target.term, old[1] if old else '')})" if source.term else ""
    edits.replace_value(text, None, slot)
    if dated and dated.name != edits.value_field.name:
        own = next((field for field in target.row.fields if field.name == dated.name), dated)
        edits.texts[own] = _redated(own, source.term, target)
    accounted = {field.name for field in (*target.row.fields, *edits.texts)}
    beside = (field for field in fields_beside(target, edits.side) if field.name not in accounted)
    if staying := [field.name for field in beside if shown(field.wikitext, slot.lang).text != target.title]:
        doubt = say("“%(names)s” stays, and may be about the former holder.", names=", ".join(staying))
        edits.findings.append(OF_OLD_HOLDER.finding(doubt))


def _party(source: Holder, target: Holder, edits: FieldEdits) -> str:
    if not target.party:
        return ""
    if source.party and source.party.link and source.party.links_here:
        is_same = source.party.link == target.party.link and "[[" in edits.value_field.wikitext
        label = escape(target.party.text) if is_same else ""
        link = source.party.link
        return f" ([[{link}|{label}]])" if label and label != link else f" ({write_link(link)})"
    if source.party and source.party.text == target.party.text and not target.party.link:
        return f" ({escape(target.party.text)})"
    doubt = say("The former holder's party is removed, and the new one's could not be written.")
    edits.findings.append(PARTY_DROPPED.finding(doubt))
    return ""


def _redated(field: Field, term: Term | None, target: Holder) -> str:
    """A title keeps its words. Any other field held only the term."""
    old = bare(field.wikitext, target.lang)
    if field.role != Role.LABEL:
        return _term(term, target.term, old) if term else ""
    return _DATED_ASIDE.sub(
        lambda aside: f" ({_term(term, target.term, aside[1])})" if term else "", field.wikitext
    )


def _term(new: Term, old: Term | None, old_text: str) -> str:
    """In the old term's words if they fit it, such as "seit 2015", and else in no language's."""
    years = [str(date.year) for date in (new.first, new.end) if date]
    is_alike = old and old.is_start and new.is_start and not old.first.month
    if is_alike and _PLAIN_WORDS_AND_YEARS.fullmatch(old_text) and len(YEAR.findall(old_text)) == len(years):
        replacements = iter(years)
        return YEAR.sub(lambda _: next(replacements), old_text)
    wants_year = old_text.isdecimal()
    return years[0] if wants_year or not new.is_start else f"{years[0]}–{''.join(years[1:])}"
