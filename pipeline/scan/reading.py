"""The first stage: each page's infobox, with the labels and unused parameters of its template."""

from collections import defaultdict
from collections.abc import Sequence

from pipeline.learn.library import Library
from pipeline.policy import opts_out
from pipeline.read.call import Call
from pipeline.read.find import find_infobox, may_hide_infobox
from pipeline.read.wikitext import read_infobox
from pipeline.scan.work import Work, for_each, unfinished
from pipeline.schema import Schema
from pipeline.side import Side
from pipeline.suggestion import Result

Schemas = dict[tuple[Library, str], dict[str, Schema]]


def read_all(works: Sequence[Work]) -> None:
    for_each(works, _find_calls)
    calls: dict[tuple[Library, str], dict[str, list[Call]]] = defaultdict(lambda: defaultdict(list))
    for work in unfinished(works):
        # Learning a template costs requests, which only a target with an infobox and a source can repay.
        for lang, call in work.calls.items() if work.calls[work.lang] and len(work.calls) > 1 else ():
            if call and call.template:
                calls[work.library, lang][call.template].append(call)
    schemas = {(library, lang): library.schemas(lang, found) for (library, lang), found in calls.items()}
    for_each(works, lambda work: _read(work, schemas))


def _find_calls(work: Work) -> None:
    if work.subject.target.protected:
        work.finish(Result.PROTECTED)
    elif opts_out(work.subject.target.wikitext):
        work.finish(Result.OPTED_OUT)
    else:
        work.calls = {page.lang: find_infobox(page.wikitext) for page in work.pages}


def _read(work: Work, schemas: Schemas) -> None:
    for page in work.pages:
        call = work.calls[page.lang]
        schema = schemas.get((work.library, page.lang), {}).get(call.template if call else "", Schema())
        is_target = page.lang == work.lang
        box = read_infobox(call, page.lang, schema, with_unused=is_target) if call else None
        if (
            not is_target
            and work.lang in work.sides
            and not (box and box.rows)
            and may_hide_infobox(page.wikitext)
        ):
            box = work.library.rendered(page)
        if box and (box.rows or is_target):
            work.sides[page.lang] = Side(page, box, schema, call)
    if work.lang not in work.sides:
        work.finish(Result.NO_INFOBOX)
    elif not work.sources:
        work.finish(Result.NO_COUNTERPART)
