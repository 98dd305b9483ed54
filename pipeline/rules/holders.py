"""A row that names who holds an office, read as the name, the party and the term."""

from dataclasses import dataclass, replace
from functools import cached_property

import regex
from rapidfuzz import fuzz

from pipeline.facts import Fact
from pipeline.infobox import LINE_BREAK, Field, Role
from pipeline.learn.corpus import Corpus
from pipeline.marks import LINK, split_hidden, unmark
from pipeline.read.shown import shown
from pipeline.rules.offices import fields_beside, is_office, names_office, usually_names_office
from pipeline.rules.terms import YEAR, Term, read_term
from pipeline.side import Side
from pipeline.values.base import Date, Reading, Relation
from pipeline.values.compare import compare
from pipeline.values.read import read_value
from pipeline.values.text import ASIDE, spelling
from pipeline.values.types import Item, Items

MAX_HOLDER_CHARACTERS = 400
EARLIEST_END = 2000  # a term that ended before is listed as history, like a former country's first king
ALIKE_WORD = 70  # of 100, after transliteration

_PIECE = regex.compile(rf"\(((?:{LINK.pattern}|[^()])*)\)|((?:{LINK.pattern}|[^(),;|])+)")
_ABBREVIATION = regex.compile(r"\p{Lu}[\p{Lu}/&.-]{1,9}|\p{Lu}\p{Ll}?\p{Lu}{1,4}")
_PLAIN_NAME = regex.compile(r"[\p{Lu}\p{Lo}][\p{L}\p{M}.'’·・-]*(?: [\p{L}\p{M}.'’-]+){0,5}")
_TITLED_NAME = regex.compile(
    rf"(?P<title>\p{{L}}+(?: \p{{L}}+){{0,2}}) (?P<name>{LINK.pattern})|"
    r"(?:(?P<title>\p{Ll}{4,}) )?(?P<name>.+)"
)
_REGNAL = regex.compile(r"\b[IVX]+\b|\d|^\S+$")  # the names of monarchs and popes are translated
_SCRIPTS = [regex.compile(rf"[\p{{{script}}}\P{{L}}]+") for script in ("Latin", "Cyrillic")]
_ALPHABETIC = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Armenian}\P{L}]+")


@dataclass(frozen=True)
class Holder(Fact):
    """Its value is the name alone, and its date the first of the term."""

    name: Item = Item("")  # noqa: RUF009
    title: str = ""  # of the office, where the page and not its template gives it
    prefix: str = ""  # the words before the name, such as "president"
    party: Item | None = None
    unread: str = ""
    term: Term | None = None
    term_field: Field | None = None  # the value's own field, the title's, or one beside them

    @cached_property
    def reading(self) -> Reading:
        return Reading(Items((self.name,)), self.as_of, remainder=self.unread)

    @cached_property
    def as_of(self) -> Date | None:
        return self.term.first if self.term else None

    @cached_property
    def remainder(self) -> str:
        return self.unread


def as_holders(source: Fact, target: Fact, sides: tuple[Side, Side], corpus: Corpus) -> tuple[Fact, Fact]:
    """Two matched rows as holders if each names one, and else as they are. `sides` are the rows' own."""
    rows = list(zip((source, target), sides, strict=True))
    if not all(map(_holds_words, (source, target))) or source.row.value == target.row.value:
        return source, target
    is_known = any(names_office(fact) or usually_names_office(fact, side, corpus) for fact, side in rows)
    is_known = is_known and not sides[1].born  # a person's box names those whom they served under
    if not is_known and not any(YEAR.search(fact.row.value) for fact, _ in rows):
        return source, target
    new, old = (as_holder(fact, side) for fact, side in rows)
    if not new or not old:
        return source, target
    terms = [holder.term for holder in (new, old) if holder.term]
    is_history = any(term.end and term.end.year < EARLIEST_END for term in terms)
    is_open_ended = any(term.is_start and not term.end for term in terms)
    return (new, old) if (is_known or is_open_ended) and not is_history else (source, target)


def _holds_words(fact: Fact) -> bool:
    is_whole = bool(fact.row.value) and not fact.part and not fact.row.computed
    is_place = any(meaning.place for meaning in fact.meanings)
    return (
        is_whole
        and not is_place
        and isinstance(fact.value, Items)
        and fact.kind in ("", "entity", "entities")
    )


