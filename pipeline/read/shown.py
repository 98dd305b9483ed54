"""What a value's wikitext shows a reader, worked out without a wiki."""

import html
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from pipeline import data, marks
from pipeline.infobox import LINE_BREAK
from pipeline.marks import ANY_MARK, FILE_NAME, SEAM, mark_link, unmark
from pipeline.namespaces import Namespace, split_title
from pipeline.read import value_templates
from pipeline.read.markup import normal_title, without
from pipeline.read.value_arguments import Arguments
from pipeline.rendering import Rendering

MAX_VALUE_CHARACTERS = 20_000
# The parser follows each bracket or tag that is never closed to the end of the value.
MAX_OPEN = 16  # at once
MAX_EFFORT = 2_000_000  # the value's length times the number of its brackets and tags

_MARKUP = re.compile(r"[<\[{&]|^[*#;:]", re.M)
# Most values have no other markup than these, and the parser takes ten times as long over them.
_SIMPLE = re.compile(r"\[\[(?!//)([^\[\]{}<>&|\n]++)(?:\|([^\[\]{}<>&:\n]*+))?\]\]|(<br ?/?>)|&nbsp;")
_FOR_THE_PARSER = re.compile(r"[<\[{&\n:]|^[*#;=-]")
_OPENER_OR_CLOSER = re.compile(r"<(/?)([^\s<>/]++)([^<>]*+>)?|\{\{|\}\}|[\[\]]|\{\||\|\}(?!\})")
_OPENER_OF = {"}}": "{{", "]": "[", "|}": "{|"}
_QUOTES = re.compile(r"'{2,5}")
_LINE_TAGS = {"br", "li", "p", "div", "tr", "hr", "dd", "dt", "center", "ul", "ol", "poem"}
_PLAIN_TAGS = {"small", "big", "span", "font", "b", "i", "u", "em", "strong", "bdi", "bdo", "nowiki", "wbr"}
_PLAIN_TAGS |= {"code", "tt", "cite", "time", "noinclude", "onlyinclude", "templatestyles", "references"}
_STRAY_TAG = re.compile(r"</?([a-z]++)[^<>]*+>", re.I)
_FOREIGN_PAGE = re.compile(r":?[a-z]{1,4}(?:-[a-z]+)?:\S|:|#")
# A figure in any other colour may be a loss, and one that is struck out or hidden no longer holds.
_TELLING_STYLE = re.compile(
    r"color\W++(?!black|gr[ae]y|green|inherit|#0+\b)[^\s;\"']+|line-through|display\W+none|hidden", re.I
)
_SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


@dataclass(frozen=True)
class Shown:
    marked: str
    computed: bool = False  # only the wiki can tell what it shows
    doubted: bool = False  # it is tagged "citation needed" or the like
    unknown: tuple[str, ...] = ()  # the calls that make it computed

    @cached_property
    def text(self) -> str:
        return join_lines(unmark(self.marked).replace(LINE_BREAK, "\n"))


def join_lines(text: str) -> str:
    return LINE_BREAK.join(filter(None, [" ".join(line.split()).strip("| ") for line in text.splitlines()]))


def superscript(text: str) -> str:
    is_figure = re.fullmatch(r"[0-9−-]*", bare := unmark(text).strip())
    return bare.translate(_SUPERSCRIPTS) if is_figure else marks.mark_raised(text)


@lru_cache(maxsize=100_000)
def shown(wikitext: str, lang: str, renderings: tuple[Rendering, ...] = ()) -> Shown:
    if len(wikitext) > MAX_VALUE_CHARACTERS:
        return Shown("", computed=True)
    wikitext = marks.without_idle_seams(without(ANY_MARK.sub("", wikitext), "!--", gap=SEAM))
    wikitext = without(wikitext.strip(), "ref", gap=SEAM)
    wikitext = _QUOTES.sub(SEAM, wikitext).strip(SEAM)
    is_automatic = wikitext.strip().casefold() in data.entries(data.wiki(lang)["value_words"]["automatic"])
    if not is_automatic and not _MARKUP.search(wikitext):
        return Shown(join_lines(marks.without_idle_seams(wikitext)))
    if is_automatic or _is_tangled(wikitext):
        return Shown("", computed=True)
    reader = _Reader(lang, {rendering.call: rendering for rendering in renderings})
    text = reader.parse(wikitext)
    marked = join_lines(marks.without_idle_seams(text)) + "".join(reader.hidden)
    # A flag alone names a country, and a template that shows nothing now may later, so neither is a blank.
    is_picture = not marked and bool({"flags", "decoration", "rendered"} & reader.kinds)
    # With no figure beside it, {{EUR}} may be a flag.
    idle_currencies = [] if re.search(r"\d", text) else reader.currencies
    return Shown(
        marked,
        reader.computed or is_picture or bool(idle_currencies),
        bool({"doubts", "dead_links"} & reader.kinds),
        (*reader.unknown, *idle_currencies),
    )


def _is_tangled(wikitext: str) -> bool:
    openers = sum(map(wikitext.count, "<[{"))
    if openers <= MAX_OPEN or len(wikitext) * openers > MAX_EFFORT:
        return openers > MAX_OPEN
    opened: Counter[str] = Counter()
    for found in _OPENER_OR_CLOSER.finditer(wikitext):
        name = (found[2] or _OPENER_OF.get(found[0], found[0])).lower()
        if found[1] or found[0] in _OPENER_OF:
            opened[name] = max(opened[name] - 1, 0)
        elif not (found[3] and (name in ("br", "hr", "wbr") or found[3].endswith("/>"))):
            opened[name] += 1
            if opened.total() > MAX_OPEN:
                return True
    return False


