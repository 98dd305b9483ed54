"""Edit summaries and talk page notes, in the language of the wiki that gets them."""

import html
from collections.abc import Sequence

import regex

from editassist.wikis import origin_url
from pipeline import data
from pipeline.suggestion import Origin, Suggestion
from pipeline.wiki.saving import MAX_SUMMARY

MARKER_LENGTH = 10
_HARMLESS = regex.compile(r"[\p{L}\p{M}\p{N}\p{Sc} .,()%/–—→]*|(?!.*__)https?://[\w./?&=%#+:-]+")


def _phrase(lang: str, name: str) -> str:
    """A lender's phrases would be in another language, so only the wiki's own count."""
    return (data.load("common")["summary"] | data.own(lang).get("summary", {}))[name]


def description(lang: str, proposals: Sequence[Suggestion]) -> str:
    """The part of the summary that the editor can change."""
    fields = ", ".join(dict.fromkeys(proposal.changes[0].parameter for proposal in proposals))
    return _phrase(lang, "updated").format(fields=fields)


def credit(lang: str, proposals: Sequence[Suggestion]) -> str:
    """Copying between wikis needs attribution, so the editor cannot remove this part."""
    origins = list({(each.origin.lang, each.origin.title): each.origin for each in proposals}.values())
    for titled in (True, False):
        text = _phrase(lang, "credit").format(sources=", ".join(_link(origin, titled) for origin in origins))
        if len(text) < MAX_SUMMARY * 0.7:
            break
    return text


def _link(origin: Origin, titled: bool = True) -> str:
    label = f"{origin.lang}:{origin.title}" if titled else origin.lang
    target = f"Special:PermaLink/{origin.revision}" if origin.revision else origin.title
    return f"[[:{origin.lang}:{target}|{label}]]"


def undo_credit(lang: str, revision: int) -> str:
    return _phrase(lang, "undone").format(edit=f"[[Special:Diff/{revision}|{revision}]]")


def compose(text: str, fixed: str, marker: str) -> str:
    """Only the editor's text is cut to fit."""
    ending = f"{fixed} (EditAssist {marker})"
    room = MAX_SUMMARY - len(ending) - len("; ")
    text = " ".join(text.split())
    if len(text) > room:
        text = text[: room - 1] + "…" if room > 1 else ""
    return f"{text}; {ending}" if text else ending[-MAX_SUMMARY:]


def talk_note(lang: str, proposals: Sequence[Suggestion]) -> str:
    """The evidence that InfoSync's editors posted: source, row, change and citation."""
    lines = []
    for proposal in proposals:
        origin, reference = proposal.origin, proposal.reference
        source = f"{_link(origin)} ({literal(origin.label)}: {literal(origin.value)}) {origin_url(origin)}"
        change = f"{literal(proposal.current or '—')} → {literal(proposal.proposed)}"
        lines.append(f"* '''{literal(proposal.label)}''': {change}")
        lines.append("** " + _phrase(lang, "credit").format(sources=source))
        if reference:
            lines.append(f"** {literal(reference.url or reference.wikitext)}")
    return "\n".join([*lines, "~~~~"])


def literal(text: str) -> str:
    """Wikitext that shows the text as it is."""
    line = " ".join(text.split())
    return line if _HARMLESS.fullmatch(line) else f"<nowiki>{html.escape(line, quote=False)}</nowiki>"