def relate_holders(source: Holder, target: Holder) -> Relation:
    """Unlike other words, most names are not translated, so two that share nothing are two people's."""
    new, old = source.name, target.name
    if compare(source.value, target.value) == Relation.EQUAL:
        return Relation.EQUAL
    have_other_terms = bool(source.as_of and target.as_of and not source.as_of.agrees(target.as_of))
    if new.links_here and old.links_here:
        # "Queen Ann II" may be a redirect to "Ann II" that the library lacks.
        is_longer_form = fuzz.token_set_ratio(spelling(new.link), spelling(old.link)) == 100
        return Relation.DIFFERENT if have_other_terms or not is_longer_form else Relation.UNKNOWN
    is_legible = all(
        _ALPHABETIC.fullmatch(name.text) and not _REGNAL.search(name.text) for name in (new, old)
    )
    is_other = (is_legible or have_other_terms) and not _share_a_word(new, old)
    return Relation.DIFFERENT if is_other else Relation.UNKNOWN


def have_one_script(one: Fact, other: Fact) -> bool:
    """Whether both are holders, with names in one alphabet, so that the name can be copied."""
    if not (isinstance(one, Holder) and isinstance(other, Holder)):
        return False
    return any(script.fullmatch(one.name.text + other.name.text) for script in _SCRIPTS)


def _share_a_word(one: Item, other: Item) -> bool:
    ours, theirs = (spelling(ASIDE.sub("", f"{name.text} {name.link}")).split() for name in (one, other))
    return any(
        fuzz.ratio(word, rival) >= ALIKE_WORD for word in ours for rival in theirs if len(word + rival) > 5
    )


def as_holder(fact: Fact, side: Side) -> Holder | None:
    """None unless the row is one name, with at most a title before it and asides after it."""
    marked, unread, _ = split_hidden(fact.row.marked or fact.row.value)
    pieces = _pieces(marked) if len(marked) <= MAX_HOLDER_CHARACTERS else []
    first = _TITLED_NAME.fullmatch(pieces[0][0]) if pieces else None
    if not first or not (name := _name(first["name"], fact.lang)):
        return None
    holder = Holder(fact.lang, fact.index, fact.row, fact.meanings, fact.decimals_nearby, name=name)
    for text, is_aside in pieces[1:]:
        plain = unmark(text)
        is_party = _ABBREVIATION.fullmatch(plain) or (
            is_aside and LINK.fullmatch(text) and not plain.islower()
        )
        if not holder.term and (term := read_term(text, fact.lang)):
            holder = replace(holder, term=term, term_field=fact.row.field())
        elif is_party and not holder.party:
            holder = replace(holder, party=_item(text, fact.lang))
        elif not is_aside:
            return None  # perhaps a second name
        elif not _is_other_spelling(plain, name, side):
            unread.append(plain)
    if not holder.term:
        term, field = _term_beside(fact, side)
        holder = replace(holder, term=term, term_field=field)
    prefix = first["title"] or ""
    return replace(holder, unread=", ".join(unread), prefix=prefix, title=_title(fact, side, prefix))


def _is_other_spelling(aside: str, name: Item, side: Side) -> bool:
    """Like the name, or in a script that is not the wiki's."""
    is_foreign = _ALPHABETIC.fullmatch(side.page.title) and not _ALPHABETIC.fullmatch(aside)
    return bool(is_foreign or (_PLAIN_NAME.fullmatch(aside) and _share_a_word(name, Item(aside))))


def _title(fact: Fact, side: Side, prefix: str) -> str:
    if fact.row.field(Role.LABEL):
        return fact.row.label
    beside = (shown(field.wikitext, fact.lang).text for field in fields_beside(fact, side))
    return next(filter(is_office, (prefix, *beside)), "")


def _pieces(marked: str) -> list[tuple[str, bool]]:
    """The lines, the parts between commas and the brackets, each with whether it is in brackets."""
    pieces = []
    for found in _PIECE.finditer(marked.replace(LINE_BREAK, "|")):
        is_aside = found[0].startswith("(")
        text = found[1] if is_aside else found[0]
        # "May 3, 2020" has a comma of its own.
        parts = regex.split(rf"{LINK.pattern}(*SKIP)(*FAIL)|;|,(?<!\d,)", text)
        pieces += [(part.strip(), is_aside) for part in parts if part and part.strip()]
    return pieces


def _name(marked: str, lang: str) -> Item | None:
    item = _item(marked, lang)
    return item if item and (item.link or (not item.mentions and _PLAIN_NAME.fullmatch(item.text))) else None


def _item(marked: str, lang: str) -> Item | None:
    value = read_value(marked, lang).value
    return value.items[0] if isinstance(value, Items) and len(value.items) == 1 else None


def _term_beside(fact: Fact, side: Side) -> tuple[Term | None, Field | None]:
    """In the title, as in "Mayor (2020–2026)", or in a parameter of its own."""
    title = fact.row.field(Role.LABEL)
    dating = (field for field in fact.row.fields if field.role == Role.AS_OF)
    for field in (*filter(None, [title]), *dating, *fields_beside(fact, side)):
        text = shown(field.wikitext, fact.lang).text
        for part in ASIDE.findall(text) if title and field.name == title.name else [text]:
            if term := read_term(part, fact.lang):
                return term, field
    return None, None