def _file_in(target: str) -> str:
    name = target.partition(":")[2].strip()
    return name if FILE_NAME.fullmatch(name) else ""


@dataclass
class _Reader:
    lang: str
    renderings: dict[str, Rendering]
    computed: bool = False
    kinds: set[str] = field(default_factory=set)
    unknown: list[str] = field(default_factory=list)
    currencies: list[str] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)

    def parse(self, wikitext: str) -> str:
        if "://" in wikitext or _FOR_THE_PARSER.search(_SIMPLE.sub(" ", wikitext)):
            return self.read(mwparserfromhell.parse(wikitext, skip_style_tags=True))
        return _SIMPLE.sub(self.simple, wikitext)

    def simple(self, markup: re.Match[str]) -> str:
        title, label, line_break = markup.groups("")
        return self.link(title, label) if title else f"{SEAM}\n{SEAM}" if line_break else "\xa0"

    def read(self, code: Wikicode | None) -> str:
        return "".join(self.node(node) for node in code.nodes) if code else ""

    def node(self, node: Node) -> str:
        match node:
            case Text():
                return _STRAY_TAG.sub(self.stray_tag, node.value)
            case HTMLEntity():
                return ANY_MARK.sub("", html.unescape(str(node)))
            case Wikilink():
                title = self.read(node.title)
                return self.link(title, "" if self.is_unlabelled(title) else self.read(node.text))
            case ExternalLink():
                url = self.read(node.url)
                return mark_link(url, self.read(node.title) or url)
            case Tag():
                return SEAM + self.tag(node) + SEAM
            case Template():
                return self.template(node)
        self.computed = True
        return ""

    def is_unlabelled(self, title: str) -> bool:
        """What follows the pipe is a file's caption or a category's sort key."""
        target = unmark(title).strip()
        return bool(_file_in(target)) or split_title(target, self.lang)[0] == Namespace.CATEGORY

    def link(self, title: str, label: str) -> str:
        target = unmark(title).strip()
        if name := _file_in(target):
            return mark_link(normal_title(name), "")
        if self.is_unlabelled(target):
            self.hidden.append(marks.mark_unread(target))
            return ""
        label = label or target
        if _FOREIGN_PAGE.match(target) or "#" in target:
            # A section is not the subject that its page's language links stand for.
            return marks.mark_explained(target.rpartition(":")[2], label)
        return mark_link(normal_title(target), label)

    def stray_tag(self, tag: re.Match[str]) -> str:
        """A tag that is never closed, or never opened."""
        if tag[1].lower() not in _LINE_TAGS | _PLAIN_TAGS or _TELLING_STYLE.search(tag[0]):
            self.hidden.append(marks.mark_unread(tag[0]))
        return "\n"

    def tag(self, tag: Tag) -> str:
        name, inside = str(tag.tag).lower(), self.read(tag.contents)
        if (style := _TELLING_STYLE.search("".join(map(str, tag.attributes)))) and re.search(r"\d", inside):
            self.hidden.append(marks.mark_unread(style[0]))
        if name in _LINE_TAGS:
            return f"\n{inside}\n" if inside else "\n"
        if name == "abbr" and tag.has("title"):
            return marks.mark_explained(str(tag.get("title").value), inside)
        if name in ("sup", "sub"):
            return superscript(inside) if name == "sup" else marks.mark_raised(inside)
        self.computed |= name not in _PLAIN_TAGS
        return inside if name in _PLAIN_TAGS else ""

    def template(self, template: Template) -> str:
        name, _, first = unmark(str(template.name)).strip().partition(":")
        if value_templates.kind_of(f"{name}:{first}", self.lang):
            name, first = f"{name}:{first}", ""
        kind, call = value_templates.kind_of(name, self.lang), unmark(str(template))
        self.kinds.add(kind)
        if kind in value_templates.SILENT:
            return SEAM
        if rendering := self.renderings.get(call):
            self.kinds |= {"rendered", "doubts"} if rendering.doubts else {"rendered"}
            inner = shown(rendering.wikitext, self.lang)
            self.computed |= inner.computed
            return SEAM + inner.marked.replace(LINE_BREAK, "\n") + SEAM
        text, inner_calls = None, len(self.unknown)
        if kind:
            arguments = self.arguments(template, first)
            text = value_templates.expand(name, arguments)
        if text is None:
            self.computed = True
            self.unknown += [call] * (len(self.unknown) == inner_calls)
            return ""
        self.currencies += [call] * (kind == "money")
        self.hidden += [*map(marks.mark_unread, arguments.unread), *map(marks.mark_remark, arguments.remarks)]
        return text if kind == "literal" else SEAM + text + SEAM

    def arguments(self, template: Template, first: str) -> Arguments:
        """`first` is what follows the colon of a parser function."""
        values = {
            unmark(str(argument.name)).strip(): marks.without_idle_seams(self.read(argument.value)).strip()
            for argument in template.params
        }
        return Arguments.of(values, self.lang, marks.without_idle_seams(self.parse(first)).strip())
