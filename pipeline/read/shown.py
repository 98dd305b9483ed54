"""What a value's wikitext shows a reader, worked out without a wiki."""

import html
import re
from dataclasses import dataclass, field
from functools import lru_cache

import mwparserfromhell
from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Node, Tag, Template, Text, Wikilink
from mwparserfromhell.wikicode import Wikicode

from pipeline import data
from pipeline.infobox import LINE_BREAK
from pipeline.marks import ANY_MARK, FILE_NAME, mark_link, unmark
from pipeline.read import value_templates
from pipeline.read.markup import normal_title, without

MAX_VALUE_CHARACTERS = 20_000

_MARKUP = re.compile(r"[<\[{&]|^[*#;:]", re.M)
_QUOTES = re.compile(r"'{2,5}")
_LINE_TAGS = {"br", "li", "p", "div", "tr", "hr", "dd", "dt", "center", "ul"}
_STRAY_TAG = re.compile(r"</?[a-z][^<>]*>", re.I)
_FOREIGN_PAGE = re.compile(r":?[a-z]{1,4}(?:-[a-z]+)?:\S|:|#")
_RED = re.compile(r"color\W+(?:red|#[c-f]00\b|#[c-f].0000)", re.I)
_SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")


@dataclass(frozen=True, slots=True)
class Shown:
    marked: str
    computed: bool = False  # it uses a template that we cannot expand
    doubted: bool = False  # it is tagged "citation needed" or the like

    @property
    def text(self) -> str:
        return join_lines(unmark(self.marked).replace(LINE_BREAK, "\n"))


def join_lines(text: str) -> str:
    lines = (" ".join(line.split()).strip("| ") for line in text.splitlines())
    return LINE_BREAK.join(line for line in lines if line)


def superscript(text: str) -> str:
    return text.translate(_SUPERSCRIPTS)


@lru_cache(maxsize=20_000)
def shown(wikitext: str) -> Shown:
    if len(wikitext) > MAX_VALUE_CHARACTERS:
        return Shown("", computed=True)
    wikitext = _QUOTES.sub("", ANY_MARK.sub("", without(wikitext, "!--", "ref"))).strip()
    if wikitext.casefold() in data.entries(data.load("words")["parameters"]["automatic"]):
        return Shown("", computed=True)
    if not _MARKUP.search(wikitext):
        return Shown(join_lines(wikitext))
    reader = _Reader()
    text = reader.read(mwparserfromhell.parse(wikitext, skip_style_tags=True))
    return Shown(join_lines(text), reader.computed, bool({"doubts", "dead_links"} & reader.kinds))


@dataclass
class _Reader:
    computed: bool = False
    kinds: set[str] = field(default_factory=set)

    def read(self, code: Wikicode | None) -> str:
        return "".join(self.node(node) for node in code.nodes) if code else ""

    def node(self, node: Node) -> str:
        match node:
            case Text():
                return _STRAY_TAG.sub("\n", node.value)
            case HTMLEntity():
                return ANY_MARK.sub("", html.unescape(str(node)))
            case Wikilink():
                return self.link(node)
            case ExternalLink():
                url = self.read(node.url)
                return mark_link(url, self.read(node.title) or url)
            case Tag():
                return self.tag(node)
            case Template():
                return self.template(node)
        self.computed = True
        return ""

    def link(self, link: Wikilink) -> str:
        target = unmark(self.read(link.title)).strip()
        if ":" in target and FILE_NAME.fullmatch(name := target.partition(":")[2].strip()):
            return mark_link(normal_title(name), "")
        label = self.read(link.text) or target
        if _FOREIGN_PAGE.match(target) or "#" in target:
            return label  # a section is not the subject that its page's language links stand for
        return mark_link(normal_title(target), label)

    def tag(self, tag: Tag) -> str:
        name, inside = str(tag.tag).lower(), self.read(tag.contents)
        if name in _LINE_TAGS:
            return f"\n{inside}\n" if inside else "\n"
        if name in {"mapframe", "maplink", "gallery", "imagemap", "math", "table", "s", "del", "strike"}:
            self.computed = True
            return ""
        # A red figure may be a loss.
        self.computed |= bool(_RED.search("".join(map(str, tag.attributes))) and re.search(r"\d", inside))
        return superscript(inside) if name == "sup" else inside

    def template(self, template: Template) -> str:
        name, _, first = str(template.name).strip().partition(":")
        if value_templates.kind_of(f"{name}:{first}"):
            name, first = f"{name}:{first}", ""
        kind = value_templates.kind_of(name)
        self.kinds.add(kind)
        if kind in value_templates.SILENT:
            return ""
        arguments = {str(it.name).strip(): self.read(it.value).strip(" ") for it in template.params}
        positional = [value.strip() for key, value in arguments.items() if key.isdecimal()]
        if first:
            positional = [self.read(mwparserfromhell.parse(first)).strip()]
        text = value_templates.expand(name, positional, arguments)
        self.computed |= text is None
        return text or ""
