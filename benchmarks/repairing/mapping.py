"""The precision of parameter mapping, judged by DBpedia's community mappings."""

import csv
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from xopen import xopen

from benchmarks.repairing.trials import compare_all
from pipeline.align.confidence import WEAKEST_MATCH
from pipeline.page import Page
from pipeline.read.find import find_infobox
from pipeline.scan import Scanner

Meanings = dict[tuple[str, str, str], set[tuple[str, str]]]


def _key(lang: str, template: str, parameter: str) -> tuple[str, str, str]:
    return lang, template.replace("_", " ").lower(), parameter.replace("_", " ").lower()


def read_meanings(path: Path) -> Meanings:
    meanings: Meanings = defaultdict(set)
    with xopen(path, "rt", encoding="utf-8") as lines:
        for line in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            key = _key(line["lang"], line["template"], line["template_parameter"])
            meanings[key].add((line["ontology_property"], line["via_node"]))
    return dict(meanings)


def judged_links(
    scanner: Scanner, pairs: Sequence[tuple[Page, Page]], meanings: Meanings
) -> dict[tuple, bool]:
    """Each distinct match that could carry a suggestion and whose two parameters DBpedia maps."""
    judged = {}
    for (source, _), comparison in zip(pairs, compare_all(scanner, pairs), strict=True):
        for match in comparison.matches.get(source.lang, ()) if comparison.target else ():
            ends = ((comparison.sources[source.lang], match.a), (comparison.target, match.b))
            one, other = (_key(box.lang, box.template, box.rows[row].parameter) for box, row in ends if box)
            if match.probability >= WEAKEST_MATCH and one in meanings and other in meanings:
                judged[min(one, other), max(one, other)] = not meanings[one].isdisjoint(meanings[other])
    return judged


def run(scanner: Scanner, pairs: Sequence[tuple[Page, Page]], path: Path) -> dict[str, float]:
    meanings = read_meanings(path)
    mapped = {key[:2] for key in meanings}

    def is_mapped(page: Page) -> bool:
        call = find_infobox(page.wikitext, page.lang)
        return call is not None and _key(page.lang, call.template, "")[:2] in mapped

    judged = judged_links(scanner, [pair for pair in pairs if all(map(is_mapped, pair))], meanings)
    return {"links": len(judged), "precision": round(sum(judged.values()) / max(len(judged), 1), 4)}
