"""What a template call expands to → the part of it that tells a reader something."""

import re
from dataclasses import dataclass, field

import mwparserfromhell
from mwparserfromhell.nodes import Node, Tag, Wikilink
from mwparserfromhell.wikicode import Wikicode

from pipeline.marks import FILE_NAME, LINK, unmark
from pipeline.namespaces import Namespace, split_title
from pipeline.read.markup import without
from pipeline.read.shown import shown
from pipeline.rendering import Rendering
from pipeline.values.locales import normalise

_ERROR = re.compile(r"""class\s*=\s*["']?[^"'<>]{0,80}\berror\b""")
_HIDDEN = re.compile(r"display\W+none|visibility\W+hidden|color\W+transparent|\bsortkey\b", re.I)
_MAINTENANCE = re.compile(r"inline-template|template-fact|need_ref|\bambox\b", re.I)
# Files are named in English on Commons. These may stand for a loss or a doubt, so they are no decoration.
_TELLING_PICTURE = re.compile(
    r"decrease|down|\bred\b|loss|minus|negative|warn|question|ambox|cross|x mark", re.I
)
_CITATION = re.compile(r"class\W+(?:citation|ouvrage)\b")  # a source, not a value
_FLAG = re.compile(r"\b(?:flag|ensign|banner)\b", re.I)
_BEHAVIOUR_SWITCH = re.compile(r"__[A-Z]+__")
_IN_BRACKETS = re.compile(r"[(（][^()（）]*[)）]")
_FIGURE = re.compile(r"\d+(?:[.,'’٬ ]\d+)*")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True, slots=True)
class Output:
    wikitext: str
    has_picture: bool = False
    has_flag: bool = False
    has_footnote: bool = False
    doubts: bool = False
    is_general: bool = field(default=False, compare=False)  # any arguments would be shown in the same way


def is_error(expansion: str) -> bool:
    return bool(_ERROR.search(expansion))


def read_output(expansion: str, lang: str) -> Output | None:
    """None where it shows what no reader of values can follow, such as an error or a table."""
    value = shown(expansion, lang)
    if is_error(expansion) or "{{{" in expansion or (value.computed and not value.unknown):
        return None
    text = _BEHAVIOUR_SWITCH.sub("", without(expansion, "!--"))
    code = mwparserfromhell.parse(without(text, "ref"), skip_style_tags=True)
    tidier = _Tidier(lang)
    tidier.tidy(code)
    is_blank = not shown(str(code), lang).text
    if tidier.is_unreadable or any(_TELLING_PICTURE.search(name) for name in tidier.icons):
        return None
    return Output(
        str(code).strip(" "),
        bool(tidier.icons or tidier.flags),
        bool(tidier.flags),
        without(text, "ref") != text,
        # A tag that only files the page for repair shows nothing, yet is no decoration.
        tidier.doubts or (is_blank and tidier.has_category and not tidier.flags),
    )


def rendering_of(call: str, output: Output, lang: str) -> Rendering:
    arguments = normalise(call.partition("|")[2]).casefold()
    marked = normalise(shown(output.wikitext, lang).marked).casefold()
    is_own = not _has_new_figure(_without_asides(marked), arguments)
    is_country = output.has_flag and LINK.fullmatch(marked)
    is_framed = output.is_general and not set(_WORD.findall(arguments)).isdisjoint(_WORD.findall(marked))
    return Rendering(
        call,
        output.wikitext,
        from_data=not is_own or not (is_country or is_framed or _words_are_own(marked, arguments)),
        doubts=output.doubts,
        adds=output.has_picture
        or output.has_footnote
        or output.doubts
        or not marked
        or _has_new_figure(unmark(marked), arguments),
    )


def _without_asides(marked: str) -> str:
    """Brackets after a value hold what is worked out from it, such as an age or another unit, but no year."""
    text = unmark(marked)
    outside = _IN_BRACKETS.sub(lambda aside: aside[0] if _YEAR.search(aside[0]) else "", text)
    return outside if outside.strip() else text


def _has_new_figure(text: str, arguments: str) -> bool:
    given = {*re.findall(r"\d+", arguments), *map(_digits, _FIGURE.findall(arguments))}
    given = {figure.lstrip("0") for figure in given}
    return any(
        _digits(figure).lstrip("0") not in given
        and not {part.lstrip("0") for part in re.findall(r"\d+", figure)} <= given
        for figure in _FIGURE.findall(re.sub(r"(?<=[^\W\d])[23]\b", "", text))  # the 2 of km² is no figure
    )


def _digits(figure: str) -> str:
    return re.sub(r"\D", "", figure)


def _words_are_own(marked: str, arguments: str) -> bool:
    """Beside a figure, a template's words are months, units and the like, unless they link to a name."""
    text = _without_asides(marked)
    if re.search(r"\d", text) and re.search(r"\d", arguments):
        labels = (label for _, label in LINK.findall(marked))
        text = " ".join(label for label in labels if " " in label and not re.search(r"\d", label))
    return set(_WORD.findall(text)) <= set(_WORD.findall(arguments))


class _Tidier:
    """Takes pictures, categories, hidden text and maintenance tags out, and notes what they were."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.flags: list[str] = []
        self.icons: list[str] = []
        self.has_category = self.doubts = self.is_unreadable = False

    def tidy(self, code: Wikicode) -> None:
        code.nodes[:] = [node for node in code.nodes if self._keeps(node)]

    def _keeps(self, node: Node) -> bool:
        if isinstance(node, Wikilink):
            return self._keeps_link(node)
        if not isinstance(node, Tag):
            return True
        attributes = "".join(map(str, node.attributes))
        self.is_unreadable |= bool(_CITATION.search(attributes))
        explains = any(self._is_about_the_wiki(link) for link in node.contents.ifilter_wikilinks())
        is_raised = str(node.tag).lower() in ("sup", "small")
        self.doubts |= bool(_MAINTENANCE.search(attributes))
        if is_raised and (explains or _MAINTENANCE.search(attributes) or "noprint" in attributes):
            self.doubts = True
            return False
        self.tidy(node.contents)
        return not _HIDDEN.search(attributes)

    def _keeps_link(self, link: Wikilink) -> bool:
        title = str(link.title).strip()
        namespace, name = split_title(title.lstrip(":"), self.lang)
        if namespace == Namespace.TEMPLATE:  # how a wiki shows a template that it lacks
            self.is_unreadable = True
        elif not title.startswith(":") and namespace == Namespace.CATEGORY:
            self.has_category = True
            return False
        elif not title.startswith(":") and FILE_NAME.fullmatch(name := title.partition(":")[2].strip()):
            name = name.replace("_", " ")
            (self.flags if _FLAG.search(name) else self.icons).append(name)
            self.is_unreadable |= not _is_small(str(link.text or ""))
            return False
        elif link.text:
            self.tidy(link.text)
            return bool(link.text.strip())
        return True

    def _is_about_the_wiki(self, link: Wikilink) -> bool:
        namespace, _ = split_title(str(link.title).strip(": "), self.lang)
        return namespace in (Namespace.PROJECT, Namespace.HELP)


def _is_small(options: str) -> bool:
    """A larger picture is content, such as a map or a signature."""
    size = re.search(r"(?:^|\|)\s*x?(\d{1,4})(?:x\d+)?\s*(?:px|[^\W\d_a-z]+)\s*(?:\||$)", options)
    return bool(size and int(size[1]) <= 60)
