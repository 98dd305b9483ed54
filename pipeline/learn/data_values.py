"""Source values that Wikidata or the page's title decides, rendered on their own page.

Each page costs a request, so this waits for the matches and takes only the rows that could be offered.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from pipeline.infobox import Role
from pipeline.learn import linking
from pipeline.learn.library import Library
from pipeline.learn.reading import Boxes
from pipeline.learn.unknown import is_never_offered, rows_with, unknown_calls, with_rows
from pipeline.page import Page
from pipeline.side import Side

Fed = Mapping[tuple[int, str], Side]  # by the identity of a subject's boxes, and the source's language


def render_differing(differing: linking.Differing) -> Fed:
    """The sources in which a value was rendered, with its links in the target wiki's terms."""
    wanted: dict[tuple[Library, Page], list[list[str]]] = defaultdict(list)
    waiting: dict[tuple[int, str], Boxes] = {}
    for boxes, source, target in differing:
        calls = unknown_calls(source, (Role.VALUE, Role.AS_OF))
        # A tag beside the value may doubt it, but is not worth a request while the value is unread.
        tags = unknown_calls(source, (Role.REFERENCE,)) if calls or not source.row.computed else []
        takes_values = boxes.target.call and boxes.target.call.arguments and not target.row.computed
        if (calls or tags) and takes_values and not is_never_offered(target):
            wanted[boxes.library, boxes.sources[source.lang].page] += [calls, *([tag] for tag in tags)]
            waiting[id(boxes), source.lang] = boxes
    renderings = {
        (library, page): library.renderings_on(page, calls) for (library, page), calls in wanted.items()
    }
    # The new rows are set apart as boxes of their own, since the other rows' links are already followed.
    apart = {}
    for (identity, lang), boxes in waiting.items():
        side = boxes.sources[lang]
        if rows := rows_with(side, renderings[boxes.library, side.page].values()):
            alone = replace(side, box=replace(side.box, rows=tuple(rows.values())))
            apart[identity, lang] = list(rows), replace(boxes, sources={lang: alone})
    counterparts = linking.find_counterparts([boxes for _, boxes in apart.values()])
    fed = {}
    for (identity, lang), (indexes, boxes) in apart.items():
        side, linked = (
            waiting[identity, lang].sources[lang],
            linking.with_counterparts(boxes, counterparts).sources[lang],
        )
        side = with_rows(side, dict(zip(indexes, linked.box.rows, strict=True)))
        fed[identity, lang] = replace(side, misleading_links=side.misleading_links | linked.misleading_links)
    return fed


def with_data_values(boxes: Boxes, fed: Fed) -> Boxes:
    return replace(
        boxes, sources={lang: fed.get((id(boxes), lang), side) for lang, side in boxes.sources.items()}
    )
