"""What a wiki's unlisted value templates show, learned by rendering and kept in the store."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.learn.answers import Question, checksum
from pipeline.learn.outputs import Output, is_error, read_output, rendering_of
from pipeline.learn.patterns import ValueCall, fill, find_pattern
from pipeline.learn.probe import TITLE
from pipeline.learn.sites import learn_site
from pipeline.learn.store import Store, keep, still_valid
from pipeline.learn.traits import Traits, UsedPages
from pipeline.read.shown import shown
from pipeline.rendering import Rendering
from pipeline.wiki import templates
from pipeline.wiki.client import Wiki
from pipeline.wiki.errors import ApiError
from pipeline.wiki.expanding import PER_REQUEST, Expansions, expand, stays_inside


@dataclass(frozen=True, slots=True)
class Lesson:
    """What is known of a shape of call, or of one exact call."""

    traits: Traits
    revisions: dict[str, int]
    output: Output | None = None  # a shape's has slots


class Lessons:
    def __init__(self, wiki: Wiki, store: Store, trusting: bool = True) -> None:
        self.wiki, self.store, self.lang, self.trusting = wiki, store, wiki.lang, trusting
        self.answers: dict[Question, str] = {}
        self.known: dict[str, Lesson] = {}  # by `_shape_key`, or by the exact call

    def renderings(self, texts: Collection[str]) -> dict[str, Rendering]:
        """Of the calls that show the same on any page."""
        calls = [call for call in map(self._learnable, texts) if call]
        self._recall(calls)
        if new := [call for call in calls if not self._lesson(call)]:
            self._learn(new)
        lessons = {call.text: self._lesson(call) for call in calls}
        for text, lesson in lessons.items():
            reads_page = bool(lesson and lesson.traits.reads_page)
            output = lesson.output if lesson and not reads_page else None
            self.answers[Question(self.lang, text)] = checksum(reads_page, self._gist(output))
        return {
            text: rendering_of(text, lesson.output, self.lang)
            for text, lesson in lessons.items()
            if lesson and lesson.output and not lesson.traits.reads_page
        }

    def renderings_on(self, title: str, values: Iterable[Collection[str]]) -> dict[str, Rendering]:
        """Of the calls that depend on their page, in one request. Wikidata can change, so nothing is kept.

        `values` has each value's calls. One with a call that its page cannot help is not worth rendering.
        """
        wanted = [text for texts in values if all(map(self._depends_on_page, texts)) for text in texts]
        wanted = list(dict.fromkeys(wanted))[:PER_REQUEST]
        expansions = expand(self.wiki, wanted, title).texts
        renderings = {}
        for text in wanted:
            output = read_output(expansions[text], self.lang) if text in expansions else None
            self.answers[Question(self.lang, text, title)] = checksum(self._gist(output))
            if output:
                # Many templates look at their page only to file it, and show the same anywhere.
                elsewhere = self._recalled(text)
                here = shown(output.wikitext, self.lang)
                is_same = (
                    here.text
                    and elsewhere
                    and elsewhere.output
                    and shown(elsewhere.output.wikitext, self.lang) == here
                )
                rendering = rendering_of(text, output, self.lang)
                renderings[text] = rendering if is_same else replace(rendering, from_data=True)
        return renderings

    def _gist(self, output: Output | None) -> object:
        """Without the markup, since a change of style changes no value."""
        return output and (
            shown(output.wikitext, self.lang),
            replace(output, wikitext="", is_general=False),
        )

    def _learnable(self, text: str) -> ValueCall | None:
        """Not a parser function, nor a call with unknown calls inside: Wikidata may feed either."""
        call = ValueCall.read(text) if stays_inside(text) else None
        if not call or ":" in call.template or "{" in "".join([call.template, *call.arguments]):
            return None
        return None if any(shown(value, self.lang).unknown for value in call.values) else call

    def _depends_on_page(self, text: str) -> bool:
        if not self._learnable(text):
            return stays_inside(text)
        return bool((lesson := self._recalled(text)) and lesson.traits.reads_page)

    def _recalled(self, text: str) -> Lesson | None:
        if not (call := self._learnable(text)):
            return None
        self._recall([call])
        return self._lesson(call)

    def _recall(self, calls: Sequence[ValueCall]) -> None:
        names = {name for call in calls for name in (_shape_key(call), call.text)}
        self.known |= still_valid(
            self.wiki, names - self.known.keys(), self.store, "lesson", Lesson, self.trusting
        )

    def _lesson(self, call: ValueCall) -> Lesson | None:
        """None if the call itself has to be rendered."""
        shape = self.known.get(_shape_key(call))
        if shape and shape.traits.is_missing:
            return replace(shape, output=None)
        if shape and shape.output and _is_ordinary(call, shape.traits):
            return replace(shape, output=fill(shape.output, call, self.lang))
        return self.known.get(call.text)

    def _learn(self, calls: Sequence[ValueCall]) -> None:
        by_shape: dict[str, list[ValueCall]] = {}
        for call in calls:
            by_shape.setdefault(_shape_key(call), []).append(call)
        unmet = [alike[0] for key, alike in by_shape.items() if key not in self.known]
        trials = [*calls, *(probe for call in unmet for probe in call.probes)]
        expansions = expand(self.wiki, [trial.text for trial in trials], TITLE)
        judged = {title for key in by_shape.keys() & self.known for title in self.known[key].revisions}
        if not unmet and expansions.used <= judged:
            lessons = {key: self.known[key] for key in by_shape}
        elif used := self._used_pages(expansions, calls):
            lessons = {key: Lesson(*used.judge(alike[0].template)) for key, alike in by_shape.items()}
        else:
            return
        for key, alike in by_shape.items():
            self._conclude(alike, lessons[key], expansions.texts)

    def _used_pages(self, expansions: Expansions, calls: Iterable[ValueCall]) -> UsedPages | None:
        try:
            pages = templates.pages_as_they_are(self.wiki, expansions.used)
        except ApiError:
            return None
        page_words = learn_site(self.wiki, self.store).page_words
        return UsedPages(pages, {call.template for call in calls}, self.lang, page_words)

    def _conclude(self, alike: Sequence[ValueCall], lesson: Lesson, expansions: Mapping[str, str]) -> None:
        """An error may be the wiki's own and pass, so it teaches nothing, unless it is for lack of a page."""
        traits, key = lesson.traits, _shape_key(alike[0])
        calls = [
            call
            for call in alike
            if call.text in expansions and (traits.reads_page or not is_error(expansions[call.text]))
        ]
        if calls and key not in self.known and all(probe.text in expansions for probe in calls[0].probes):
            # The wiki expands a call inside an argument, where a pattern leaves it to the lists.
            ordinary = [call for call in calls if _is_ordinary(call, traits) and "{{" not in call.text[2:]]
            self._keep(key, replace(lesson, output=find_pattern(ordinary or calls, expansions, self.lang)))
        for call in calls:
            if not self._lesson(call):
                output = read_output(expansions[call.text], self.lang)
                self._keep(call.text, Lesson(Traits(reads_page=traits.reads_page), lesson.revisions, output))

    def _keep(self, name: str, lesson: Lesson) -> None:
        self.known[name] = lesson
        keep(self.wiki, name, self.store, "lesson", lesson)


def _is_ordinary(call: ValueCall, traits: Traits) -> bool:
    return not any(traits.may_single_out(value) for value in call.values if value.strip())


def _shape_key(call: ValueCall) -> str:
    return f"shape {call.shape}"
