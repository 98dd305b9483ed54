"""Having the wiki render the infobox before and after each suggestion, in as few requests as may be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pipeline.checks.choosing import are_rivals
from pipeline.checks.rendered import Rendered, Trial, has_side_effects
from pipeline.findings import Moment, outlasting, rerun
from pipeline.infobox import BoxMark
from pipeline.message import Message, say
from pipeline.page import Page
from pipeline.read.call import Call
from pipeline.read.find import find_infobox
from pipeline.read.locate import trace
from pipeline.read.references import definitions_for
from pipeline.read.variants import join_variants, split_variants
from pipeline.suggestion import Suggestion
from pipeline.wiki.client import Wiki, chunks
from pipeline.write.patch import CannotPatch, build_patch

RENDERED_CHARACTERS = 200_000  # of HTML in one request; templates stop expanding at 2 MB, counted per level
NOT_RENDERED = say("The wiki did not render this infobox, so the change could not be tried out.")


@dataclass(frozen=True, slots=True)
class Verification:
    suggestions: tuple[Suggestion, ...]
    before_html: str  # not sanitised
    after_html: str  # with every suggestion that can be saved


def verify(wiki: Wiki, page: Page, suggestions: Sequence[Suggestion]) -> Verification:
    """Each box that has suggestions is rendered by itself."""
    by_box: dict[Call | None, list[int]] = {}
    for index, suggestion in enumerate(suggestions):
        by_box.setdefault(trace(page, suggestion.box), []).append(index)
    verified, before_html, after_html = dict(enumerate(suggestions)), "", ""
    for call in sorted(by_box, key=lambda call: call.start if call else -1) or [None]:
        indexes = by_box.get(call, [])
        of_box = _verify_box(wiki, page, [suggestions[index] for index in indexes])
        verified.update(zip(indexes, of_box.suggestions, strict=True))
        before_html, after_html = before_html + of_box.before_html, after_html + of_box.after_html
    return Verification(tuple(verified.values()), before_html, after_html)


def _verify_box(wiki: Wiki, page: Page, suggestions: Sequence[Suggestion]) -> Verification:
    """A reply names its categories for all variants at once, so the unchanged box has its own request."""
    fresh = [_untried(suggestion) for suggestion in suggestions]
    render = partial(_render, wiki, page, suggestions[0].box if suggestions else None)
    (before,) = render([page.wikitext])
    if before.box is None or not before.box.has_box:
        return Verification(tuple(replace(one, notes=(*one.notes, NOT_RENDERED)) for one in fresh), "", "")
    texts = {index: _patched(page, [one]) for index, one in enumerate(fresh) if one.proposed}
    tried = {index: text for index, text in texts.items() if isinstance(text, str)}
    together = _patched(
        page, _without_rivals(fresh[index] for index in tried if not _has_broken_markup(fresh[index]))
    )
    wanted = [*tried.values(), together if isinstance(together, str) else page.wikitext]
    per_request = max(1, RENDERED_CHARACTERS // max(1, len(before.box.html)))
    *singles, last = [one for group in chunks(wanted, per_request) for one in render(group)]
    for (index, text), after in zip(tried.items(), singles, strict=True):
        # A fault in a shared reply may be another suggestion's.
        if len(tried) > 1 and (after.box is None or has_side_effects(before.reply, after.reply)):
            (after,) = render([text])
        fresh[index] = _judged(Trial(fresh[index], page.lang, before, after))
    for index, refusal in texts.items():
        if isinstance(refusal, Message) and not _has_broken_markup(fresh[index]):
            fresh[index] = _judged(Trial(fresh[index], page.lang, before, refusal))
    return Verification(tuple(fresh), before.box.html, last.box.html if last.box else "")


def _without_rivals(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    """Of two that cannot both be saved, the earlier is kept."""
    kept: list[Suggestion] = []
    for suggestion in suggestions:
        if not any(are_rivals(suggestion, other) for other in kept):
            kept.append(suggestion)
    return kept


def _untried(suggestion: Suggestion) -> Suggestion:
    notes = tuple(note for note in suggestion.notes if note != NOT_RENDERED)
    findings = tuple(outlasting(Moment.RENDER, suggestion.findings))
    return replace(suggestion, findings=findings, notes=notes, rendered=False)


def _judged(trial: Trial) -> Suggestion:
    findings = rerun(Moment.RENDER, trial, trial.suggestion.findings)
    return replace(trial.suggestion, findings=findings, rendered=isinstance(trial.after, Rendered))


def _has_broken_markup(suggestion: Suggestion) -> bool:
    return any(finding.check == "markup" for finding in suggestion.findings)


def _patched(page: Page, suggestions: Sequence[Suggestion]) -> str | Message:
    try:
        return build_patch(page, suggestions).apply(page.wikitext)
    except CannotPatch as refusal:
        return refusal.message


def _render(wiki: Wiki, page: Page, mark: BoxMark | None, wikitexts: Sequence[str]) -> list[Rendered]:
    boxes = [_box_alone(replace(page, wikitext=text), mark) for text in wikitexts]
    rendering = wiki.parse(join_variants(boxes), page.title)
    return [Rendered(rendering, box) for box in split_variants(rendering.html, len(wikitexts))]


def _box_alone(page: Page, mark: BoxMark | None) -> str:
    """The call, then the references that it uses and the rest of the article defines."""
    wikitext, lang = page.wikitext, page.lang
    call = trace(page, mark) if mark else find_infobox(wikitext, lang)
    box = wikitext[call.start : call.end] if call else ""
    return f"{box}\n{definitions_for(box, wikitext, lang)}"
